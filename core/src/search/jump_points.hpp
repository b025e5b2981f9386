// Jump point search: on a map of one cost, of all the equal paths follow one, and stop only where it may turn.
#pragma once

#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

/// The map does not wrap.
class JumpPoints {
 public:
  JumpPoints(const CostMap& map, const std::vector<bool>& goals) : map_(map), goals_(goals) {}

  /// A bit for each direction worth trying from `cell`. A start is its own parent.
  unsigned directions(Cell cell, Cell parent) const;
  /// The next cell in that direction at which a path may have to turn or end, if there is one.
  std::optional<Cell> jump(Cell from, Direction heading) const;

 private:
  /// The turns that a path takes freely: to the parts of a diagonal, or under moves 4 from a column to a row.
  /// In eighths, to either side; 0 if there are none.
  int freeTurn(Direction heading) const;
  /// The directions in which an obstacle leaves no equal path that avoids `cell`.
  unsigned forcedTurns(Cell cell, Direction heading) const;
  std::optional<Cell> scan(Cell from, Direction heading) const;

  const CostMap& map_;
  const std::vector<bool>& goals_;
};

/// One step along the row, column or diagonal from `from` to `to`.
constexpr Point unitStep(Point from, Point to) {
  return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

}  // namespace wayfield
