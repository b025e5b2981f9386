// A cost map as a problem for the search loop.
#pragma once

#include "closest.hpp"
#include "grid_estimate.hpp"
#include "jump_points.hpp"
#include "sight.hpp"
#include "wayfield/search/astar.hpp"

namespace wayfield::detail {

struct GridProblem {
  using State = StateId;  ///< A cell, and with a turn cost its heading too.
  using Distance = Score;

  const CostMap* map = nullptr;
  Metric metric;
  Successors kind = Successors::Steps;  ///< Chosen at run time, so that all kinds share one compiled loop.
  const GridEstimate* estimator = nullptr;
  const Goals* goals = nullptr;
  LineOfSight* sight = nullptr;
  std::span<const float> extra;
  const CellSet* blocked = nullptr;  ///< Null if no position is.
  Score turnCost = 0;                ///< For each of Topology::turnsBetween().
  bool closest = false;
  ClosestCells* closestCells = nullptr;  ///< Set if no goal can be reached, and the search is to end at one of these.
  bool backward = false;                 ///< It follows steps from their ends to their starts, and no cell is a goal.

  size_t stateCount() const { return map->size(); }
  bool isGoal(StateId state, Score g = 0, Score h = 0) const {
    if (closestCells != nullptr) return closestCells->endsAt(cellOfState(state), g, h);
    return !backward && goals->marks[cellOfState(state)];
  }
  Score estimate(StateId state) const { return (*estimator)(cellOfState(state)); }

  template <class Visit>
  void successors(StateId state, StateId parent, Visit visit) const {
    if (kind == Successors::Jumps) return jumps(state, parent, visit);
    if (kind == Successors::AnyAngle) return shortcuts(state, parent, visit);
    forEachStep(state, visit);
  }

  template <class Visit>
  void forEachStep(StateId state, Visit visit) const {
    if (backward) return stepsInto(state, visit);
    // The usual case apart, so that it is small enough to be inlined.
    if (turnCost == 0 && extra.empty() && blocked == nullptr)
      return map->forEachMove(state, [&](Step step) { visit(step.to, metric.step(*map, step)); });
    const StateId before = state / kHeadingUnit;
    map->forEachMove(cellOfState(state), [&](Step step) {
      const Score cost = costOf(step);
      if (std::isinf(cost) || isBlocked(step.to)) return;
      const bool turns = turnCost != 0 && step.portal == 0;
      const StateId heading = turns ? StateId(step.direction) + 1 : 0;
      const Score turn =
          turns && before != 0
              ? map->turnsBetween(map->point(cellOfState(state)), Direction(before - 1), step.direction) * turnCost
              : 0;
      visit(step.to + heading * kHeadingUnit, cost + turn);
    });
  }

  /// The cost between neighbours on a finished path. Where a step and a portal both join them, it is the cheaper.
  Score legCost(StateId from, StateId to) const {
    if (kind == Successors::AnyAngle) return metric.line(gapBetween(from, to));
    if (kind == Successors::Jumps) return metric.octile(gapBetween(from, to));
    Score cheapest = std::numeric_limits<Score>::max();
    forEachStep(from, [&](StateId next, Score cost) { cheapest = next == to ? std::min(cheapest, cost) : cheapest; });
    return cheapest;
  }

 private:
  bool isBlocked(Cell position) const { return blocked != nullptr && blocked->has(position); }
  Score costOf(Step step) const { return metric.step(*map, step) + (extra.empty() ? 0 : extra[step.to]); }
  Point gapBetween(Cell a, Cell b) const { return map->gap(map->point(a), map->point(b)); }

  template <class Visit>
  void stepsInto(Cell cell, Visit visit) const {
    if ((!extra.empty() && std::isinf(extra[cell])) || isBlocked(cell)) return;
    map->forEachStepInto(cell, [&](Direction way, Cell from) { visit(from, costOf({opposite(way), cell})); });
    map->forEachPortalInto(cell, [&](const PortalLink& link) { visit(link.from, costOf({{}, cell, link.cost})); });
  }

  template <class Visit>
  void jumps(Cell cell, Cell parent, Visit visit) const {
    const JumpPoints points(*map, goals->marks);
    for (unsigned left = points.directions(cell, parent); left != 0; left &= left - 1) {
      const std::optional<Cell> next = points.jump(cell, Direction(std::countr_zero(left)));
      if (next) visit(*next, metric.octile(gapBetween(cell, *next)));
    }
  }

  template <class Visit>
  void shortcuts(Cell cell, Cell parent, Visit visit) const {
    map->forEachStep(cell, [&](Direction /*direction*/, Cell next) {
      const bool direct = next != parent && sight->isClear(parent, next);
      visit(next, metric.line(gapBetween(direct ? parent : cell, next)), direct ? From::Parent : From::Here);
    });
  }
};

}  // namespace wayfield::detail
