#include "tile_kernel.hpp"

namespace wayfield {
namespace {

using Code = FieldCode<uint16_t>;

}  // namespace

bool TileKernel::run(const CostMap& map, std::span<const Seed> seeds, Cost cap, std::span<uint16_t> values) {
  layOut(map);
  for (const Seed& seed : seeds) raise(map.point(seed.cell), Code::encode(seed.cost));
  switch (map.rules().moves) {
    case Moves::Four: drain<Moves::Four>(cap); break;
    case Moves::Eight: drain<Moves::Eight>(cap); break;
    case Moves::EightCut: drain<Moves::EightCut>(cap); break;
  }
  return readOut(cap, values);
}

void TileKernel::layOut(const CostMap& map) {
  map_ = &map;
  const int twins = map.rules().wrap ? 1 : 0;
  const auto tilesAlong = [&](int side) { return std::max(1, (side + twins - 1 + kPitch - 1) / kPitch); };
  columns_ = tilesAlong(map.width());
  rows_ = tilesAlong(map.height());
  stride_ = size_t(columns_) * kPitch + 1;
  costs_.resize(index({0, rows_ * kPitch + 1}));
  values_.resize(costs_.size());

  const auto width = size_t(map.width());
  for (int y = 0; y < map.height() + twins; ++y) {
    const uint8_t* source = &map.costs()[map.cell({0, y % map.height()})];
    uint16_t* row = &costs_[index({0, y})];
    std::transform(source, source + width, row, [](uint8_t cost) { return cost != 0 ? cost : tile::kSolid; });
    std::fill(row + width, row + stride_, tile::kSolid);
    if (twins != 0) row[width] = row[0];
  }
  std::fill(costs_.begin() + ptrdiff_t(index({0, map.height() + twins})), costs_.end(), tile::kSolid);
  std::transform(costs_.begin(), costs_.end(), values_.begin(),
                 [](uint16_t cost) { return cost == tile::kSolid ? tile::kSolid : Code::kUnreachable; });

  current_ = 0;
  dueIn_.assign(slot(columns_, rows_) + 1, 0);
  for (int row = 0; row < rows_; ++row) std::fill_n(&dueIn_[slot(0, row)], columns_, kBucketCount);
}

/// Improves one cell from outside any tile, and queues every tile that holds it.
void TileKernel::raise(Point at, uint16_t value) {
  if (value <= values_[index(at)]) return;
  values_[index(at)] = value;
  for (const int row : {(at.y - 1) / kPitch, at.y / kPitch}) {
    for (const int column : {(at.x - 1) / kPitch, at.x / kPitch}) enqueue(column, row, value);
  }
}

/// `value` is the best new value in the tile; 0 means that there is none.
inline void TileKernel::enqueue(int column, int row, uint16_t value) {
  const auto bucket = std::max(uint16_t((0x10000U - value) >> kBucketShift), current_);
  uint16_t& due = dueIn_[slot(column, row)];
  if (bucket >= due) return;
  due = bucket;
  buckets_[bucket].push_back({uint16_t(column), uint16_t(row)});
}

template <Moves kMoves>
void TileKernel::drain(Cost cap) {
  const bool wrap = map_->rules().wrap;
  for (; current_ < kBucketCount; ++current_) {
    std::vector<Tile>& bucket = buckets_[current_];
    if (current_ > 0 && (Cost{current_} << kBucketShift) - 1 > cap) bucket.clear();
    // By index, since a visit may add to this very bucket.
    for (size_t i = 0; i < bucket.size(); ++i) {  // NOLINT(modernize-loop-convert)
      const Tile tile = bucket[i];
      uint16_t& due = dueIn_[slot(tile.column, tile.row)];
      if (due != current_) continue;
      due = kBucketCount;
      visit<kMoves>(tile);
      if (wrap) stitch(tile);
    }
    bucket.clear();
  }
}

template <Moves kMoves>
void TileKernel::visit(Tile at) {
  using namespace tile;
  const int x = at.column;
  const int y = at.row;
  const size_t corner = index({x * kPitch, y * kPitch});
  const Block after = settled<kMoves>(load(&values_[corner], stride_), load(&costs_[corner], stride_));

  Block gains = load(&values_[corner], stride_);
  store(after, &values_[corner], stride_);
  Row byColumn{};
  WAYFIELD_UNROLL
  for (size_t row = 0; row < kSide; ++row) {
    gains[row] = after[row] & ~Row(after[row] == gains[row]);
    byColumn = higher(byColumn, gains[row]);
  }

  const Row top = gains.front();
  const Row bottom = gains.back();
  enqueue(x, y - 1, highestLane(top));
  enqueue(x, y + 1, highestLane(bottom));
  enqueue(x - 1, y, byColumn[0]);
  enqueue(x + 1, y, byColumn[kPitch]);
  enqueue(x - 1, y - 1, top[0]);
  enqueue(x + 1, y - 1, top[kPitch]);
  enqueue(x - 1, y + 1, bottom[0]);
  enqueue(x + 1, y + 1, bottom[kPitch]);
}

/// Carries a tile's values on the seams over to their twins.
void TileKernel::stitch(Tile tile) {
  const int width = map_->width();
  const int height = map_->height();
  const auto copy = [&](Point from, Point to) { raise(to, values_[index(from)]); };
  const Point first{tile.column * kPitch, tile.row * kPitch};
  if (tile.column == 0 || tile.column == columns_ - 1) {
    for (int y = first.y; y <= std::min(first.y + kPitch, height); ++y) {
      copy({0, y}, {width, y});
      copy({width, y}, {0, y});
    }
  }
  if (tile.row == 0 || tile.row == rows_ - 1) {
    for (int x = first.x; x <= std::min(first.x + kPitch, width); ++x) {
      copy({x, 0}, {x, height});
      copy({x, height}, {x, 0});
    }
  }
}

bool TileKernel::readOut(Cost cap, std::span<uint16_t> values) const {
  const uint16_t floor = Code::encode(std::min(cap, Code::kRange + kDearestStep));
  const auto width = size_t(map_->width());
  uint16_t lowest = Code::kAtSeed;
  for (int y = 0; y < map_->height(); ++y) {
    const uint16_t* source = &values_[index({0, y})];
    const uint16_t* costs = &costs_[index({0, y})];
    uint16_t* row = &values[map_->cell({0, y})];
    for (size_t x = 0; x < width; ++x) {
      const uint16_t value = source[x];
      lowest = std::min(lowest, value >= floor ? value : Code::kAtSeed);
      const uint16_t capped = value >= floor ? value : Code::kUnreachable;
      row[x] = costs[x] == tile::kSolid ? Code::kObstacle : capped;
    }
  }
  return Code::decode(lowest) <= Code::kRange;
}

}  // namespace wayfield
