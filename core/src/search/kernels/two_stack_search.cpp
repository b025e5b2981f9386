#include "two_stack_search.hpp"

#include <utility>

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

}  // namespace

TwoStackSearch::TwoStackSearch(const CostMap& map)
    : stepCost_(map.cheapest()),
      stride_(uint32_t(map.width()) + 2),
      fresh_(size_t{stride_} * size_t(map.height() + 2)),
      stack_(map.size() + 1),
      expanded_(map.size()) {
  forEachPoint(map.bounds(), [&](Point at) {
    fresh_[size_t(at.y + 1) * stride_ + size_t(at.x + 1)] = uint8_t(map.passable(map.cell(at)));
  });
}

BatchResult TwoStackSearch::run(Point start, Point goal) {
  // In locals, since a store of a byte could change any member for all that the compiler knows.
  const uint32_t stride = stride_;
  uint8_t* const fresh = fresh_.data();
  Place* const bottom = stack_.data();
  Place* top = bottom;
  Place* expanded = expanded_.data();
  const auto indexOf = [&](Place place) { return place / kRow * stride + place % kRow; };
  const auto take = [&](Place place, uint32_t index) {
    *top = place;
    top += std::exchange(fresh[index], uint8_t{0});  // No branch: among scattered walls it would be a coin toss.
  };

  const Place target = placeOf(goal);
  const uint8_t& goalIsFresh = fresh[indexOf(target)];
  take(placeOf(start), indexOf(placeOf(start)));
  auto steps = Cost(std::abs(start.x - goal.x) + std::abs(start.y - goal.y));
  for (const Place* waiting = expanded;; steps += 2) {
    while (top != bottom && goalIsFresh != 0) {
      const Place place = *expanded++ = *--top;
      const uint32_t index = indexOf(place);
      const Point ahead{int(target % kRow) - int(place % kRow), int(target / kRow) - int(place / kRow)};
      const uint32_t across = signOf(ahead.x);
      const uint32_t down = signOf(ahead.y);
      // The step along the longer way to go ends up on top: it leaves the most ways round a wall.
      const bool wide = std::abs(ahead.x) > std::abs(ahead.y);
      take(place + (wide ? down * kRow : across), index + (wide ? down * stride : across));
      take(place + (wide ? across : down * kRow), index + (wide ? across : down * stride));
    }
    if (goalIsFresh == 0) break;
    for (; waiting != expanded; ++waiting) {
      const Place place = *waiting;
      const uint32_t index = indexOf(place);
      take(place - kRow, index - stride);
      take(place + 1, index + 1);
      take(place + kRow, index + stride);
      take(place - 1, index - 1);
    }
  }

  const auto restore = [&](Place place) { fresh[indexOf(place)] = 1; };
  std::for_each(expanded_.data(), expanded, restore);
  std::for_each(bottom, top, restore);
  return {SearchStatus::Found, double(steps * stepCost_), uint32_t(expanded - expanded_.data()) + 1};
}

}  // namespace wayfield
