#include "sampling.hpp"

#include <cmath>
#include <utility>

namespace wayfield {
namespace {

/// Wide enough for a rim or an outline to be drawn along a hexagon's side.
constexpr double kWidestHexEdge = 6;
/// In cells.
constexpr float kSoftHexEdge = 0.25F;

/// Along one axis. `origin` is where pixel 0 begins, and `step` a pixel's length, in cells from the first one's middle.
struct Axis {
  double origin;
  double step;
  int cells;
};

/// `roundness` from 0 to 1 turns diamonds into discs. With none, a pixel takes the nearest cell.
std::vector<Sampling::Tap> taps(const Axis& axis, int first, int count, std::optional<float> roundness) {
  std::vector<Sampling::Tap> result(size_t(count), Sampling::Tap{});
  const auto cell = [&](double at) { return int(std::clamp(at, 0.0, axis.cells - 1.0)); };
  for (int i = 0; i < count; ++i) {
    const double position = axis.origin + (first + i + 0.5) * axis.step;
    const double low = roundness ? std::floor(position) : std::round(position);
    const float linear = roundness ? float(position - low) : 0;
    result[size_t(i)] = {cell(low), cell(roundness ? low + 1 : low),
                         mix(linear, linear * linear * (3 - 2 * linear), roundness.value_or(0))};
  }
  return result;
}

/// Axial coordinates, with fractions, of an offset in the plane.
std::array<double, 2> axialOf(const Topology& map, double x, double y) {
  if (map.hasFlatTops()) return {x / kHexPitch, y - x / kHexPitch / 2};
  return {x - y / kHexPitch / 2, y / kHexPitch};
}

}  // namespace

Rect pixelsOf(const Rect& cells, const Topology& map, const Viewport& view) {
  const auto pixel = [&](int cell, int side, double pitch, double origin, int size) {
    if (cell <= 0 || cell >= side) return cell <= 0 ? 0 : size;
    return int(std::clamp((cell * pitch - origin) * view.scale, 0.0, double(size)));
  };
  const auto column = [&](int x) { return pixel(x, map.width(), map.pitch().x, view.left, view.width); };
  const auto row = [&](int y) { return pixel(y, map.height(), map.pitch().y, view.top, view.height); };
  const Point first{column(cells.x), row(cells.y)};
  return Rect{first.x, first.y, column(cells.right()) - first.x, row(cells.bottom()) - first.y}.grown(1);
}

Sampling::Sampling(const Topology& map, const Viewport& view, const Rect& pixels, Blend blend)
    : map_(map), view_(view), pixels_(pixels), blend_(blend) {
  const auto axis = [&](double origin, double pitch, double extent, int cells) {
    const double firstMiddle = (extent - (cells - 1) * pitch) / 2;
    return Axis{(origin - firstMiddle) / pitch, 1 / (view.scale * pitch), cells};
  };
  std::optional<float> roundness;
  if (view.scale >= kSmoothScale) roundness = std::array{0.0F, 0.2F, 1.0F}[size_t(blend)];
  columns_ = taps(axis(view.left, map.pitch().x, map.extent().x, map.width()), pixels.x, pixels.width, roundness);
  rows_ = taps(axis(view.top, map.pitch().y, map.extent().y, map.height()), pixels.y, pixels.height, roundness);
  if (!showsHexagons()) return;
  for (std::vector<float>& weights : hexRow_.weights) weights.resize(width());
  hexRow_.depths.resize(width());
  triangleKeys_.resize(width());
}

float Sampling::sharpness() const {
  return float(std::max(showsHexagons() ? std::min(view_.scale, kWidestHexEdge) : view_.scale, 4.0));
}

Rect Sampling::cellsOfRow(size_t row) const {
  if (columns_.empty()) return {};
  const Rect cells =
      hull(cellBounds({columns_.front().low, rows_[row].low}), cellBounds({columns_.back().high, rows_[row].high}));
  return showsHexagons() ? intersection(cells.grown(1), map_.bounds()) : cells;
}

const Sampling::HexRow& Sampling::hexRow(size_t row) {
  if (std::exchange(heldRow_, row) == row) return hexRow_;
  // From the viewport's own edge, so that a part is painted exactly as the whole would be. Floats hold what is left
  // after the whole cells.
  const Vec2 origin = map_.centre({0, 0});
  const auto start = axialOf(map_, view_.left + 0.5 / view_.scale - origin.x,
                             view_.top + (pixels_.y + int(row) + 0.5) / view_.scale - origin.y);
  const auto step = axialOf(map_, 1 / view_.scale, 0);
  const Point whole{int(std::floor(start[0])), int(std::floor(start[1]))};
  const Vec2 first{float(start[0] - whole.x), float(start[1] - whole.y)};
  const Vec2 stride{float(step[0]), float(step[1])};

  const auto scale = float(view_.scale);
  const float hardness = blend_ == Blend::Soft ? 1 / kSoftHexEdge : std::max(scale / sharpness(), 1.0F);
  const float shaped = blend_ == Blend::Linear ? 0 : 1;
  const int count = pixels_.width;
  const int left = pixels_.x;
  const std::array weights{hexRow_.weights[0].data(), hexRow_.weights[1].data(), hexRow_.weights[2].data()};
  float* depths = hexRow_.depths.data();
  int* keys = triangleKeys_.data();
  // A key holds a rhombus of four middles, and which half of it the pixel is in.
  constexpr int kBias = 2 * kMaxSide;
  WAYFIELD_VECTORISE
  for (int x = 0; x < count; ++x) {
    const Vec2 at = first + stride * float(left + x);
    const Vec2 corner{std::floor(at.x), std::floor(at.y)};
    const Vec2 inside = at - corner;
    const float beyond = inside.x + inside.y - 1;
    const float a = std::abs(beyond);
    const float b = std::min(inside.x, 1 - inside.y);
    const float c = std::min(inside.y, 1 - inside.x);
    const float most = std::max(a, std::max(b, c));
    // Across a side, these make one hexagon's share rise evenly.
    const auto harden = [&](float weight) {
      const float away = (most - weight) * hardness;
      return mix(weight, std::max(1 - away, 0.0F) / (1 + away), shaped);
    };
    const float perTotal = 1 / (harden(a) + harden(b) + harden(c));
    weights[0][x] = harden(a) * perTotal;
    weights[1][x] = harden(b) * perTotal;
    weights[2][x] = harden(c) * perTotal;
    depths[x] = (2 * most + std::min(a, std::min(b, c)) - 1) * scale / 2;
    keys[x] = ((int(corner.y) + kBias) * 2 * kBias + int(corner.x) + kBias) * 2 + int(beyond > 0);
  }

  hexRow_.triangles.clear();
  const Rect cells = cellsOfRow(row);
  for (int x = 0; x < count;) {
    const int key = keys[x];
    while (x < count && keys[x] == key) ++x;
    const Point corner = whole + Point{key / 2 % (2 * kBias) - kBias, key / (4 * kBias) - kBias};
    const auto cell = [&](Point offset) {
      const Point at = map_.fromAxial(corner + offset);
      return Point{std::clamp(at.x, cells.x, cells.right() - 1), std::clamp(at.y, cells.y, cells.bottom() - 1)};
    };
    hexRow_.triangles.push_back({x, {cell({key % 2, key % 2}), cell({1, 0}), cell({0, 1})}});
  }
  return hexRow_;
}

}  // namespace wayfield
