// Reading a field: which way to go from a cell.
#pragma once

#include <optional>

#include "wayfield/field/field.hpp"

namespace wayfield {

struct Step {
  Direction direction;
  Cell to;
};

/// A field together with the map that it was built on.
struct Guide {
  const CostMap* map;
  const Field* field;

  Cost cost(Cell cell) const { return field->cost(cell); }

  /// Among the nearer neighbours that `admits(Cell)`, the one that makes the whole trip cheapest; the first on a tie.
  template <class Admits>
  std::optional<Step> bestStep(Cell from, Admits admits) const {
    std::optional<Step> best;
    Cost bestTotal = kNoRoute;
    const Cost here = cost(from);
    map->forEachStep(from, [&](Direction direction, Cell to) {
      if (cost(to) >= here || !admits(to)) return;
      const Cost total = cost(to) + map->stepCost(to, direction);
      if (total >= bestTotal) return;
      bestTotal = total;
      best = Step{direction, to};
    });
    return best;
  }

  std::optional<Step> bestStep(Cell from) const {
    return bestStep(from, [](Cell) { return true; });
  }

  /// The cells that a lone unit visits, from `from` to a seed. Empty if there is no route.
  std::vector<Point> route(Cell from) const {
    if (!field->reaches(from)) return {};
    std::vector<Point> points{map->point(from)};
    for (auto step = bestStep(from); step; step = bestStep(step->to)) points.push_back(map->point(step->to));
    return points;
  }
};

}  // namespace wayfield
