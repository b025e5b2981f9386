#include "tile_kernel.hpp"

#include <utility>

#include "dial_kernel.hpp"
#include "starts.hpp"

namespace wayfield {
namespace {

using Code = FieldCode<uint16_t>;

constexpr int kPitch = Tile::kPitch;
/// A tile owns 49 cells and takes a little over one visit, which is nearly all of a build's work.
constexpr Effort kVisitEffort = 100;

}  // namespace

void TileKernel::begin(const CostMap& map, std::span<const Seed> seeds, Cost cap, std::span<uint16_t> /*values*/) {
  map_ = &map;
  seeds_ = seeds;
  starts_ = {};
  cap_ = cap;
  base_ = 0;
  rowsCleared_ = rowsReadOut_ = 0;
  isAhead_ = false;
  wave_.reset(map);
  const Tiling& tiling = wave_.queue();
  visited_.assign(tiling.slots(), 0);

  exits_.clear();
  hasExit_.assign(map.hasPortals() ? tiling.slots() : 0, 0);
  for (const PortalLink& link : map.portals()) {
    if (!map.isOpen(link)) continue;
    // Any tile that holds the exit will do, since each is settled after the exit has improved.
    const size_t slot = tiling.slot(Tile::holding(map.point(link.to)));
    hasExit_[slot] = 1;
    exits_.emplace_back(slot, link);
  }
}

KernelOutcome TileKernel::advance(std::span<uint16_t> values, Effort& effort) {
  for (; rowsCleared_ < map_->height(); effort -= map_->width() / 2) {
    if (effort <= 0) return KernelOutcome::Paused;
    clearRow(rowsCleared_++, values);
  }
  if (!starts_.empty()) layOutStarts(values);
  for (const Seed& seed : std::exchange(seeds_, {})) wave_.raise(seed.cell, Code::encode(seed.cost), values);
  if (!spread(values, effort)) return KernelOutcome::Paused;
  if (!portalsFit(values) || (wave_.queue().hasRunOff() && holdsTooFar(values))) {
    window_.assign(values.begin(), values.end());
    return KernelOutcome::TooFar;
  }
  if (cap_ != kNoRoute) applyCap(values);
  return KernelOutcome::Done;
}

void TileKernel::begin(const CostMap& /*map*/, std::span<const Seed> seeds, Cost /*cap*/,
                       std::span<uint32_t> values) const {
  clearField(*map_, values);
  for (const Seed& seed : seeds) {
    // In a lane, a cost of 0 looks like a cell that is done with.
    if (seed.cost == 0) values[seed.cell] = FieldCode<uint32_t>::kAtSeed;
  }
}

KernelOutcome TileKernel::advance(std::span<uint32_t> values, Effort& effort) {
  for (; rowsReadOut_ > 0 || spread(window_, effort); base_ += Code::kRange) {
    for (; rowsReadOut_ < wave_.queue().rows(); ++rowsReadOut_) {
      if (effort <= 0) return KernelOutcome::Paused;
      readOutTiles(rowsReadOut_, values, effort);
    }
    rowsReadOut_ = 0;
    if (!std::exchange(isAhead_, false)) return KernelOutcome::Done;
    std::fill(visited_.begin(), visited_.end(), 0);
  }
  return KernelOutcome::Paused;
}

/// Takes the costs from the visited tiles of one row, a run of them at a time, and moves their window on.
void TileKernel::readOutTiles(int row, std::span<uint32_t> values, Effort& effort) {
  const Tiling& tiling = wave_.queue();
  const uint8_t* first = &visited_[tiling.slot(0, row)];
  const uint8_t* last = first + tiling.columns();
  for (const uint8_t *from = first, *to = first; (from = std::find(to, last, 1)) != last;) {
    to = std::find(from, last, 0);
    // Each owns its cells less the last row and column, unless those end the map.
    const Rect lanes{int(from - first) * kPitch, row * kPitch, int(to - from) * kPitch + int(to == last),
                     kPitch + int(row == tiling.rows() - 1)};
    const Rect owned = intersection(lanes, map_->bounds());
    readOutWide(owned, values);
    isAhead_ = moveWindow(owned) || isAhead_;
    effort -= Effort{owned.width} * owned.height;
  }
}

uint16_t TileKernel::lowestWithinCap() const {
  return Code::encode(std::min(cap_ - base_, Code::kRange + kDearestStep));
}

void TileKernel::clearRow(int y, std::span<uint16_t> values) const {
  static_assert(Code::kObstacle == 0 && Code::kUnreachable == 1);
  const auto width = size_t(map_->width());
  const uint8_t* costs = &map_->costs()[map_->cell({0, y})];
  uint16_t* row = &values[map_->cell({0, y})];
  size_t x = 0;
  for (; x + tile::kSide <= width; x += tile::kSide) {
    const tile::Row lanes = tile::Row(tile::widened(costs + x) != 0) & Code::kUnreachable;
    std::memcpy(row + x, &lanes, sizeof lanes);
  }
  for (; x < width; ++x) row[x] = uint16_t(costs[x] != 0);
}

void TileKernel::layOutStarts(std::span<uint16_t> values) {
  std::transform(starts_.begin(), starts_.end(), values.begin(), values.begin(), [](float start, uint16_t lane) {
    // In this sum, a whole number's bits are the float's lowest.
    const auto cost = uint16_t(std::bit_cast<uint32_t>(start + 0x1p23F));
    return start <= float(Code::kRange) ? Code::encode(cost) : lane;
  });
  forEachStartedTile(*map_, wave_.queue(), std::exchange(starts_, {}), [&](Tile at, float lowest) {
    wave_.queue().wake(at.corner() + Point{1, 1}, Code::encode(Cost(lowest)));
  });
}

/// Returns whether the wave has run its course.
bool TileKernel::spread(std::span<uint16_t> lanes, Effort& effort) {
  TileQueue& queue = wave_.queue();
  for (; effort > 0; effort -= kVisitEffort) {
    const std::optional<Tile> tile = queue.pop(cap_ - base_);
    if (!tile) return true;
    const size_t slot = queue.slot(*tile);
    visited_[slot] = 1;
    wave_.visit(*tile, lanes);
    if (!exits_.empty() && hasExit_[slot] != 0) crossPortals(slot, lanes);
  }
  return false;
}

/// Carries the values at a tile's portal exits back to the entrances, as far as they fit in 16 bits.
void TileKernel::crossPortals(size_t slot, std::span<uint16_t> lanes) {
  for (const auto& [holder, link] : exits_) {
    if (holder != slot) continue;
    const Cost atExit = Code::decode(lanes[link.to]);
    if (atExit <= Code::kRange - link.cost) wave_.raise(link.from, Code::encode(atExit + link.cost), lanes);
  }
}

/// Whether no entrance was left without a route for lack of bits.
bool TileKernel::portalsFit(std::span<const uint16_t> values) const {
  return std::none_of(exits_.begin(), exits_.end(), [&](const auto& exit) {
    const PortalLink& link = exit.second;
    const Cost atExit = Code::decode(values[link.to]);
    return atExit != kNoRoute && atExit + link.cost <= cap_ && values[link.from] == Code::kUnreachable;
  });
}

/// Whether a cost within the cap is past what 16 bits are sure to hold.
bool TileKernel::holdsTooFar(std::span<const uint16_t> values) const {
  const uint16_t floor = lowestWithinCap();
  uint16_t lowest = Code::kAtSeed;
  for (const uint16_t value : values) lowest = std::min(lowest, value >= floor ? value : Code::kAtSeed);
  return Code::decode(lowest) > Code::kRange;
}

void TileKernel::applyCap(std::span<uint16_t> values) const {
  const uint16_t floor = lowestWithinCap();
  for (uint16_t& value : values) value = value >= floor ? value : std::min(value, Code::kUnreachable);
}

void TileKernel::readOutWide(const Rect& area, std::span<uint32_t> values) const {
  const uint16_t floor = lowestWithinCap();
  const uint32_t lift = FieldCode<uint32_t>::encode(base_) - Code::kAtSeed;
  for (int y = area.y; y < area.bottom(); ++y) {
    const uint16_t* lanes = &window_[map_->cell({area.x, y})];
    uint32_t* row = &values[map_->cell({area.x, y})];
    for (int x = 0; x < area.width; ++x) {
      row[x] = std::max(row[x], lanes[x] >= floor && lanes[x] != Code::kAtSeed ? lanes[x] + lift : 0);
    }
  }
}

/// Makes lanes count from kRange further on. Those that fall behind stay at the window's start: too dear, and so
/// harmless. Returns whether any is still ahead of it.
bool TileKernel::moveWindow(const Rect& area) {
  constexpr uint16_t kEdge = Code::encode(Code::kRange);
  const uint16_t floor = lowestWithinCap();
  bool unfinished = false;
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::span lanes(&window_[map_->cell({area.x, y})], size_t(area.width));
    uint16_t ahead = 0;
    for (uint16_t& lane : lanes) {
      const auto moved = uint16_t(std::min(lane, kEdge) + Code::kRange);
      ahead |= uint16_t(lane >= floor ? ~moved : 0);
      lane = lane >= floor ? moved : std::min(lane, Code::kUnreachable);
    }
    if (ahead == 0) continue;
    unfinished = true;
    for (int x = 0; x < area.width; ++x) {
      const uint16_t lane = lanes[size_t(x)];
      if (lane != Code::kAtSeed && lane > Code::kUnreachable) wave_.wake(map_->cell({area.x + x, y}), lane);
    }
  }
  return unfinished;
}

}  // namespace wayfield
