// Turning a value per cell into a value per pixel, by interpolating between the centres of cells.
#pragma once

#include <cmath>
#include <functional>
#include <utility>

#include "sampling.hpp"

namespace wayfield {

/// The values of the last few rows of hexagons, and a row of pixels made from them.
class HexValues {
 public:
  void blend(Sampling& sampling, size_t row, const std::function<float(Point)>& sample, float* pixels);

 private:
  /// As many as Sampling::cellsOfRow() gives.
  static constexpr size_t kRows = 4;
  std::array<std::vector<float>, kRows> values_;
  std::array<int, kRows> held_{-1, -1, -1, -1};
};

/// Interpolates `sample(Point)` row by row. Going down the rows in order reuses most of the work.
template <class Sample>
class Smoothed {
 public:
  Smoothed(Sampling& sampling, Sample sample)
      : sampling_(&sampling),
        sample_(std::move(sample)),
        above_(sampling.width()),
        below_(sampling.width()),
        row_(sampling.width()) {}

  /// Valid until the next call.
  const float* row(size_t index) {
    if (sampling_->showsHexagons()) {
      hexagons_.blend(*sampling_, index, std::ref(sample_), row_.data());
      return row_.data();
    }
    const Sampling::Tap& tap = sampling_->row(index);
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
    const std::span columns = sampling_->columns();
    Sampling::Tap last{-1, -1, 0};
    float left = 0;
    float right = 0;
    for (size_t x = 0; x < columns.size(); ++x) {
      const Sampling::Tap& tap = columns[x];
      if (tap.low != last.low || tap.high != last.high) {
        left = tap.low == last.high ? right : sample_(Point{tap.low, y});
        right = tap.high == tap.low ? left : sample_(Point{tap.high, y});
        last = tap;
      }
      line[x] = mix(left, right, tap.weight);
    }
  }

  Sampling* sampling_;
  Sample sample_;
  std::vector<float> above_;
  std::vector<float> below_;
  std::vector<float> row_;
  int aboveY_ = -1;
  int belowY_ = -1;
  HexValues hexagons_;
};

/// For samples that need not be inlined, so that they share one copy of the code.
using Share = Smoothed<std::function<float(Point)>>;

}  // namespace wayfield
