#include "tile_kernel.hpp"

#include "dial_kernel.hpp"

namespace wayfield {
namespace {

using Code = FieldCode<uint16_t>;

constexpr size_t kLanesPerLine = 32;

/// The lowest lane that holds a cost within `cap`.
constexpr uint16_t floorOf(Cost cap) {
  return Code::encode(std::min(cap, Code::kRange + kDearestStep));
}

}  // namespace

bool TileKernel::run(const CostMap& map, std::span<const Seed> seeds, Cost cap, std::span<uint16_t> values) {
  layOut(map);
  for (const Seed& seed : seeds) raise(map.point(seed.cell), Code::encode(seed.cost));
  spread(cap);
  return readOut(cap, values);
}

void TileKernel::widen(std::span<const Seed> seeds, Cost cap, std::span<uint32_t> values) {
  clearField(*map_, values);
  for (const Seed& seed : seeds) {
    // In a lane, a cost of 0 looks like a cell that is done with.
    if (seed.cost == 0) values[seed.cell] = FieldCode<uint32_t>::kAtSeed;
  }
  for (Cost base = 0;; base += Code::kRange) {
    current_ = 0;
    bool unfinished = false;
    for (int row = 0; row < rows_; ++row) {
      // A run of visited tiles at a time. Each owns its cells less the last row and column, unless those end the map.
      const uint8_t* first = &visited_[slot(0, row)];
      const uint8_t* last = first + columns_;
      for (const uint8_t *from = first, *to = first; (from = std::find(to, last, 1)) != last;) {
        to = std::find(from, last, 0);
        const Rect owned{int(from - first) * kPitch, row * kPitch, int(to - from) * kPitch + int(to == last),
                         kPitch + int(row == rows_ - 1)};
        readOutWide(intersection(owned, map_->bounds()), base, cap, values);
        unfinished = moveWindow(owned, cap - base) || unfinished;
      }
    }
    std::fill(visited_.begin(), visited_.end(), 0);
    if (!unfinished) return;
    spread(cap - base - Code::kRange);
  }
}

void TileKernel::layOut(const CostMap& map) {
  map_ = &map;
  const int twins = map.rules().wrap ? 1 : 0;
  const auto tilesAlong = [&](int side) { return std::max(1, (side + twins - 1 + kPitch - 1) / kPitch); };
  columns_ = tilesAlong(map.width());
  rows_ = tilesAlong(map.height());
  // An odd number of cache lines, or a tile's rows could all contend for one set of the cache.
  stride_ = ((size_t(columns_) * kPitch / kLanesPerLine + 1) | 1) * kLanesPerLine;
  values_.resize(index({0, rows_ * kPitch + 1}));
  costs_.resize(slot(columns_, rows_) + 1);
  for (int y = 0; y <= rows_ * kPitch; ++y) layOutRow(y);

  current_ = 0;
  dueIn_.assign(slot(columns_, rows_) + 1, 0);
  visited_.assign(dueIn_.size(), 0);
  for (int row = 0; row < rows_; ++row) std::fill_n(&dueIn_[slot(0, row)], columns_, kBucketCount);
}

void TileKernel::layOutRow(int y) {
  const CostMap& map = *map_;
  line_.assign(stride_, -1);
  if (y < map.height() + int(map.rules().wrap)) {
    const std::span<const uint8_t> costs = map.costs().subspan(map.cell({0, y % map.height()}), size_t(map.width()));
    std::transform(costs.begin(), costs.end(), line_.begin(),
                   [](uint8_t cost) { return int8_t(cost - int(cost == 0)); });
    if (map.rules().wrap) line_[costs.size()] = line_[0];
  }
  std::transform(line_.begin(), line_.end(), &values_[index({0, y})],
                 [](int8_t cost) { return cost < 0 ? tile::kSolid : Code::kUnreachable; });
  for (int row = (y - 1) / kPitch; row <= y / kPitch; ++row) {
    const int8_t* source = line_.data();
    for (tile::PackedCosts& costs : std::span(costs_).subspan(slot(0, row), size_t(columns_))) {
      std::memcpy(&costs.rows[size_t(y - row * kPitch)], source, tile::kSide);
      source += kPitch;
    }
  }
}

/// Improves one cell from outside any tile.
void TileKernel::raise(Point at, uint16_t value) {
  if (value <= values_[index(at)]) return;
  values_[index(at)] = value;
  wake(at, value);
}

/// Queues every tile that holds a cell.
void TileKernel::wake(Point at, uint16_t value) {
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

void TileKernel::spread(Cost cap) {
  switch (map_->rules().moves) {
    case Moves::Four: drain<Moves::Four>(cap); break;
    case Moves::Eight: drain<Moves::Eight>(cap); break;
    case Moves::EightCut: drain<Moves::EightCut>(cap); break;
  }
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
      visited_[slot(tile.column, tile.row)] = 1;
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
  const Block after = settled<kMoves>(load(&values_[corner], stride_), unpacked(costs_[slot(x, y)]));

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
  const uint16_t floor = floorOf(cap);
  const auto width = size_t(map_->width());
  uint16_t lowest = Code::kAtSeed;
  for (int y = 0; y < map_->height(); ++y) {
    const uint16_t* source = &values_[index({0, y})];
    const uint8_t* costs = &map_->costs()[map_->cell({0, y})];
    uint16_t* row = &values[map_->cell({0, y})];
    for (size_t x = 0; x < width; ++x) {
      const uint16_t value = source[x];
      lowest = std::min(lowest, value >= floor ? value : Code::kAtSeed);
      const uint16_t capped = value >= floor ? value : Code::kUnreachable;
      row[x] = costs[x] == 0 ? Code::kObstacle : capped;
    }
  }
  return Code::decode(lowest) <= Code::kRange;
}

/// The lanes count from `base`.
void TileKernel::readOutWide(const Rect& area, Cost base, Cost cap, std::span<uint32_t> values) const {
  const uint16_t floor = floorOf(cap - base);
  const uint32_t lift = FieldCode<uint32_t>::encode(base) - Code::kAtSeed;
  for (int y = area.y; y < area.bottom(); ++y) {
    const uint16_t* lanes = &values_[index({area.x, y})];
    uint32_t* row = &values[map_->cell({area.x, y})];
    for (int x = 0; x < area.width; ++x) {
      row[x] = std::max(row[x], lanes[x] >= floor && lanes[x] != Code::kAtSeed ? lanes[x] + lift : 0);
    }
  }
}

/// Makes lanes count from kRange further on. Those that fall behind stay at the window's start: too dear, and so
/// harmless. Returns whether any is still ahead of it.
bool TileKernel::moveWindow(const Rect& area, Cost cap) {
  constexpr uint16_t kEdge = Code::encode(Code::kRange);
  const uint16_t floor = floorOf(cap);
  bool unfinished = false;
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::span lanes(&values_[index({area.x, y})], size_t(area.width));
    uint16_t ahead = 0;
    for (uint16_t& lane : lanes) {
      const auto moved = uint16_t(std::min(lane, kEdge) + Code::kRange);
      ahead |= uint16_t(lane >= floor ? ~moved : 0);
      lane = lane >= floor ? moved : Code::kUnreachable;
    }
    if (ahead == 0) continue;
    unfinished = true;
    for (int x = 0; x < area.width; ++x) {
      const uint16_t lane = lanes[size_t(x)];
      if (lane != Code::kAtSeed && lane != Code::kUnreachable) wake({area.x + x, y}, lane);
    }
  }
  return unfinished;
}

}  // namespace wayfield
