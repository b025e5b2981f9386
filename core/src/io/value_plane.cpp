#include "value_plane.hpp"

#include <bit>
#include <cmath>
#include <set>

namespace wayfield {
namespace {

/// In cells. With a shape's own reach, it fits an int.
constexpr double kFarthestShift = 1e6;

int cellOf(double units) {
  return int(std::floor(units / kShapeUnits));
}

/// The first cell, from 0 to `limit`, whose middle is at or after `units`.
int firstCellFrom(double units, int limit) {
  return int(std::clamp(std::ceil(units / kShapeUnits - 0.5), 0.0, double(limit)));
}

int unitsOf(double cells) {
  return std::isnan(cells) ? 0 : int(std::lround(std::clamp(cells, -kFarthestShift, kFarthestShift) * kShapeUnits));
}

/// How far a cell is pushed along its line, in a shape's units.
Point pushOf(const Topology& cells, Point at) {
  const int half = cells.isPushed(at) ? kShapeUnits / 2 : 0;
  return cells.hasFlatTops() ? Point{0, half} : Point{half, 0};
}

/// Its terrain, arrow and weight, as one number.
uint64_t contentsOf(const MapData& map, size_t cell) {
  const uint64_t arrow = map.oneWay.empty() ? 0 : map.oneWay[cell];
  const uint64_t weight = std::bit_cast<uint32_t>(map.weight.empty() ? 1.0F : map.weight[cell]);
  return uint64_t(map.terrain[cell]) | arrow << 8U | weight << 24U;
}

/// It leaves an empty layer so for as long as it can.
template <class T>
void setCell(std::vector<T>& layer, size_t cells, size_t cell, T value, T blank) {
  if (layer.empty() && value != blank) layer.assign(cells, blank);
  if (!layer.empty()) layer[cell] = value;
}

}  // namespace

PlaneBuilder::PlaneBuilder(int width, int height, Moves moves)
    : cells_(width, height, {moves}),
      plane_{width, height, std::vector<uint16_t>(size_t(width) * size_t(height)), {0}} {}

uint16_t PlaneBuilder::indexOf(uint32_t value) {
  std::vector<uint32_t>& values = plane_.values;
  if (values[lastIndex_] == value) return lastIndex_;
  auto place = std::partition_point(byValue_.begin(), byValue_.end(), [&](uint16_t at) { return values[at] < value; });
  if (place == byValue_.end() || values[*place] != value) {
    overflowed_ = values.size() == kMaxPlaneValues;
    if (overflowed_) return 0;
    place = byValue_.insert(place, uint16_t(values.size()));
    values.push_back(value);
  }
  return lastIndex_ = *place;
}

void PlaneBuilder::set(Point at, uint32_t value) {
  if (overflowed_ || at.x < 0 || at.y < 0 || at.x >= plane_.width || at.y >= plane_.height) return;
  plane_.cells[size_t(at.y) * size_t(plane_.width) + size_t(at.x)] = indexOf(value);
}

void PlaneBuilder::fill(const Rect& area, std::span<const uint32_t> values) {
  size_t next = 0;
  forEachPoint(area, [&](Point at) { set(at, values[next++]); });
}

void PlaneBuilder::scatter(std::span<const uint32_t> triples) {
  for (size_t at = 0; at + 2 < triples.size(); at += 3) set({int(triples[at]), int(triples[at + 1])}, triples[at + 2]);
}

void PlaneBuilder::draw(const PlaneShape& shape, uint32_t value, Point shift) {
  if (shape.corners.empty()) return;
  if (!shape.closed || !polygon(shape.corners, value, shift)) polyline(shape.corners, value, shift);
}

void PlaneBuilder::stamp(const ValuePlane& tiles, std::span<const Stamp> stamps, const Placement& placement,
                         Moves stored) {
  const Topology source(tiles.width, tiles.height, {stored});
  std::set<int> orders;
  for (const Stamp& each : stamps) orders.insert(each.order);
  for (const int order : orders) {
    size_t cell = 0;
    forEachPoint({0, 0, tiles.width, tiles.height}, [&](Point at) {
      const size_t index = tiles.cells[cell++];
      if (index == 0 || stamps[index - 1].order != order) return;
      const double x = at.x + double(pushOf(source, at).x) / kShapeUnits;
      const double y = at.y + double(pushOf(source, at).y) / kShapeUnits;
      const Point shift{unitsOf(placement.a * x + placement.c * y + placement.e),
                        unitsOf(placement.b * x + placement.d * y + placement.f)};
      for (const PlaneShape& shape : stamps[index - 1].shapes) draw(shape, stamps[index - 1].value, shift);
    });
  }
}

bool PlaneBuilder::polygon(std::span<const Point> corners, uint32_t value, Point shift) {
  const auto [top, bottom] =
      std::minmax_element(corners.begin(), corners.end(), [](Point a, Point b) { return a.y < b.y; });
  const int end = firstCellFrom(bottom->y + shift.y, plane_.height);
  bool filled = false;
  // Where columns are pushed, a row's middles lie on two levels.
  const int levels = cells_.hasFlatTops() ? 2 : 1;
  std::vector<uint32_t> crossings;
  const auto scan = [&](Point first) {
    const Point push = pushOf(cells_, first);
    const double middle = (first.y + 0.5) * kShapeUnits + push.y - shift.y;
    crossings.clear();
    Point from = corners.back();
    for (const Point to : corners) {
      if ((from.y <= middle) != (to.y <= middle)) {
        const double x = from.x + (middle - from.y) * (double(to.x) - from.x) / (double(to.y) - from.y);
        crossings.push_back(uint32_t(firstCellFrom(x + shift.x - push.x, plane_.width)));
      }
      from = to;
    }
    std::sort(crossings.begin(), crossings.end());
    for (size_t at = 0; at + 1 < crossings.size(); at += 2) {
      const int start = int(crossings[at]) + (int(crossings[at]) + first.x) % levels;
      for (int x = start; x < int(crossings[at + 1]); x += levels) set({x, first.y}, value);
      filled = filled || start < int(crossings[at + 1]);
    }
  };
  const int begin = std::max(firstCellFrom(top->y + shift.y, plane_.height) + 1 - levels, 0);
  forEachPoint({0, begin, levels, end - begin}, scan);
  if (filled) return true;
  // One that lies beside the plane may touch its edge, and its outline must not be drawn along that.
  const auto [left, right] =
      std::minmax_element(corners.begin(), corners.end(), [](Point a, Point b) { return a.x < b.x; });
  constexpr int kHalf = kShapeUnits / 2;
  const auto liesBeside = [](int low, int high, int side) {
    return (low < -kHalf && high <= kHalf) || (low > side * kShapeUnits - kHalf && high > side * kShapeUnits + kHalf);
  };
  return liesBeside(left->x + shift.x, right->x + shift.x, plane_.width) ||
         liesBeside(top->y + shift.y, bottom->y + shift.y, plane_.height);
}

Point PlaneBuilder::cellHolding(double x, double y) const {
  if (!cells_.isHex()) return {cellOf(x), cellOf(y)};
  const auto along = [](double units) { return float(units / kShapeUnits); };
  const auto across = [](double units) { return float((units / kShapeUnits - 0.5) * kHexPitch + kHexRadius); };
  return cells_.cellAt(cells_.hasFlatTops() ? Vec2{across(x), along(y)} : Vec2{along(x), across(y)});
}

void PlaneBuilder::polyline(std::span<const Point> corners, uint32_t value, Point shift) {
  Point from = corners.front();
  Point last = cellHolding(from.x + shift.x, from.y + shift.y);
  for (const Point to : corners) {
    const double across = double(to.x) - from.x;
    const double down = double(to.y) - from.y;
    const int steps = 1 + cellOf((cells_.isHex() ? 4 : 2) * std::max(std::abs(across), std::abs(down)));
    for (int step = 1; step <= steps; ++step) {
      const Point next = cellHolding(from.x + shift.x + across * step / steps, from.y + shift.y + down * step / steps);
      if (!cells_.isHex()) set({next.x, last.y}, value);
      set(last = next, value);
    }
    from = to;
  }
}

ValuePlane PlaneBuilder::finish() {
  plane_.counts.resize(plane_.values.size());
  for (const uint16_t index : plane_.cells) ++plane_.counts[index];
  return std::move(plane_);
}

void paintPlane(MapData& map, const ValuePlane& plane, const PlanePaint& paint, double cellSize, Point corner) {
  const size_t cells = map.terrain.size();
  forEachPoint({0, 0, map.width, map.height}, [&](Point at) {
    const double x = (at.x + 0.5 - corner.x) / cellSize;
    const double y = (at.y + 0.5 - corner.y) / cellSize;
    if (x < 0 || y < 0 || x >= plane.width || y >= plane.height) return;
    const size_t index = plane.cells[size_t(y) * size_t(plane.width) + size_t(x)];
    const size_t cell = size_t(at.y) * size_t(map.width) + size_t(at.x);
    if (paint.terrains[index] != kNoTerrain) map.terrain[cell] = paint.terrains[index];
    if (paint.arrows[index] != uint16_t(kNoTerrain)) setCell<uint16_t>(map.oneWay, cells, cell, paint.arrows[index], 0);
    if (paint.weights[index] != 0) setCell<float>(map.weight, cells, cell, paint.weights[index], 1);
  });
}

std::vector<float> scaleWeights(const MapData& map, int width, int height) {
  std::vector<float> scaled;
  if (map.weight.empty()) return scaled;
  forEachPoint({0, 0, width, height}, [&](Point at) {
    const Point from{at.x * map.width / width, at.y * map.height / height};
    const Rect covered{from.x, from.y, std::max(1, (at.x + 1) * map.width / width - from.x),
                       std::max(1, (at.y + 1) * map.height / height - from.y)};
    double sum = 0;
    forEachPoint(covered, [&](Point cell) { sum += map.weight[size_t(cell.y) * size_t(map.width) + size_t(cell.x)]; });
    scaled.push_back(float(sum / (covered.width * covered.height)));
  });
  return scaled;
}

std::vector<uint32_t> changedCells(const MapData& before, const MapData& after) {
  std::vector<uint32_t> cells;
  for (uint32_t cell = 0; cell < before.terrain.size(); ++cell) {
    if (contentsOf(before, cell) != contentsOf(after, cell)) cells.push_back(cell);
  }
  return cells;
}

uint32_t checksumOfCells(const MapData& map) {
  auto hash = uint64_t(map.width);
  for (size_t cell = 0; cell < map.terrain.size(); ++cell) {
    hash = (hash ^ contentsOf(map, cell)) * 0x9E37'79B9'7F4A'7C15;
    hash ^= hash >> 32U;
  }
  return uint32_t(hash);
}

double misfit(const MapData& before, const MapData& after, Point corner) {
  const Rect shared =
      intersection({0, 0, before.width, before.height}, {corner.x, corner.y, after.width, after.height});
  if (shared.empty()) return 1;
  size_t differing = 0;
  forEachPoint(shared, [&](Point at) {
    differing += size_t(before.terrain[size_t(at.y) * size_t(before.width) + size_t(at.x)] !=
                        after.terrain[size_t(at.y - corner.y) * size_t(after.width) + size_t(at.x - corner.x)]);
  });
  return double(differing) / (double(shared.width) * shared.height);
}

}  // namespace wayfield
