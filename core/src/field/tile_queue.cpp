#include "tile_queue.hpp"

namespace wayfield {

void TileQueue::reset(const Lattice& lattice) {
  if (queued_ > 0) {
    for (std::vector<Tile>& bucket : buckets_) bucket.clear();
    queued_ = next_ = 0;
    columns_ = current_ = 0;
    lowest_ = kBucketCount;
  }
  moves_ = lattice.rules().moves;
  const int twins = lattice.rules().wrap ? 1 : 0;
  const auto tilesAlong = [&](int side) { return std::max(1, (side + twins - 1 + Tile::kPitch - 1) / Tile::kPitch); };
  if (columns_ == tilesAlong(lattice.width()) && rows_ == tilesAlong(lattice.height())) return;

  columns_ = tilesAlong(lattice.width());
  rows_ = tilesAlong(lattice.height());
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
  switch (moves_) {
    case Moves::Four: return settleUnder<Moves::Four>(at, lanes, stride, costs);
    case Moves::Eight: return settleUnder<Moves::Eight>(at, lanes, stride, costs);
    case Moves::EightCut: return settleUnder<Moves::EightCut>(at, lanes, stride, costs);
  }
}

template <Moves kMoves>
void TileQueue::settleUnder(Tile at, uint16_t* lanes, size_t stride, const tile::PackedCosts& costs) {
  using namespace tile;
  const Block after = settled<kMoves>(load(lanes, stride), unpacked(costs));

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

}  // namespace wayfield
