#include "tile_queue.hpp"

namespace wayfield {

void TileQueue::reset(const CostMap& map) {
  if (queued_ > 0) {
    for (std::vector<Tile>& bucket : buckets_) bucket.clear();
    queued_ = next_ = 0;
    columns_ = current_ = 0;
    lowest_ = kBucketCount;
  }
  map_ = &map;
  const int twins = map.rules().wrap ? 1 : 0;
  const auto tilesAlong = [&](int side) { return std::max(1, (side + twins - 1 + Tile::kPitch - 1) / Tile::kPitch); };
  if (columns_ == tilesAlong(map.width()) && rows_ == tilesAlong(map.height())) return;

  columns_ = tilesAlong(map.width());
  rows_ = tilesAlong(map.height());
  dueIn_.assign(slot(columns_, rows_) + 1, 0);
  for (int row = 0; row < rows_; ++row) std::fill_n(&dueIn_[slot(0, row)], columns_, kBucketCount);
}

/// `value` is the best new value in the tile; 0 means that there is none.
WAYFIELD_INLINE void TileQueue::push(int column, int row, uint16_t value) {
  const auto bucket = std::max(uint16_t((0x10000U - value) >> kBucketShift), current_);
  uint16_t& due = dueIn_[slot(column, row)];
  if (bucket >= due) return;
  due = bucket;
  append(bucket, {uint16_t(column), uint16_t(row)});
}

[[gnu::noinline]] void TileQueue::append(uint16_t bucket, Tile tile) {
  buckets_[bucket].push_back(tile);
  ++queued_;
  lowest_ = std::min(lowest_, bucket);
}

void TileQueue::wake(Point at, uint16_t value) {
  for (int row = (at.y - 1) / Tile::kPitch; row <= at.y / Tile::kPitch; ++row) {
    for (int column = (at.x - 1) / Tile::kPitch; column <= at.x / Tile::kPitch; ++column) push(column, row, value);
  }
}

std::optional<Tile> TileQueue::pop(Cost cap) {
  for (current_ = std::max(current_, lowest_); queued_ > 0; ++current_) {
    std::vector<Tile>& bucket = buckets_[current_];
    while (next_ < bucket.size()) {
      const Tile tile = bucket[next_++];
      uint16_t& due = dueIn_[slot(tile.column, tile.row)];
      if (due != current_) continue;
      due = kBucketCount;
      if (current_ == 0 || (Cost{current_} << kBucketShift) - 1 <= cap) return tile;
    }
    queued_ -= bucket.size();
    bucket.clear();
    next_ = 0;
  }
  current_ = 0;
  lowest_ = kBucketCount;
  return std::nullopt;
}

void TileQueue::settle(Tile at, uint16_t* lanes, size_t stride, const tile::PackedCosts& costs) {
  if (map_->hasArrows() && settleIfDirected(at, lanes, stride, costs)) return;
  switch (map_->rules().moves) {
    case Moves::Four: return settleUnder<Moves::Four>(at, lanes, stride, costs);
    case Moves::Eight: return settleUnder<Moves::Eight>(at, lanes, stride, costs);
    case Moves::EightCut: return settleUnder<Moves::EightCut>(at, lanes, stride, costs);
  }
}

/// Stores a tile's new values, and queues the tiles that share a lane that has gained.
WAYFIELD_INLINE void TileQueue::commit(Tile at, const tile::Block& after, uint16_t* lanes, size_t stride) {
  using namespace tile;

  Block gains = load(lanes, stride);
  store(after, lanes, stride);
  Row byColumn{};
  WAYFIELD_UNROLL
  for (size_t row = 0; row < kSide; ++row) {
    gains[row] = after[row] & ~Row(after[row] == gains[row]);
    byColumn = higher(byColumn, gains[row]);
  }

  const int x = at.column;
  const int y = at.row;
  const Row top = gains.front();
  const Row bottom = gains.back();
  push(x, y - 1, highestLane(top));
  push(x, y + 1, highestLane(bottom));
  push(x - 1, y, byColumn[0]);
  push(x + 1, y, byColumn[Tile::kPitch]);
  push(x - 1, y - 1, top[0]);
  push(x + 1, y - 1, top[Tile::kPitch]);
  push(x - 1, y + 1, bottom[0]);
  push(x + 1, y + 1, bottom[Tile::kPitch]);
}

template <Moves kMoves>
void TileQueue::settleUnder(Tile at, uint16_t* lanes, size_t stride, const tile::PackedCosts& costs) {
  commit(at, tile::settled<kMoves>(tile::load(lanes, stride), tile::unpacked(costs)), lanes, stride);
}

/// Does nothing, and returns false, if the tile has no one-way cell.
[[gnu::noinline]] bool TileQueue::settleIfDirected(Tile at, uint16_t* lanes, size_t stride,
                                                   const tile::PackedCosts& costs) {
  using namespace tile;
  if (!differ(unpacked(bytesUnder(at, map_->barred())), {})) return false;
  commit(at, settled(load(lanes, stride), unpacked(costs), unpacked(bytesUnder(at, map_->steps()))), lanes, stride);
  return true;
}

/// A tile's part of a plane of the map. Lanes beyond the map and its twins hold 0.
tile::PackedCosts TileQueue::bytesUnder(Tile at, std::span<const uint8_t> plane) const {
  const CostMap& map = *map_;
  const Rect area{at.corner().x, at.corner().y, tile::kSide, tile::kSide};
  tile::PackedCosts bytes{};
  if (area.right() <= map.width() && area.bottom() <= map.height()) {
    const uint8_t* corner = &plane[map.cell(at.corner())];
    for (size_t y = 0; y < tile::kSide; ++y) std::memcpy(&bytes.rows[y], corner + y * size_t(map.width()), tile::kSide);
    return bytes;
  }
  const int twins = int(map.rules().wrap);
  forEachPoint(intersection(area, {0, 0, map.width() + twins, map.height() + twins}), [&](Point lane) {
    bytes.rows[size_t(lane.y - area.y)][lane.x - area.x] = int8_t(plane[*map.find(lane)]);
  });
  return bytes;
}

}  // namespace wayfield
