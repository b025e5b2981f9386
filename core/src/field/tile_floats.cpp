#include "tile_floats.hpp"

#include "starts.hpp"
#include "tile_free.hpp"

namespace wayfield {
namespace tile {
namespace {

using FloatGround = MixedGround<FloatRow>;

WAYFIELD_INLINE Floats floatsAt(const float* first) {
  Floats floats;
  std::memcpy(&floats, first, sizeof(floats));
  return floats;
}

WAYFIELD_INLINE Ints bytesAt(const uint8_t* first) {
  using Bytes = uint8_t __attribute__((vector_size(4)));
  Bytes bytes;
  std::memcpy(&bytes, first, sizeof(bytes));
  return __builtin_convertvector(bytes, Ints);
}

/// The lanes hold the bytes' bits, and not floats.
WAYFIELD_INLINE FloatBlock bytesUnder(const uint8_t* corner, size_t stride) {
  FloatBlock block;
  for (size_t y = 0; y < kSide; ++y)
    block[y] = {Floats(bytesAt(corner + y * stride)), Floats(bytesAt(corner + y * stride + 4))};
  return block;
}

/// What fullCost() gives for the steps into each lane. `weights` and `extra` may be null.
WAYFIELD_INLINE FloatGround pricedGround(const uint8_t* costs, const float* weights, const float* extra, size_t stride,
                                         int diagonal) {
  // 6,554 / 65,536 rounds down as a tenth does, for every product of a cost and a diagonal.
  const int scale = diagonal * 6554;
  FloatGround ground;
  for (size_t y = 0; y < kSide; ++y) {
    WAYFIELD_UNROLL
    for (size_t x = 0; x < kSide; x += 4) {
      const auto half = x == 0 ? &FloatRow::left : &FloatRow::right;
      const size_t at = y * stride + x;
      const Ints cost = bytesAt(costs + at);
      const auto solid = Floats((cost == 0) & Ints(kNoOffers));
      const Floats weight = weights != nullptr ? floatsAt(weights + at) : Floats{} + 1;
      const Floats added = extra != nullptr ? floatsAt(extra + at) + solid : solid;
      ground.solid[y].*half = solid;
      ground.straight[y].*half = __builtin_convertvector(cost, Floats) * weight + added;
      ground.diagonal[y].*half = __builtin_convertvector((cost * scale) >> 16, Floats) * weight + added;
    }
  }
  return ground;
}

template <Moves kMoves>
[[gnu::noinline]] void settleUnder(FloatBlock& values, const std::array<FloatGround, 2>& grounds) {
  values = sweptUntilSettled<kMoves>(values, grounds);
}

[[gnu::noinline]] void settleDirected(FloatBlock& values, const std::array<FloatGround, 2>& grounds,
                                      const FloatBlock& steps) {
  values = settledDirected(values, grounds, steps);
}

struct Survey {
  Room room;
  std::optional<uint8_t> evenCost;  ///< That of the passable cells, if they all have the same.
};

/// It takes a row's eight costs as one number.
WAYFIELD_INLINE Survey surveyed(const uint8_t* costs, size_t stride) {
  constexpr uint64_t kOnes = 0x0101'0101'0101'0101;
  static_assert(kDearestCell < 128);
  std::array<uint64_t, kSide> rows{};
  uint64_t bits = 0;
  for (size_t y = 0; y < kSide; ++y) {
    std::memcpy(&rows[y], costs + y * stride, kSide);
    bits |= rows[y];
  }
  for (int shift = 32; shift >= 8; shift /= 2) bits |= bits >> shift;
  const auto cost = uint8_t(bits);
  uint64_t uneven = 0;
  uint64_t open = kOnes;
  uint64_t squares = 0;
  uint64_t pairsAbove = 0;
  for (const uint64_t row : rows) {
    const uint64_t passable = (row + 127 * kOnes) >> 7 & kOnes;
    const uint64_t pairs = passable & passable >> 8;
    uneven |= row ^ (passable * cost);
    open &= passable;
    squares |= pairs & pairsAbove;
    pairsAbove = pairs;
  }
  const Room narrow = squares != 0 ? Room::Some : Room::Corridors;
  return {open == kOnes ? Room::Open : narrow, uneven == 0 ? std::optional(cost) : std::nullopt};
}

template <Room kRoom>
[[gnu::noinline]] void settleEvenly(FloatBlock& values, float cost, const uint8_t* costs, size_t stride) {
  using Ground = EvenFreeGround<kRoom>;
  std::array<FloatBlock, 2> solid;
  if constexpr (kRoom != Room::Open) {
    solid[0] = bytesUnder(costs, stride);
    for (FloatRow& row : solid[0]) row = lacking(row, 0xFF);
    solid[1] = transposed(solid[0]);
  }
  const FloatRow ground{Floats{} + cost, Floats{} + cost};
  values = sweptUntilQuiet<1>(values, std::array{Ground{ground, solid.data()}, Ground{ground, &solid[1]}});
}

/// `base` is each cell's cost and weight, and `full` has its extra cost too.
[[gnu::noinline]] void settleUnevenly(FloatBlock& values, const FloatBlock& base, const FloatBlock& full,
                                      const FloatBlock& steps, Room room) {
  const auto leaving = [](Floats plain, Floats whole) { return whole < kNoOffers ? whole : plain; };
  std::array<MixedFreeGround, 2> grounds;
  for (size_t y = 0; y < kSide; ++y) {
    grounds[0].leaving[y] = FloatRow{leaving(base[y].left, full[y].left), leaving(base[y].right, full[y].right)} * 0.5F;
    grounds[0].entering[y] = full[y] * 0.5F;
  }
  grounds[0].steps = steps;
  grounds[0].mirrored = false;
  grounds[0].hasDiagonals = room != Room::Corridors;
  grounds[1] = {transposed(grounds[0].leaving), transposed(grounds[0].entering), transposed(steps), true,
                grounds[0].hasDiagonals};
  values = sweptUntilQuiet<2>(values, grounds);
}

}  // namespace
}  // namespace tile

void FloatTiles::begin(const CostMap& map, std::span<const Seed> seeds, const FieldOptions& options,
                       std::span<float> values) {
  resume(map, options, values);
  seeds_ = seeds;
  starts_ = options.starts;
  cleared_ = 0;
}

void FloatTiles::resume(const CostMap& map, const FieldOptions& options, std::span<float> values) {
  map_ = &map;
  values_ = values;
  extra_ = options.extra;
  limit_ = FieldCode<float>::limit(options.cap);
  free_ = isFree(map, options);
  seeds_ = {};
  starts_ = {};
  cleared_ = values.size();
  tiling_.fit(map, dueAt_, FieldCode<float>::kUnreachable, FieldCode<float>::kObstacle, heap_.empty());
  heap_.clear();

  exits_.clear();
  for (const PortalLink& link : map.portals()) {
    // Any tile that holds the exit will do, since each is settled after the exit has improved.
    if (map.isOpen(link)) exits_.emplace_back(tiling_.slot(Tile::holding(map.point(link.to))), link);
  }
  std::sort(exits_.begin(), exits_.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
}

void FloatTiles::improve(Cell cell, float cost) {
  if (cost >= values_[cell] || cost > limit_) return;
  values_[cell] = cost;
  Tiling::forEachTwin(*map_, cell, [&](Point twin) {
    Tiling::forEachHolding(twin, [&](int column, int row) { push(column, row, cost); });
  });
}

KernelOutcome FloatTiles::advance(Effort& effort) {
  for (const auto width = size_t(map_->width()); cleared_ < values_.size(); cleared_ += width) {
    if (effort <= 0) return KernelOutcome::Paused;
    effort -= map_->width() / 4 + 1;
    const std::span costs = map_->costs().subspan(cleared_, width);
    std::transform(costs.begin(), costs.end(), &values_[cleared_], [](uint8_t cost) {
      // NOLINTNEXTLINE(bugprone-narrowing-conversions): it takes infinity to be out of range.
      return cost != 0 ? FieldCode<float>::kUnreachable : FieldCode<float>::kObstacle;
    });
    if (starts_.empty()) continue;
    const std::span row = values_.subspan(cleared_, width);
    std::transform(row.begin(), row.end(), &starts_[cleared_], row.begin(),
                   [](float value, float start) { return start < value ? start : value; });
  }
  forEachStartedTile(*map_, tiling_, std::exchange(starts_, {}),
                     [&](Tile at, float lowest) { push(at.column, at.row, lowest); });
  for (; !seeds_.empty(); seeds_ = seeds_.subspan(1)) {
    improve(seeds_.front().cell, float(seeds_.front().cost));
    if (!free_) continue;
    if (effort <= 0) return KernelOutcome::Paused;
    effort -= kVisitEffort;
    FreeRule(*map_, extra_)
        .spreadFromSeed(
            seeds_.front(), [&](Cell cell) { return values_[cell]; },
            [&](Cell cell, float cost) { improve(cell, cost); });
  }

  for (; effort > 0; effort -= kVisitEffort) {
    const std::optional<Tile> at = pop();
    if (!at) return KernelOutcome::Done;
    if (Tiling::isInside(*map_, *at)) {
      settle(*at, planesAt(map_->cell(at->corner())));
    } else {
      visitOnRim(*at);
    }
    if (!exits_.empty()) crossPortals(*at);
  }
  return KernelOutcome::Paused;
}

FloatTiles::Planes FloatTiles::planesAt(Cell corner) const {
  const CostMap& map = *map_;
  return {&values_[corner],
          &map.costs()[corner],
          map.hasWeights() ? &map.weights()[corner] : nullptr,
          extra_.empty() ? nullptr : &extra_[corner],
          &map.steps()[corner],
          map.hasArrows() ? &map.barred()[corner] : nullptr,
          size_t(map.width())};
}

/// Settles a copy of the tile, in which lanes beyond the map are obstacles.
void FloatTiles::visitOnRim(Tile at) {
  using tile::kSide;
  const CostMap& map = *map_;
  std::array<float, kSide * kSide> values{};
  std::array<float, kSide * kSide> weights{};
  std::array<float, kSide * kSide> extra{};
  std::array<uint8_t, kSide * kSide> costs{};
  std::array<uint8_t, kSide * kSide> steps{};
  std::array<uint8_t, kSide * kSide> barred{};
  values.fill(FieldCode<float>::kObstacle);
  Tiling::forEachLane(map, at, [&](size_t x, size_t y, Cell cell) {
    const size_t lane = y * kSide + x;
    values[lane] = values_[cell];
    weights[lane] = map.weight(cell);
    extra[lane] = extra_.empty() ? 0 : extra_[cell];
    costs[lane] = map.costs()[cell];
    steps[lane] = map.steps()[cell];
    barred[lane] = map.hasArrows() ? map.barred()[cell] : 0;
  });
  settle(at, {values.data(), costs.data(), weights.data(), extra.data(), steps.data(), barred.data(), kSide});
  Tiling::forEachLane(map, at, [&](size_t x, size_t y, Cell cell) {
    if (map.onSeam(cell)) improve(cell, values[y * kSide + x]);
    values_[cell] = std::min(values_[cell], values[y * kSide + x]);
  });
}

void FloatTiles::settle(Tile at, const Planes& planes) {
  tile::FloatBlock values = tile::load(planes.values, planes.stride);
  free_ ? settleFreely(values, planes) : settleBySteps(values, planes);
  commit(at, values, planes);
}

void FloatTiles::settleFreely(tile::FloatBlock& values, const Planes& planes) const {
  using namespace tile;
  const bool plain = !map_->hasWeights() && extra_.empty() &&
                     (!map_->hasArrows() || !differ(bytesUnder(planes.barred, planes.stride), {}));
  const auto [room, evenCost] = surveyed(planes.costs, planes.stride);
  if (plain && evenCost) {
    constexpr std::array kByRoom{settleEvenly<Room::Open>, settleEvenly<Room::Some>, settleEvenly<Room::Corridors>};
    return kByRoom[size_t(room)](values, *evenCost, planes.costs, planes.stride);
  }
  const FloatBlock base = pricedGround(planes.costs, planes.weights, nullptr, planes.stride, 0).straight;
  FloatBlock full = planes.extra != nullptr ? load(planes.extra, planes.stride) : FloatBlock{};
  for (size_t y = 0; y < kSide; ++y) full[y] = base[y] + full[y];
  settleUnevenly(values, base, full, bytesUnder(planes.steps, planes.stride), room);
}

void FloatTiles::settleBySteps(tile::FloatBlock& values, const Planes& planes) const {
  using namespace tile;
  std::array<FloatGround, 2> grounds;
  grounds[0] = pricedGround(planes.costs, planes.weights, planes.extra, planes.stride, map_->diagonal());
  grounds[1].straight = transposed(grounds[0].straight);
  grounds[1].diagonal = transposed(grounds[0].diagonal);
  const bool hasCorners = map_->hasDiagonals() && !map_->cutsCorners() && differ(grounds[0].solid, {});
  grounds[1].solid = hasCorners ? transposed(grounds[0].solid) : FloatBlock{};

  if (map_->isHex() || (planes.barred != nullptr && differ(bytesUnder(planes.barred, planes.stride), {}))) {
    settleDirected(values, grounds, bytesUnder(planes.steps, planes.stride));
  } else if (!map_->hasDiagonals()) {
    settleUnder<Moves::Four>(values, grounds);
  } else if (hasCorners) {
    settleUnder<Moves::Eight>(values, grounds);
  } else {
    settleUnder<Moves::EightCut>(values, grounds);
  }
}

/// Stores a tile's new values within the cap, and queues the tiles that share a lane that has gained.
void FloatTiles::commit(Tile at, const tile::FloatBlock& settled, const Planes& planes) {
  using namespace tile;
  const auto gained = [limit = limit_](Floats now, Floats before) {
    return ((now < before) & (now <= limit)) ? now : kNoOffers;
  };
  FloatBlock values = load(planes.values, planes.stride);
  FloatBlock news;
  FloatRow byColumn{kNoOffers, kNoOffers};
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) {
    news[y] = {gained(settled[y].left, values[y].left), gained(settled[y].right, values[y].right)};
    values[y] = better(values[y], news[y]);
    byColumn = better(byColumn, news[y]);
  }
  store(values, planes.values, planes.stride);

  const int x = at.column;
  const int y = at.row;
  const FloatRow top = news.front();
  const FloatRow bottom = news.back();
  push(x, y - 1, bestLane(top));
  push(x, y + 1, bestLane(bottom));
  push(x - 1, y, byColumn.left[0]);
  push(x + 1, y, byColumn.right[3]);
  push(x - 1, y - 1, top.left[0]);
  push(x + 1, y - 1, top.right[3]);
  push(x - 1, y + 1, bottom.left[0]);
  push(x + 1, y + 1, bottom.right[3]);
}

/// Carries the costs at a tile's portal exits back to the entrances.
void FloatTiles::crossPortals(Tile at) {
  const size_t slot = tiling_.slot(at);
  auto exit = std::partition_point(exits_.begin(), exits_.end(), [&](const auto& each) { return each.first < slot; });
  for (; exit != exits_.end() && exit->first == slot; ++exit) {
    const PortalLink& link = exit->second;
    improve(link.from, FieldCode<float>::after(values_[link.to], fullCost(*map_, extra_, {{}, link.to, link.cost})));
  }
}

void FloatTiles::push(int column, int row, float cost) {
  float& due = dueAt_[tiling_.slot(column, row)];
  if (cost >= due) return;
  due = cost;
  heap_.push_back(uint64_t{std::bit_cast<uint32_t>(cost)} << 32 | uint32_t(row) << 16 | uint32_t(column));
  std::push_heap(heap_.begin(), heap_.end(), std::greater());
}

std::optional<Tile> FloatTiles::pop() {
  while (!heap_.empty()) {
    std::pop_heap(heap_.begin(), heap_.end(), std::greater());
    const uint64_t entry = heap_.back();
    heap_.pop_back();
    const Tile at{uint16_t(entry), uint16_t(entry >> 16)};
    float& due = dueAt_[tiling_.slot(at)];
    if (std::bit_cast<uint32_t>(due) != entry >> 32) continue;  // It was queued again, and has had its turn.
    due = FieldCode<float>::kUnreachable;
    return at;
  }
  return std::nullopt;
}

}  // namespace wayfield
