#include "step_search.hpp"

namespace wayfield {

StepSearch::StepSearch(const CostMap& map)
    : map_(map),
      onward_{{{map.rules().moves, OnwardSteps::Ground::OneWay},
               {map.rules().moves, OnwardSteps::Ground::Mixed},
               {map.rules().moves, OnwardSteps::Ground::Even}}},
      surroundings_(map.size()) {}

void StepSearch::update(const Rect& area) {
  map_.forEachCell(area, [&](Cell cell) { surroundings_[cell] = {}; });
}

[[gnu::noinline]] StepSearch::Surroundings StepSearch::survey(Cell cell) {
  unsigned stepsIn = 0;
  bool even = map_.hasDiagonals() && map_.diagonal() < 20;
  map_.forEachStepInto(cell, [&](Direction way, Cell from) {
    stepsIn |= stepBit(way);
    even = even && map_.cost(from) == map_.cost(cell) && map_.weight(from) == map_.weight(cell);
  });
  Ground ground = even ? Ground::Even : Ground::Mixed;
  if (map_.hasArrows()) {
    map_.forEachCell(cellBounds(map_.point(cell)).grown(1), [&](Cell near) {
      if (map_.passable(near) && map_.barred()[near] != 0) ground = Ground::OneWay;
    });
  }
  if (map_.onSeam(cell) || map_.isPortalEnd(cell)) ground = Ground::Linked;
  return surroundings_[cell] = {ground, uint8_t(stepsIn)};
}

WAYFIELD_INLINED inline Score StepSearch::costOf(const KernelQuery& query, Step step) const {
  return metric_.tenths().step(map_, step) + (query.extra.empty() ? 0 : query.extra[step.to]);
}

[[gnu::noinline]] std::span<const Arrival> StepSearch::everyMoveInto(const KernelQuery& query, Arrival end) {
  const Cell cell = map_.cell(end.at);
  const auto add = [&](Cell from, Step step) {
    moves_.push_back({map_.point(from), kNoHeading, end.g + metric_.of(costOf(query, step))});
  };
  moves_.clear();
  map_.forEachStepInto(cell, [&](Direction way, Cell from) { add(from, {opposite(way), cell}); });
  map_.forEachPortalInto(cell, [&](const PortalLink& link) { add(link.from, {{}, cell, link.cost}); });
  return moves_;
}

WAYFIELD_INLINED inline StepSearch::Surroundings StepSearch::around(Cell cell) {
  const Surroundings known = surroundings_[cell];
  return known.ground == Ground::Unknown ? survey(cell) : known;
}

/// Where the whole map is even, most cells have only the next in a straight line, and are expanded without being
/// queued.
template <class Offer>
WAYFIELD_INLINED inline void StepSearch::runOn(const Arrival& from, unsigned steps, const Offer& offer) {
  const Fixed straight = metric_.straight();
  for (unsigned left = steps; left != 0; left &= left - 1) {
    const auto heading = Direction(std::countr_zero(left));
    const Point offset = offsetOf(heading);
    if (isDiagonal(heading)) {
      offer({from.at + offset, heading, from.g + metric_.diagonal()});
      continue;
    }
    const auto goesStraightOn = [&](Cell next) WAYFIELD_INLINED {
      const Surroundings there = around(next);
      return there.ground == Ground::Even && onward_.back().after(heading, there.stepsIn) == stepBit(heading);
    };
    Arrival next{from.at + offset, heading, from.g + straight};
    while (offer(next, goesStraightOn)) next = {next.at + offset, heading, next.g + straight};
  }
}

/// Inside a patch of one cost, a cell leaves out the steps that it would on even ground. That is safe beside other
/// ground, because a step is left out only for a cheaper way or for an equal one that ends with a straight step, and a
/// straight step is left out only for a cheaper way.
auto StepSearch::successors(const KernelQuery& query) {
  // The survey knows nothing of a query's own costs.
  const Ground evenest = query.extra.empty() && query.blocked.empty() ? Ground::Even : Ground::Mixed;
  const bool isTabled = query.extra.empty() && !map_.hasWeights();
  const bool isUniform = map_.uniform();
  return [=, this, &query](const Arrival& from, const auto& offer, auto isPlain) WAYFIELD_INLINED {
    const Cell cell = map_.cell(from.at);
    if (!isPlain && !query.extra.empty() && std::isinf(query.extra[cell])) return;
    const Surroundings here = around(cell);
    if (!isPlain && here.ground == Ground::Linked) [[unlikely]] {
      for (const Arrival& next : everyMoveInto(query, from)) offer(next);
      return;
    }

    const Ground ground = std::min(here.ground, evenest);
    const OnwardSteps& onward = onward_[size_t(ground) - size_t(Ground::OneWay)];
    const unsigned steps = onward.after(from.heading, here.stepsIn);
    if (isUniform && ground == Ground::Even) return runOn(from, steps, offer);

    // Every step of this expansion enters the cell.
    std::array<Fixed, 2> costs = stepCosts_[map_.cost(cell)];
    if (!isPlain && !isTabled)
      costs = {metric_.of(costOf(query, {Direction::NW, cell})), metric_.of(costOf(query, {Direction::N, cell}))};
    for (unsigned left = steps; left != 0; left &= left - 1) {
      const auto heading = Direction(std::countr_zero(left));
      offer({from.at + offsetOf(heading), heading, from.g + (isDiagonal(heading) ? costs[0] : costs[1])});
    }
  };
}

KernelResult StepSearch::run(BucketSearch& search, const KernelQuery& query, std::vector<Point>& path) {
  metric_ = FixedMetric(map_, query.exact);
  if (!map_.hasWeights() && tabled_ != query.exact) {
    for (Cost cost = 0; cost <= kDearestCell; ++cost)
      stepCosts_[cost] = {metric_.of(metric_.tenths().step(cost, true)), metric_.of(cost)};
    tabled_ = query.exact;
  }
  // Under a tight estimate or with fractions, many cells lie close in f. Narrow buckets keep them in order.
  const bool isFine = query.landmarks != nullptr || map_.hasWeights() || !query.extra.empty();
  const Fixed bucketWidth = metric_.straight() / (isFine ? 8 : map_.uniform() ? 1 : 2);
  KernelResult result = search.run<false>(query, metric_, bucketWidth, successors(query));
  if (result.status == SearchStatus::Found) result.cost = trace(search, query, path);
  return result;
}

/// The way on from a cell is any move that lowers g by as much as it costs. It tries straight on first.
Score StepSearch::trace(const BucketSearch& search, const KernelQuery& query, std::vector<Point>& path) const {
  Score total = 0;
  Step taken{Direction::E, map_.cell(query.start)};
  path.push_back(query.start);
  for (Cell cell = taken.to; search.gOf(cell) != 0; cell = taken.to) {
    const auto take = [&](Step step) WAYFIELD_INLINED {
      if (taken.to != cell || search.gOf(step.to) >= search.gOf(cell)) return;
      const Score cost = costOf(query, step);
      if (search.gOf(step.to) + metric_.of(cost) > search.gOf(cell)) return;
      taken = step;
      total += cost;
    };
    if (map_.canStep(cell, taken.direction)) take({taken.direction, map_.neighbour(cell, taken.direction)});
    if (taken.to == cell) map_.forEachMove(cell, take);
    path.push_back(map_.point(taken.to));
  }
  return total;
}

}  // namespace wayfield
