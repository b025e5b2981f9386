#include "wayfield/grid/cost_map.hpp"

#include <numeric>

#include "base/simd.hpp"
#include "wayfield/grid/detail/layers.hpp"

namespace wayfield {
namespace {

using CostLanes = uint8_t __attribute__((vector_size(16)));
constexpr size_t kLanes = sizeof(CostLanes);

CostLanes lanesAt(const uint8_t* first) {
  CostLanes lanes;
  std::memcpy(&lanes, first, kLanes);
  return lanes;
}

/// Adds up `valueOf(CostLanes)` over the whole registers in part of a row. No lane's value is above 8.
template <class ValueOf>
size_t sumOver(std::span<const uint8_t> bytes, ValueOf valueOf) {
  using Sums = uint16_t __attribute__((vector_size(kLanes)));
  Sums sums{};
  for (size_t x = 0; x + kLanes <= bytes.size(); x += kLanes) {
    const auto pairs = Sums(valueOf(lanesAt(&bytes[x])));
    sums += (pairs & 0xFF) + (pairs >> 8);
  }
  const auto byLane = std::bit_cast<std::array<uint16_t, kLanes / 2>>(sums);
  return std::accumulate(byLane.begin(), byLane.end(), size_t{0});
}

size_t straightAmong(std::span<const uint8_t> steps) {
  size_t count = 0;
  for (const uint8_t ways : steps.last(steps.size() % kLanes))
    count += size_t(std::popcount(uint8_t(ways & kStraightDirections)));
  if (steps.size() < kLanes) return count;
  return count + sumOver(steps, [](CostLanes ways) {
           static_assert(kStraightDirections == 0b1010'1010);
           const CostLanes pairs = (ways >> 1 & 0x11) + (ways >> 3 & 0x11);
           return (pairs + (pairs >> 4)) & 0x0F;
         });
}

/// Obstacles get 1. Returns the change in how many are other than 1.
size_t copyWeights(std::span<const float> weights, const uint8_t* __restrict costs, float* __restrict into) {
  int gained = 0;
  for (size_t x = 0; x < weights.size(); ++x) {
    const float given = weights[x];
    const float weight = costs[x] != 0 ? given : 1;
    gained += int(weight != 1) - int(into[x] != 1);
    into[x] = weight;
  }
  return size_t(gained);
}

/// The three directions that go against an arrow.
uint8_t barredBy(Arrow arrow) {
  return arrow == Arrow::None ? 0 : std::rotl(uint8_t{0b111}, int(opposite(directionOf(arrow))) - 1);
}

}  // namespace

CostMap::CostMap(const Grid& grid, const CostTable& table) : CostMap(grid, [&](Cell at) { return table[grid[at]]; }) {}

Cost CostMap::cheapest() const {
  for (Cost cost = 1; cost <= kDearestCell; ++cost) {
    if (census_[cost] > 0) return cost;
  }
  return kPlainCost;
}

Cost CostMap::dearest() const {
  for (Cost cost = kDearestCell; cost > 0; --cost) {
    if (census_[cost] > 0) return cost;
  }
  return kPlainCost;
}

bool CostMap::uniform() const {
  return !hasWeights() && census_[0] + census_[cheapest()] == size();
}

double CostMap::branching() const {
  return double(straightSteps_) / double(std::max<size_t>(size() - census_[0], 1));
}

/// A row has few different costs, so a pass in SIMD registers for each beats a count for each cell.
void CostMap::count(std::span<const uint8_t> costs, int sign) {
  for (const uint8_t cost : costs.last(costs.size() % kLanes)) census_[cost] += size_t(sign);
  const std::span whole = costs.first(costs.size() / kLanes * kLanes);
  for (uint8_t cost = 0; !whole.empty() && cost <= kDearestCell;) {
    // Costs at or below this one wrap round to the top.
    CostLanes gaps = CostLanes{} + uint8_t{kDearestCell};
    census_[cost] += size_t(sign) * sumOver(whole, [&](CostLanes lanes) {
                       const CostLanes above = lanes - uint8_t(cost + 1);
                       gaps = above < gaps ? above : gaps;
                       return CostLanes(lanes == cost) & 1;
                     });
    cost += uint8_t(1 + std::ranges::min(std::bit_cast<std::array<uint8_t, kLanes>>(gaps)));
  }
}

bool CostMap::canCover(Point at) const {
  bool covered = false;
  forEachCell(positionsOver(cellBounds(at)), [&](Cell position) { covered = covered || passable(position); });
  return covered;
}

void CostMap::setPortals(std::span<const Portal> portals) {
  portalsByEntrance_.clear();
  portalEnds_.assign(portals.empty() ? 0 : size(), false);
  for (const Portal& portal : portals) {
    const PortalLink link{cell(portal.from), cell(portal.to), portal.cost};
    portalsByEntrance_.push_back(link);
    if (portal.twoWay) portalsByEntrance_.push_back({link.to, link.from, link.cost});
    portalEnds_[link.from] = portalEnds_[link.to] = true;
  }
  portalsByExit_ = portalsByEntrance_;
  // Stable, since the order breaks ties and must be the same everywhere.
  for (const auto& [links, end] :
       {std::pair(&portalsByEntrance_, &PortalLink::from), {&portalsByExit_, &PortalLink::to}}) {
    std::stable_sort(links->begin(), links->end(), [key = end](PortalLink a, PortalLink b) { return a.*key < b.*key; });
  }
}

std::span<const PortalLink> CostMap::linksAt(std::span<const PortalLink> sorted, Cell PortalLink::*end, Cell cell) {
  const auto first =
      std::partition_point(sorted.begin(), sorted.end(), [&](PortalLink link) { return link.*end < cell; });
  return {first, std::find_if(first, sorted.end(), [&](PortalLink link) { return link.*end != cell; })};
}

void CostMap::updatePositions(const Rect& area, Arrows arrows, Weights weights) {
  const bool firstWeights = weights_.empty() && !weights.empty();
  if (firstWeights) weights_.assign(size(), 1);
  if (unitSize_ > 1) {
    forEachPoint(area, [&](Point at) {
      const std::optional<Cell> position = find(at);
      if (!position) return;
      const auto [cost, weight] = dearestUnder(at, weights);
      --census_[costs_[*position]];
      costs_[*position] = cost;
      ++census_[cost];
      if (!weights.empty()) setWeight(*position, weight);
    });
  } else if (!weights.empty()) {
    for (int y = area.y; y < area.bottom(); ++y) {
      const Cell first = cell({area.x, y});
      weightedPositions_ += copyWeights(weights.subspan(first, size_t(area.width)), &costs_[first], &weights_[first]);
    }
  }
  if (!weights.empty()) findLightest(firstWeights ? bounds() : area);
  if (!arrows.empty()) updateBarred(area, arrows);
  updateSteps(area.grown(1));
  if (!barred_.empty()) forEachCell(area.grown(1), [&](Cell cell) { applyArrows(cell); });
}

std::pair<uint8_t, float> CostMap::dearestUnder(Point position, Weights weights) const {
  // The first is straight, and the second breaks a tie by the diagonal.
  std::pair<float, float> highest{};
  std::pair<uint8_t, float> dearest{};
  for (int y = position.y; y < position.y + unitSize_; ++y) {
    for (int x = position.x; x < position.x + unitSize_; ++x) {
      const std::optional<Cell> under = find({x, y});
      const uint8_t cost = under ? cellCosts_[*under] : 0;
      if (cost == 0) return {0, 1};
      if (weights.empty()) {
        dearest = {std::max(dearest.first, cost), 1};
      } else if (const std::pair steps{float(cost) * weights[*under], float(diagonalCost(cost)) * weights[*under]};
                 steps > highest) {
        highest = steps;
        dearest = {cost, weights[*under]};
      }
    }
  }
  return dearest;
}

void CostMap::setWeight(Cell position, float weight) {
  weightedPositions_ += size_t(weight != 1) - size_t(weights_[position] != 1);
  weights_[position] = weight;
}

void CostMap::findLightest(const Rect& changed) {
  lightestInRow_.resize(size_t(height()));
  forEachCell({0, changed.y, 1, changed.height}, [&](Cell first) {
    // Positive floats are in the order of their bits, and a loop over those vectorises.
    auto lightest = std::bit_cast<int32_t>(kHeaviestWeight);
    for (size_t at = first; at < first + size_t(width()); ++at)
      lightest = std::min(lightest, std::bit_cast<int32_t>(weights_[at]) | (costs_[at] != 0 ? 0 : INT32_MAX));
    lightestInRow_[size_t(point(first).y)] = std::bit_cast<float>(lightest);
  });
  lightest_ = std::ranges::min(lightestInRow_);
}

void CostMap::updateBarred(const Rect& area, Arrows arrows) {
  if (barred_.empty()) {
    barred_.resize(size());
    stepsIn_ = steps_;
  }
  forEachPoint(area, [&](Point at) {
    const std::optional<Cell> position = find(at);
    if (!position) return;
    uint8_t barred = 0;
    if (passable(*position)) {
      forEachCell({at.x, at.y, unitSize_, unitSize_}, [&](Cell under) { barred |= barredBy(Arrow(arrows[under])); });
    }
    barredPositions_ += size_t(barred != 0) - size_t(barred_[*position] != 0);
    barred_[*position] = barred;
  });
}

/// Takes out the steps that arrows forbid. A second call for the same cell changes nothing.
void CostMap::applyArrows(Cell cell) {
  const unsigned open = passable(cell) ? legalSteps(point(cell)) : 0;
  unsigned out = open;
  unsigned in = open;
  forEachNeighbour(cell, open, [&](Direction direction, Cell beside) {
    const auto barred = uint8_t(barred_[cell] | barred_[beside]);
    const unsigned bit = 1U << int(direction);
    out &= ~(barred & bit);
    in &= ~(std::rotl(barred, kDirectionCount / 2) & bit);
  });
  straightSteps_ -= straightAmong({&steps_[cell], 1});
  steps_[cell] = uint8_t(out);
  stepsIn_[cell] = uint8_t(in);
  straightSteps_ += straightAmong({&steps_[cell], 1});
}

void CostMap::updateSteps(const Rect& area) {
  const auto updateOne = [&](Point around) {
    const std::optional<Cell> at = find(around);
    if (!at) return;
    straightSteps_ -= straightAmong({&steps_[*at], 1});
    steps_[*at] = passable(*at) ? legalSteps(around) : 0;
    straightSteps_ += straightAmong({&steps_[*at], 1});
  };
  for (int y = area.y; y < area.bottom(); ++y) {
    const Rect inner = intersection({area.x, y, area.width, 1}, bounds().grown(-1));
    if (!inner.empty()) updateInnerSteps({inner.x, y}, size_t(inner.width));
    for (int x = area.x; x < area.right(); ++x) {
      if (inner.contains({x, y})) {
        x = inner.right() - 1;
      } else {
        updateOne({x, y});
      }
    }
  }
}

/// What legalSteps() gives, for part of a row that keeps clear of the rim.
void CostMap::updateInnerSteps(Point start, size_t length) {
  const Cell first = cell(start);
  const std::span steps = std::span(steps_).subspan(first, length);
  straightSteps_ -= straightAmong(steps);
  const uint8_t* costs = &costs_[first];
  std::array<const uint8_t*, kDirectionCount> beside;
  for (size_t way = 0; way < beside.size(); ++way) beside[way] = &costs_[first + stride(Direction(way))];
  const std::array allowed{directionsAt(start), directionsAt(start + Point{1, 0})};

  CostLanes allowedLanes;
  for (size_t x = 0; x < kLanes; ++x) allowedLanes[x] = allowed[x % 2];
  const CostLanes flanking = needsSides(Direction::NW) ? ~CostLanes{} : CostLanes{};
  size_t x = 0;
  for (; x + kLanes <= length; x += kLanes) {
    const auto closed = [&](size_t way) { return CostLanes(lanesAt(beside[way % kDirectionCount] + x) == 0); };
    auto barred = CostLanes(lanesAt(costs + x) == 0);
    WAYFIELD_UNROLL
    for (size_t way = 0; way < kDirectionCount; ++way) {
      const CostLanes sides = isDiagonal(Direction(way)) ? (closed(way + 1) | closed(way + 7)) & flanking : CostLanes{};
      const auto bit = uint8_t(1U << way);
      barred |= (closed(way) | sides) & bit;
    }
    const CostLanes legal = allowedLanes & ~barred;
    std::memcpy(&steps[x], &legal, kLanes);
  }
  for (; x < length; ++x) {
    unsigned open = 0;
    for (size_t way = 0; way < kDirectionCount; ++way) open |= unsigned(beside[way][x] != 0) << way;
    steps[x] = costs[x] != 0 ? legalAmong(uint8_t(open & allowed[x % 2])) : 0;
  }
  straightSteps_ += straightAmong(steps);
}

uint8_t CostMap::legalSteps(Point point) const {
  return legalAmong(directionsAt(point) & neighboursWhere(point, [this](Point next) { return passable(cell(next)); }));
}

}  // namespace wayfield
