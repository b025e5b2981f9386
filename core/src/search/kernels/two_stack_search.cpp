#include "two_stack_search.hpp"

namespace wayfield {
namespace {

/// What a step down adds to a place.
constexpr uint32_t kRow = 1 << 16;

constexpr uint32_t placeOf(Point at) {
  return uint32_t(at.y + 1) * kRow + uint32_t(at.x + 1);
}

constexpr uint32_t signOf(int number) {
  return uint32_t(int(number > 0) - int(number < 0));
}

/// Even, and never 0.
constexpr uint8_t codeOf(uint32_t across, uint32_t down) {
  return uint8_t(2 * (5 + across + 3 * down));
}

constexpr Point stepOf(uint8_t code) {
  return {(code / 2 - 1) % 3 - 1, (code / 2 - 1) / 3 - 1};
}

}  // namespace

TwoStackSearch::TwoStackSearch(const CostMap& map)
    : map_(map),
      stride_(uint32_t(map.width()) + 2),
      fresh_(size_t{stride_} * size_t(map.height() + 2)),
      stack_(map.size() + 1),
      expanded_(map.size()) {
  update(map.bounds());
}

void TwoStackSearch::update(const Rect& area) {
  forEachPoint(area, [&](Point at) {
    fresh_[size_t(at.y + 1) * stride_ + size_t(at.x + 1)] = uint8_t(map_.passable(map_.cell(at)));
  });
}

KernelResult TwoStackSearch::run(const KernelQuery& query, std::vector<Point>& path) {
  const Point start = query.start;
  const Point goal = query.goal;
  // In locals, since a store of a byte could change any member for all that the compiler knows.
  const uint32_t stride = stride_;
  uint8_t* const fresh = fresh_.data();
  Place* const bottom = stack_.data();
  Place* top = bottom;
  Place* expanded = expanded_.data();
  const auto indexOf = [&](Place place) { return place / kRow * stride + place % kRow; };
  // No branch: among scattered walls it would be a coin toss.
  const auto take = [&](Place from, uint32_t fromIndex, uint32_t across, uint32_t down) {
    uint8_t& state = fresh[fromIndex + across + down * stride];
    const unsigned isFresh = state & 1U;
    *top = from + across + down * kRow;
    top += isFresh;
    state = uint8_t(state + ((0 - isFresh) & (codeOf(across, down) - 1U)));
  };

  const Place target = placeOf(goal);
  const uint8_t& goalState = fresh[indexOf(target)];
  take(placeOf(start), indexOf(placeOf(start)), 0, 0);
  for (const Place* waiting = expanded; top != bottom;) {
    while (top != bottom && goalState == 1) {
      const Place place = *expanded++ = *--top;
      const uint32_t index = indexOf(place);
      const Point ahead{int(target % kRow) - int(place % kRow), int(target / kRow) - int(place / kRow)};
      const uint32_t across = signOf(ahead.x);
      const uint32_t down = signOf(ahead.y);
      // The step along the longer way to go ends up on top: it leaves the most ways round a wall.
      const bool wide = std::abs(ahead.x) > std::abs(ahead.y);
      take(place, index, wide ? 0 : across, wide ? down : 0);
      take(place, index, wide ? across : 0, wide ? 0 : down);
    }
    if (goalState != 1) break;
    for (; waiting != expanded; ++waiting) {
      const uint32_t index = indexOf(*waiting);
      take(*waiting, index, 0, signOf(-1));
      take(*waiting, index, 1, 0);
      take(*waiting, index, 0, 1);
      take(*waiting, index, signOf(-1), 0);
    }
  }

  if (goalState != 1) {
    path.push_back(goal);
    while (path.back() != start) path.push_back(path.back() - stepOf(fresh[indexOf(placeOf(path.back()))]));
    std::reverse(path.begin(), path.end());
  }
  const auto restore = [&](Place place) { fresh[indexOf(place)] = 1; };
  std::for_each(expanded_.data(), expanded, restore);
  std::for_each(bottom, top, restore);
  const auto count = uint32_t(expanded - expanded_.data());
  return path.empty() ? KernelResult{0, count} : KernelResult{double((path.size() - 1) * map_.cheapest()), count + 1};
}

}  // namespace wayfield
