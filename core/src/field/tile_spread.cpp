#include "tile_spread.hpp"

namespace wayfield {
namespace {

using Code = FieldCode<uint16_t>;
using tile::kSide;

constexpr uint16_t kLowestInRange = Code::encode(Code::kRange);

}  // namespace

bool TileSpread::run(const CostMap& map, std::span<const Seed> seeds, std::span<uint16_t> values, size_t budget) {
  queue_.reset(map);
  for (const Seed& seed : seeds) {
    if (seed.cost > Code::kRange) return false;
    raise(map, seed.cell, Code::encode(seed.cost), values);
  }
  const Rect inside = map.bounds().grown(map.rules().wrap ? -1 : 0);
  for (; budget > 0; --budget) {
    const std::optional<Tile> at = queue_.pop(kNoRoute);
    if (!at) return true;
    const bool whole = inside.contains(at->corner()) && inside.contains(at->corner() + Point{kSide - 1, kSide - 1});
    if (!(whole ? visitInside(map, *at, values) : visitOnRim(map, *at, values))) return false;
  }
  return false;
}

/// Improves one cell, and wakes the tiles that hold it or a twin of it.
void TileSpread::raise(const CostMap& map, Cell cell, uint16_t value, std::span<uint16_t> values) {
  if (value <= values[cell]) return;
  values[cell] = value;
  const Point at = map.point(cell);
  const int twins = int(map.rules().wrap);
  for (int y = at.y; y < map.height() + twins; y += map.height()) {
    for (int x = at.x; x < map.width() + twins; x += map.width()) queue_.wake({x, y}, value);
  }
}

bool TileSpread::visitInside(const CostMap& map, Tile at, std::span<uint16_t> values) {
  using namespace tile;
  const Cell corner = map.cell(at.corner());
  const auto width = size_t(map.width());
  Block block = load(&values[corner], width);
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) {
    PackedCosts::Bytes costs;
    std::memcpy(&costs, &map.costs()[corner + y * width], kSide);
    costs_.rows[y] = costs | (costs == 0);
    block[y] |= Row(block[y] == Code::kObstacle);
  }
  store(block, lanes_.data(), kSide);
  queue_.settle(at, lanes_.data(), kSide, costs_);

  block = load(lanes_.data(), kSide);
  const Block costs = unpacked(costs_);
  Row tooFar{};
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) {
    tooFar |= Row(block[y] < kLowestInRange) & Row(block[y] != Code::kUnreachable);
    block[y] &= ~solidLanes(costs[y]);
  }
  store(block, &values[corner], width);
  return !any(tooFar);
}

bool TileSpread::visitOnRim(const CostMap& map, Tile at, std::span<uint16_t> values) {
  const int twins = int(map.rules().wrap);
  const Point corner = at.corner();
  const Rect held = intersection({corner.x, corner.y, kSide, kSide}, {0, 0, map.width() + twins, map.height() + twins});
  const auto forEachOpenLane = [&](auto visit) {
    forEachPoint(held, [&](Point point) {
      const Cell cell = map.cell({point.x < map.width() ? point.x : 0, point.y < map.height() ? point.y : 0});
      if (map.passable(cell)) visit(size_t(point.x - corner.x), size_t(point.y - corner.y), cell);
    });
  };

  lanes_.fill(tile::kSolid);
  costs_.rows.fill(tile::PackedCosts::Bytes{} - 1);
  forEachOpenLane([&](size_t x, size_t y, Cell cell) {
    lanes_[y * kSide + x] = values[cell];
    costs_.rows[y][x] = int8_t(map.cost(cell));
  });
  queue_.settle(at, lanes_.data(), kSide, costs_);

  bool fits = true;
  forEachOpenLane([&](size_t x, size_t y, Cell cell) {
    const uint16_t value = lanes_[y * kSide + x];
    if (value <= values[cell]) return;
    fits = fits && value >= kLowestInRange;
    if (map.onSeam(cell)) raise(map, cell, value, values);
    values[cell] = value;
  });
  return fits;
}

}  // namespace wayfield
