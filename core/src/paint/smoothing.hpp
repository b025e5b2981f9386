// Turning a value per cell into a value per pixel, by interpolating between the centres of cells.
#pragma once

#include <cmath>
#include <functional>
#include <span>
#include <utility>

#include "colour.hpp"
#include "wayfield/grid/lattice.hpp"

namespace wayfield {

/// Below this many pixels a cell there is no room for shapes, and a pixel shows the cell under it.
inline constexpr double kSmoothScale = 2;

/// For one row or column of pixels: the two cells that it lies between, and how far towards the second.
struct Tap {
  int low;
  int high;
  float weight;
};

/// `origin` is where pixel 0 begins, in cells. `roundness` from 0 to 1 turns diamonds into discs.
inline std::vector<Tap> taps(double origin, double scale, int first, int count, int cells, float roundness = 0) {
  std::vector<Tap> result(size_t(count), Tap{});
  for (int i = 0; i < count; ++i) {
    const double position = origin + (first + i + 0.5) / scale - 0.5;
    const double low = scale < kSmoothScale ? std::round(position) : std::floor(position);
    const float linear = scale < kSmoothScale ? 0 : float(position - low);
    const auto cell = [cells](double at) { return int(std::clamp(at, 0.0, cells - 1.0)); };
    result[size_t(i)] = {cell(low), cell(scale < kSmoothScale ? low : low + 1),
                         mix(linear, linear * linear * (3 - 2 * linear), roundness)};
  }
  return result;
}

/// The pixels that show some cells. Those beyond the map repeat the cells on its edge.
inline Rect pixelsOf(const Rect& cells, const Lattice& map, const Viewport& view) {
  const auto pixel = [&](int cell, int side, double origin, int size) {
    if (cell <= 0 || cell >= side) return cell <= 0 ? 0 : size;
    return int(std::clamp((cell - origin) * view.scale, 0.0, double(size)));
  };
  const auto column = [&](int x) { return pixel(x, map.width(), view.left, view.width); };
  const auto row = [&](int y) { return pixel(y, map.height(), view.top, view.height); };
  const Point first{column(cells.x), row(cells.y)};
  return Rect{first.x, first.y, column(cells.right()) - first.x, row(cells.bottom()) - first.y}.grown(1);
}

/// Interpolates `sample(Point)` row by row. Going down the rows in order reuses most of the work.
template <class Sample>
class Smoothed {
 public:
  Smoothed(std::span<const Tap> columns, Sample sample)
      : columns_(columns),
        sample_(std::move(sample)),
        above_(columns.size()),
        below_(columns.size()),
        row_(columns.size()) {}

  /// Valid until the next call.
  const float* row(const Tap& tap) {
    if (tap.low != aboveY_ && tap.low == belowY_) {
      std::swap(above_, below_);
      std::swap(aboveY_, belowY_);
    }
    fill(above_, aboveY_, tap.low);
    if (tap.weight == 0) return above_.data();
    fill(below_, belowY_, tap.high);
    const float weight = tap.weight;
    std::transform(above_.begin(), above_.end(), below_.begin(), row_.begin(),
                   [weight](float above, float below) { return mix(above, below, weight); });
    return row_.data();
  }

 private:
  void fill(std::vector<float>& line, int& heldY, int y) {
    if (heldY == y) return;
    heldY = y;
    Tap last{-1, -1, 0};
    float left = 0;
    float right = 0;
    for (size_t x = 0; x < columns_.size(); ++x) {
      const Tap& tap = columns_[x];
      if (tap.low != last.low || tap.high != last.high) {
        left = tap.low == last.high ? right : sample_(Point{tap.low, y});
        right = tap.high == tap.low ? left : sample_(Point{tap.high, y});
        last = tap;
      }
      line[x] = mix(left, right, tap.weight);
    }
  }

  std::span<const Tap> columns_;
  Sample sample_;
  std::vector<float> above_;
  std::vector<float> below_;
  std::vector<float> row_;
  int aboveY_ = -1;
  int belowY_ = -1;
};

/// For samples that need not be inlined, so that they share one copy of the code.
using Share = Smoothed<std::function<float(Point)>>;

}  // namespace wayfield
