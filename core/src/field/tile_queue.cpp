#include "tile_queue.hpp"

namespace wayfield {
namespace {

/// The tiles around one, in the order that takes the fewest shuffles.
constexpr std::array<Point, tile::kSide> kAround{
    {{-1, -1}, {-1, 1}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {1, 1}}};

/// For each of kAround, the best of the lanes that it shares with a tile. `byColumn` has the best of each column.
WAYFIELD_INLINE tile::Row bestAround(tile::Row top, tile::Row bottom, tile::Row byColumn) {
  using namespace tile;
  using Pairs = uint32_t __attribute__((vector_size(16)));
  const auto left = Pairs(__builtin_shufflevector(top, bottom, 0, 8, 1, 9, 2, 10, 3, 11));
  const auto right = Pairs(__builtin_shufflevector(top, bottom, 4, 12, 5, 13, 6, 14, 7, 15));
  auto best = Pairs(better(Row(left), Row(right)));
  best = Pairs(better(Row(best), Row(__builtin_shufflevector(best, best, 2, 3, 0, 1))));
  best = Pairs(better(Row(best), Row(__builtin_shufflevector(best, best, 1, 0, 3, 2))));
  const auto sides = Pairs(__builtin_shufflevector(byColumn, byColumn, 3, 4, 5, 6, 7, 0, 1, 2));
  return Row(Pairs{left[0], best[1], sides[2], right[3]});
}

}  // namespace

void TileQueue::reset(const CostMap& map) {
  map_ = &map;
  farthest_ = tile::Row{};
  fit(map, dueIn_, kBucketCount, uint16_t{0}, queued_ == 0);
  if (queued_ == 0) return;
  for (std::vector<Tile>& bucket : buckets_) bucket.clear();
  queued_ = next_ = 0;
  current_ = 0;
  lowest_ = kBucketCount;
}

WAYFIELD_INLINE void TileQueue::append(uint16_t bucket, Tile tile) {
  dueIn_[slot(tile)] = bucket;
  buckets_[bucket].push_back(tile);
  ++queued_;
}

void TileQueue::wake(Point at, uint16_t value) {
  const auto bucket = std::max(uint16_t((0xFFFFU - value) >> kBucketShift), current_);
  forEachHolding(at, [&](int column, int row) {
    if (bucket >= dueIn_[slot(column, row)]) return;
    append(bucket, {uint16_t(column), uint16_t(row)});
    lowest_ = std::min(lowest_, bucket);
  });
}

std::optional<Tile> TileQueue::pop(Cost cap) {
  for (current_ = std::max(current_, lowest_); queued_ > 0; ++current_) {
    std::vector<Tile>& bucket = buckets_[current_];
    while (next_ < bucket.size()) {
      const Tile tile = bucket[next_++];
      uint16_t& due = dueIn_[slot(tile)];
      if (due != current_) continue;
      due = kBucketCount;
      if (Cost{current_} << kBucketShift <= cap) return tile;
    }
    queued_ -= bucket.size();
    bucket.clear();
    next_ = 0;
  }
  current_ = 0;
  lowest_ = kBucketCount;
  return std::nullopt;
}

void TileQueue::settle(Tile at, const TilePlanes& planes) {
  if ((map_->hasArrows() || map_->isHex()) && settleIfDirected(at, planes)) return;
  switch (map_->rules().moves) {
    case Moves::Four: return settleUnder<Moves::Four>(at, planes);
    case Moves::EightCut: return settleUnder<Moves::EightCut>(at, planes);
    default: return settleUnder<Moves::Eight>(at, planes);
  }
}

/// Stores a tile's new values, and queues the tiles that share a lane that has gained.
WAYFIELD_INLINE void TileQueue::commit(Tile at, const tile::Block& settled, const TilePlanes& planes) {
  using namespace tile;

  Block news = load(planes.values, planes.stride);
  store(settled, planes.values, planes.stride);
  Row byColumn{};
  Row farthest = farthest_;
  WAYFIELD_UNROLL
  for (size_t row = 0; row < kSide; ++row) {
    news[row] = withheld(settled[row], Row(settled[row] == news[row]));
    byColumn = better(byColumn, news[row]);
    farthest = better(farthest, -news[row]);
  }
  farthest_ = farthest;
  pushAround(at, bestAround(news.front(), news.back(), byColumn));
}

/// `values` has the best new value for each of kAround, or 0. One test for all eight spares as many poor guesses at a
/// branch.
WAYFIELD_INLINE void TileQueue::pushAround(Tile at, tile::Row values) {
  using namespace tile;
  const Row buckets = better((~values >> kBucketShift) | (Row(values == 0) & kBucketCount), Row{} + current_);
  Row due;
  WAYFIELD_UNROLL
  for (size_t i = 0; i < kSide; ++i) due[i] = dueIn_[slot(at.column + kAround[i].x, at.row + kAround[i].y)];
  const auto byLane = std::bit_cast<std::array<uint16_t, kSide>>(buckets);
  for (unsigned left = bitsOf(SignedRow(buckets) < SignedRow(due)); left != 0; left &= left - 1) {
    const auto i = size_t(std::countr_zero(left));
    append(byLane[i], {uint16_t(at.column + kAround[i].x), uint16_t(at.row + kAround[i].y)});
  }
}

template <Moves kMoves>
void TileQueue::settleUnder(Tile at, const TilePlanes& planes) {
  using namespace tile;
  commit(at, settled<kMoves>(load(planes.values, planes.stride), widened(planes.costs, planes.stride)), planes);
}

/// Does nothing, and returns false, if the tile has neither hexagons nor a one-way cell.
[[gnu::noinline]] bool TileQueue::settleIfDirected(Tile at, const TilePlanes& planes) {
  using namespace tile;
  if (!map_->isHex() && !differ(bytesUnder(at, map_->barred()), {})) return false;
  std::array grounds = groundsOf(widened(planes.costs, planes.stride));
  if (map_->isHex()) {
    for (MixedGround<Row>& ground : grounds) ground.diagonal = ground.straight;
  }
  const Block& solid = grounds[0].solid;
  const Block values = withObstaclesRaised(load(planes.values, planes.stride), solid);
  commit(at, withObstaclesLowered(settledDirected(values, grounds, bytesUnder(at, map_->steps())), solid), planes);
  return true;
}

/// A tile's part of a plane of the map. Lanes beyond the map and its twins hold 0.
tile::Block TileQueue::bytesUnder(Tile at, std::span<const uint8_t> plane) const {
  const CostMap& map = *map_;
  if (isOnMap(map, at)) return tile::widened(&plane[map.cell(at.corner())], size_t(map.width()));
  tile::Block block{};
  forEachLane(map, at, [&](size_t x, size_t y, Cell cell) { block[y][x] = plane[cell]; });
  return block;
}

bool TileQueue::hasRunOff() const {
  return tile::any(tile::Flags(farthest_ > uint16_t(-FieldCode<uint16_t>::encode(FieldCode<uint16_t>::kRange))));
}

}  // namespace wayfield
