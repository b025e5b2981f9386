#include "tile_spread.hpp"

namespace wayfield {

bool TileSpread::run(const CostMap& map, std::span<const Seed> seeds, std::span<uint16_t> values, size_t budget) {
  using Narrow = FieldCode<uint16_t>;
  reset(map);
  for (const Seed& seed : seeds) {
    if (seed.cost > Narrow::kRange) return false;
    raise(seed.cell, Narrow::encode(seed.cost), values);
  }
  for (; budget > 0 && !queue_.hasRunOff(); --budget) {
    const std::optional<Tile> at = queue_.pop(kNoRoute);
    if (!at) return true;
    visit(*at, values);
  }
  return false;
}

void TileSpread::reset(const CostMap& map) {
  map_ = &map;
  queue_.reset(map);
}

void TileSpread::raise(Cell cell, uint16_t value, std::span<uint16_t> values) {
  if (value <= values[cell]) return;
  values[cell] = value;
  wake(cell, value);
}

void TileSpread::wake(Cell cell, uint16_t value) {
  Tiling::forEachTwin(*map_, cell, [&](Point twin) { queue_.wake(twin, value); });
}

void TileSpread::visit(Tile at, std::span<uint16_t> values) {
  const CostMap& map = *map_;
  if (!Tiling::isOnMap(map, at)) return visitOverEdge(at, values);
  const Cell corner = map.cell(at.corner());
  const TilePlanes planes{&values[corner], &map.costs()[corner], size_t(map.width())};
  if (map.rules().wrap && (at.column == 0 || at.row == 0)) return visitOnSeam(at, planes);
  queue_.settle(at, planes);
}

/// For a tile on the first row or column, whose cells have twins past the last.
void TileSpread::visitOnSeam(Tile at, const TilePlanes& planes) {
  const tile::Block before = tile::load(planes.values, planes.stride);
  queue_.settle(at, planes);
  const auto wakeIfGained = [&](size_t x, size_t y, Point toTwin) {
    const uint16_t value = planes.values[y * planes.stride + x];
    if (value != before[y][x]) queue_.wake(at.corner() + Point{int(x), int(y)} + toTwin, value);
  };
  for (size_t i = 0; i < tile::kSide; ++i) {
    if (at.column == 0) wakeIfGained(0, i, {map_->width(), 0});
    if (at.row == 0) wakeIfGained(i, 0, {0, map_->height()});
  }
  if (at.column == 0 && at.row == 0) wakeIfGained(0, 0, {map_->width(), map_->height()});
}

/// Works on a copy, in which lanes that stand for no cell are obstacles.
void TileSpread::visitOverEdge(Tile at, std::span<uint16_t> values) {
  using tile::kSide;
  const CostMap& map = *map_;
  std::array<uint16_t, kSide * kSide> lanes{};
  std::array<uint8_t, kSide * kSide> costs{};
  Tiling::forEachLane(map, at, [&](size_t x, size_t y, Cell cell) {
    lanes[y * kSide + x] = values[cell];
    costs[y * kSide + x] = uint8_t(map.cost(cell));
  });
  queue_.settle(at, {lanes.data(), costs.data(), kSide});
  Tiling::forEachLane(map, at, [&](size_t x, size_t y, Cell cell) {
    const uint16_t value = lanes[y * kSide + x];
    if (value <= values[cell]) return;
    values[cell] = value;
    const Point lane = at.corner() + Point{int(x), int(y)};
    if (map.rules().wrap && (lane.x == 0 || lane.y == 0 || !map.contains(lane))) wake(cell, value);
  });
}

}  // namespace wayfield
