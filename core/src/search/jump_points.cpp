#include "jump_points.hpp"

#include "onward_steps.hpp"

namespace wayfield {

unsigned JumpPoints::directions(Cell cell, Cell parent) const {
  if (cell == parent) return map_.steps(cell);
  const Direction heading = directionOf(map_.point(cell) - map_.point(parent));
  const int turn = freeTurn(heading);
  return map_.steps(cell) &
         (stepBit(heading) | stepBit(heading, turn) | stepBit(heading, -turn) | forcedTurns(cell, heading));
}

std::optional<Cell> JumpPoints::jump(Cell from, Direction heading) const {
  const int turn = freeTurn(heading);
  if (turn == 0) return scan(from, heading);
  for (Cell cell = from; map_.canStep(cell, heading);) {
    cell += map_.stride(heading);
    if (goals_[cell] || forcedTurns(cell, heading) != 0) return cell;
    if (scan(cell, turned(heading, turn)) || scan(cell, turned(heading, -turn))) return cell;
  }
  return std::nullopt;
}

std::optional<Cell> JumpPoints::scan(Cell from, Direction heading) const {
  for (Cell cell = from; map_.canStep(cell, heading);) {
    cell += map_.stride(heading);
    if (goals_[cell] || forcedTurns(cell, heading) != 0) return cell;
  }
  return std::nullopt;
}

int JumpPoints::freeTurn(Direction heading) const {
  if (map_.rules().moves == Moves::Four) return offsetOf(heading).x == 0 ? 2 : 0;
  return isDiagonal(heading) ? 1 : 0;
}

unsigned JumpPoints::forcedTurns(Cell cell, Direction heading) const {
  const unsigned steps = map_.steps(cell);
  unsigned forced = 0;
  if (map_.rules().moves == Moves::EightCut) {
    // Round the corner of an obstacle that lies beside the way in.
    const int turn = isDiagonal(heading) ? 2 : 1;
    for (const int side : {-1, 1}) {
      if ((steps & stepBit(heading, side * (turn + 1))) == 0) forced |= stepBit(heading, side * turn);
    }
  } else if (freeTurn(heading) == 0) {
    // Into an opening that the cell before did not have.
    const unsigned opened = steps & ~map_.steps(cell - map_.stride(heading));
    for (const int side : {-1, 1}) {
      if ((opened & stepBit(heading, 2 * side)) != 0) forced |= stepBit(heading, 2 * side) | stepBit(heading, side);
    }
  }
  return forced & steps;
}

}  // namespace wayfield
