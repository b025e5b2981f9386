#include "wayfield/grid/cost_map.hpp"

namespace wayfield {
namespace {

constexpr uint8_t kStraight = 0b1010'1010;

/// `open` has a bit for each passable neighbour. Without branches, so that a loop over a row vectorises.
uint8_t allowedAmong(uint8_t open, Moves moves) {
  const auto straight = uint8_t(open & kStraight);
  const auto flanked = uint8_t(std::rotl(straight, 1) & std::rotr(straight, 1));
  const uint8_t ifFlanked = moves == Moves::Four ? 0 : 0xFF;
  const uint8_t always = moves == Moves::EightCut ? 0xFF : kStraight;
  return uint8_t(open & (always | (flanked & ifFlanked)));
}

size_t straightAmong(std::span<const uint8_t> steps) {
  uint32_t count = 0;
  for (const uint8_t ways : steps) count += uint32_t(std::popcount(uint8_t(ways & kStraight)));
  return count;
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

/// A run of equal costs at a time, since each count of one would wait for the last.
void CostMap::count(std::span<const uint8_t> costs, int sign) {
  for (auto from = costs.begin(), to = from; from != costs.end(); from = to) {
    to = std::find_if(from, costs.end(), [first = *from](uint8_t cost) { return cost != first; });
    census_[*from] += size_t(sign * (to - from));
  }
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
    if (!inner.empty()) updateInnerSteps(cell({inner.x, y}), size_t(inner.width));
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
void CostMap::updateInnerSteps(Cell first, size_t length) {
  const std::span steps = std::span(steps_).subspan(first, length);
  straightSteps_ -= straightAmong(steps);
  std::fill(steps.begin(), steps.end(), 0);
  for (int way = 0; way < kDirectionCount; ++way) {
    const uint8_t* beside = &costs_[first + stride(Direction(way))];
    const auto bit = uint8_t(1 << way);
    for (size_t x = 0; x < length; ++x) steps[x] |= beside[x] != 0 ? bit : 0;
  }
  const uint8_t* costs = &costs_[first];
  const Moves moves = rules().moves;
  for (size_t x = 0; x < length; ++x) steps[x] = allowedAmong(costs[x] != 0 ? steps[x] : 0, moves);
  straightSteps_ += straightAmong(steps);
}

uint8_t CostMap::legalSteps(Point point) const {
  unsigned open = 0;
  for (size_t i = 0; i < kDirectionCount; ++i) {
    const std::optional<Cell> beside = find(point + kOffsets[i]);
    open |= unsigned(beside && passable(*beside)) << i;
  }
  return allowedAmong(uint8_t(open), rules().moves);
}

}  // namespace wayfield
