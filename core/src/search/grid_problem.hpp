// A cost map as a problem for the search loop.
#pragma once

#include "jump_points.hpp"
#include "metric.hpp"
#include "point_tree.hpp"
#include "sight.hpp"
#include "wayfield/search/astar.hpp"

namespace wayfield::detail {

/// A query's goals, in the forms that a search reads.
struct Goals {
  std::vector<Point> onMap;
  std::vector<Point> passable;
  std::vector<Cell> cells;  ///< The passable ones.
  std::vector<bool> marks;  ///< The same, by cell.

  void assign(const CostMap& map, std::span<const Point> goals) {
    for (const Cell cell : cells) marks[cell] = false;
    marks.resize(map.size());
    onMap.clear();
    passable.clear();
    cells.clear();
    for (const Point goal : goals) {
      if (map.contains(goal)) onMap.push_back(goal);
      if (!map.passable(goal)) continue;
      passable.push_back(goal);
      cells.push_back(map.cell(goal));
      marks[map.cell(goal)] = true;
    }
  }
};

struct GridProblem {
  using State = Cell;
  using Distance = Score;

  const CostMap* map = nullptr;
  Metric metric;
  Successors kind = Successors::Steps;  ///< Chosen at run time, so that all kinds share one compiled loop.
  Heuristic heuristic = Heuristic::None;
  const PointTree* targets = nullptr;  ///< The estimate is to the nearest of these; there is at least one.
  const Goals* goals = nullptr;
  LineOfSight* sight = nullptr;
  bool closest = false;
  bool backward = false;  ///< Steps cost what they do when walked the other way, and no cell is a goal.

  size_t stateCount() const { return map->size(); }
  bool isGoal(Cell cell) const { return !backward && goals->marks[cell]; }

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
    forEachStep(cell, visit);
  }

  template <class Visit>
  void forEachStep(Cell cell, Visit visit) const {
    map->forEachStep(cell, [&](Direction direction, Cell next) {
      visit(next, metric.step(map->cost(backward ? cell : next), isDiagonal(direction)));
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
      visit(next, legCost(direct ? parent : cell, next), direct ? From::Parent : From::Here);
    });
  }
};

}  // namespace wayfield::detail
