#include "wayfield/grid/cost_map.hpp"

namespace wayfield {
namespace {

constexpr uint8_t kStraight = 0b1010'1010;

uint8_t allowedAmong(uint8_t open, Moves moves) {
  const uint8_t straight = open & kStraight;
  switch (moves) {
    case Moves::Four: return straight;
    case Moves::Eight: return straight | (open & std::rotl(straight, 1) & std::rotr(straight, 1));
    case Moves::EightCut: break;
  }
  return open;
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
  return census_[0] + census_[cheapest()] == size();
}

double CostMap::branching() const {
  return double(straightSteps_) / double(std::max<size_t>(size() - census_[0], 1));
}

void CostMap::updateSteps(const Rect& area) {
  forEachPoint(area, [&](Point around) {
    const std::optional<Cell> at = find(around);
    if (!at) return;
    straightSteps_ -= size_t(std::popcount(steps(*at) & kStraight));
    steps_[*at] = passable(*at) ? legalSteps(around) : 0;
    straightSteps_ += size_t(std::popcount(steps(*at) & kStraight));
  });
}

uint8_t CostMap::legalSteps(Point point) const {
  unsigned open = 0;
  if (onRim(point)) {
    for (size_t i = 0; i < kDirectionCount; ++i) {
      const std::optional<Cell> beside = find(point + kOffsets[i]);
      open |= unsigned(beside && passable(*beside)) << i;
    }
  } else {
    for (size_t i = 0; i < kDirectionCount; ++i) open |= unsigned(passable(cell(point) + stride(Direction(i)))) << i;
  }
  return allowedAmong(uint8_t(open), rules().moves);
}

}  // namespace wayfield
