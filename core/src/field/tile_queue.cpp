#include "tile_queue.hpp"

namespace wayfield {

void TileQueue::reset(const CostMap& map) {
  map_ = &map;
  fit(map, dueIn_, kBucketCount, uint16_t{0}, queued_ == 0);
  if (queued_ == 0) return;
  for (std::vector<Tile>& bucket : buckets_) bucket.clear();
  queued_ = next_ = 0;
  current_ = 0;
  lowest_ = kBucketCount;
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
  forEachHolding(at, [&](int column, int row) { push(column, row, value); });
}

std::optional<Tile> TileQueue::pop(Cost cap) {
  for (current_ = std::max(current_, lowest_); queued_ > 0; ++current_) {
    std::vector<Tile>& bucket = buckets_[current_];
    while (next_ < bucket.size()) {
      const Tile tile = bucket[next_++];
      uint16_t& due = dueIn_[slot(tile)];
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
  if ((map_->hasArrows() || map_->isHex()) && settleIfDirected(at, lanes, stride, costs)) return;
  switch (map_->rules().moves) {
    case Moves::Four: return settleUnder<Moves::Four>(at, lanes, stride, costs);
    case Moves::EightCut: return settleUnder<Moves::EightCut>(at, lanes, stride, costs);
    default: return settleUnder<Moves::Eight>(at, lanes, stride, costs);
  }
}

/// Stores a tile's new values, and queues the tiles that share a lane that has gained.
WAYFIELD_INLINE void TileQueue::commit(Tile at, const tile::Block& settled, uint16_t* lanes, size_t stride) {
  using namespace tile;

  Block news = load(lanes, stride);
  store(settled, lanes, stride);
  Row byColumn{};
  WAYFIELD_UNROLL
  for (size_t row = 0; row < kSide; ++row) {
    news[row] = settled[row] & ~Row(settled[row] == news[row]);
    byColumn = better(byColumn, news[row]);
  }

  const int x = at.column;
  const int y = at.row;
  const Row top = news.front();
  const Row bottom = news.back();
  push(x, y - 1, bestLane(top));
  push(x, y + 1, bestLane(bottom));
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

/// Does nothing, and returns false, if the tile has neither hexagons nor a one-way cell.
[[gnu::noinline]] bool TileQueue::settleIfDirected(Tile at, uint16_t* lanes, size_t stride,
                                                   const tile::PackedCosts& costs) {
  using namespace tile;
  if (!map_->isHex() && !differ(unpacked(bytesUnder(at, map_->barred())), {})) return false;
  std::array grounds = groundsOf(unpacked(costs));
  if (map_->isHex()) {
    for (MixedGround<Row>& ground : grounds) ground.diagonal = ground.straight;
  }
  commit(at, settledDirected(load(lanes, stride), grounds, unpacked(bytesUnder(at, map_->steps()))), lanes, stride);
  return true;
}

/// A tile's part of a plane of the map. Lanes beyond the map and its twins hold 0.
tile::PackedCosts TileQueue::bytesUnder(Tile at, std::span<const uint8_t> plane) const {
  const CostMap& map = *map_;
  const Rect area = at.area();
  tile::PackedCosts bytes{};
  if (area.right() <= map.width() && area.bottom() <= map.height()) {
    const uint8_t* corner = &plane[map.cell(at.corner())];
    for (size_t y = 0; y < tile::kSide; ++y) std::memcpy(&bytes.rows[y], corner + y * size_t(map.width()), tile::kSide);
    return bytes;
  }
  forEachLane(map, at, [&](size_t x, size_t y, Cell cell) { bytes.rows[y][x] = int8_t(plane[cell]); });
  return bytes;
}

}  // namespace wayfield
