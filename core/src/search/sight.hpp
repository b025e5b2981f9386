// Line of sight, for any-angle paths.
#pragma once

#include <cstdlib>

#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

/// Whether the segment between two cells' centres touches no obstacle, even at a corner. The map has moves 8.
inline bool inSight(const CostMap& map, Cell from, Cell to) {
  const Point span = map.point(to) - map.point(from);
  const Direction across = span.x < 0 ? Direction::W : Direction::E;
  const Direction down = span.y < 0 ? Direction::N : Direction::S;
  const Direction corner = turned(down, (span.x < 0) == (span.y < 0) ? -1 : 1);
  const int columns = std::abs(span.x);
  const int rows = std::abs(span.y);

  // Positive if the segment meets the next column before the next row; 0 if it meets both at a corner.
  int lead = columns - rows;
  for (Cell cell = from; cell != to;) {
    Direction direction = corner;
    if (lead != 0) direction = lead > 0 ? across : down;
    if (!map.canStep(cell, direction)) return false;
    cell += map.stride(direction);
    lead += (direction != across ? 2 * columns : 0) - (direction != down ? 2 * rows : 0);
  }
  return true;
}

}  // namespace wayfield
