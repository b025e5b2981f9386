// Reading a field: which way to go from a cell.
#pragma once

#include <optional>

#include "wayfield/field/field.hpp"

namespace wayfield {

/// A field together with the map that it was built on. If the map has changed since, steps follow the map as it is.
struct FieldView {
  const CostMap* map = nullptr;
  const Field* field = nullptr;

  /// False for the view that stands for a missing field, of which nothing else may be asked.
  explicit operator bool() const { return field != nullptr; }

  Cost cost(Cell cell) const { return field->cost(cell); }
  /// The cost of a step and of the route from where it ends, which has one.
  Cost costBy(Step step) const { return cost(step.to) + (field->isClassic() ? kPlainCost : map->stepCost(step)); }

  /// Among the nearer neighbours and portal exits that `admits(Cell)`, the one that makes the whole trip cheapest; the
  /// first on a tie.
  template <class Admits>
  std::optional<Step> bestStep(Cell from, Admits admits) const {
    std::optional<Step> best;
    Cost bestTotal = kNoRoute;
    const Cost here = cost(from);
    map->forEachMove(from, [&](Step step) {
      if (cost(step.to) >= here || !admits(step.to)) return;
      const Cost total = costBy(step);
      if (total >= bestTotal || (here == kNoRoute && total > field->cap())) return;
      bestTotal = total;
      best = step;
    });
    return best;
  }

  std::optional<Step> bestStep(Cell from) const {
    return bestStep(from, [](Cell) { return true; });
  }

  /// The next step of the cheapest route. None if there is no route, or if it ends here: a seed with a cost may have a
  /// nearer neighbour that is not worth the step.
  std::optional<Step> next(Cell from) const {
    const std::optional<Step> step = bestStep(from);
    return step && field->hasSeedCosts() && costBy(*step) > cost(from) ? std::nullopt : step;
  }

  /// A cell that opened after the field was built has no cost of its own, but may lie beside one that has.
  bool leadsFrom(Cell from) const { return field->reaches(from) || bestStep(from).has_value(); }

  /// The cells that a lone unit visits, from `from` to a seed. Empty if there is no route.
  std::vector<Point> route(Cell from) const {
    if (!leadsFrom(from)) return {};
    std::vector<Point> points{map->point(from)};
    for (auto step = next(from); step; step = next(step->to)) points.push_back(map->point(step->to));
    return points;
  }
};

}  // namespace wayfield
