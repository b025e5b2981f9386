// A cost map as a problem for the search loop.
#pragma once

#include "jump_points.hpp"
#include "metric.hpp"
#include "point_tree.hpp"
#include "sight.hpp"
#include "wayfield/search/astar.hpp"

namespace wayfield {

/// Chosen once an expansion, at run time, so that all of them share one compiled loop.
enum class Successors : uint8_t { Steps, StepsBack, Jumps, AnyAngle };

struct GridProblem {
  using State = Cell;
  using Distance = Score;

  const CostMap* map = nullptr;
  Metric metric;
  Successors kind = Successors::Steps;
  Heuristic heuristic = Heuristic::None;
  const PointTree* targets = nullptr;        ///< The estimate is to the nearest of these; there is at least one.
  const std::vector<bool>* goals = nullptr;  ///< By cell.
  LineOfSight* sight = nullptr;

  size_t stateCount() const { return map->size(); }
  bool isGoal(Cell cell) const { return kind != Successors::StepsBack && (*goals)[cell]; }

  Score estimate(Cell cell) const {
    if (heuristic == Heuristic::None) return 0;
    const Score nearest =
        targets->nearest(*map, map->point(cell), [this](Point gap) { return metric.estimate(heuristic, gap); });
    return heuristic == Heuristic::Inconsistent ? std::max(nearest - metric.dent(cell), Score{0}) : nearest;
  }

  template <class Visit>
  void successors(Cell cell, Cell parent, Visit visit) const {
    if (kind == Successors::Jumps) return jumps(cell, parent, visit);
    if (kind == Successors::AnyAngle) return shortcuts(cell, parent, visit);
    map->forEachStep(cell, [&](Direction direction, Cell next) {
      visit(next, metric.step(map->cost(kind == Successors::Steps ? next : cell), isDiagonal(direction)));
    });
  }

  /// The cost between neighbours on a finished path.
  Score legCost(Cell from, Cell to) const {
    const Point gap = gapBetween(from, to);
    return kind == Successors::AnyAngle ? metric.line(gap) : metric.step(map->cost(to), gap.x != 0 && gap.y != 0);
  }

 private:
  Point gapBetween(Cell a, Cell b) const { return map->gap(map->point(a), map->point(b)); }

  template <class Visit>
  void jumps(Cell cell, Cell parent, Visit visit) const {
    const JumpPoints points(*map, *goals);
    for (unsigned left = points.directions(cell, parent); left != 0; left &= left - 1) {
      const std::optional<Cell> next = points.jump(cell, Direction(std::countr_zero(left)));
      if (next) visit(*next, metric.octile(gapBetween(cell, *next)));
    }
  }

  template <class Visit>
  void shortcuts(Cell cell, Cell parent, Visit visit) const {
    map->forEachStep(cell, [&](Direction /*direction*/, Cell next) {
      const bool direct = next != parent && sight->isClear(parent, next);
      visit(next, legCost(direct ? parent : cell, next), direct ? From::Parent : From::Here);
    });
  }
};

}  // namespace wayfield
