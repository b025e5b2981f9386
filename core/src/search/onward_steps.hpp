// JumpPoints::directions() as a table. With diagonals, a cell's own legal steps tell which turns are forced there.
#pragma once

#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

/// The heading of a search's start, from which every step is worth taking.
inline constexpr auto kNoHeading = Direction(kDirectionCount);

constexpr unsigned stepBit(Direction heading, int eighths = 0) {
  return 1U << int(turned(heading, eighths));
}

/// The steps that a path takes freely: straight on, and along either part of a diagonal.
constexpr unsigned freeSteps(Direction heading) {
  return stepBit(heading) | (isDiagonal(heading) ? stepBit(heading, 1) | stepBit(heading, -1) : 0);
}

class OnwardSteps {
 public:
  enum class Ground : uint8_t {
    OneWay,  ///< Any. Only the step back is left out.
    Mixed,   ///< No arrows. So are the two beside it, whose cells are one straight step from the last cell.
    Even,    ///< Diagonal moves, no arrows, and one cost around the cell. Of several equal paths, one is left.
  };

  OnwardSteps(Moves moves, Ground ground) {
    for (unsigned steps = 0; steps < kMaskCount; ++steps) {
      table_[size_t(kNoHeading)][steps] = uint8_t(steps);
      for (size_t i = 0; i < kDirectionCount; ++i) {
        const auto heading = Direction(i);
        const unsigned canonical = freeSteps(heading) | forcedTurns(heading, steps, moves);
        const unsigned behind = ground == Ground::Mixed ? stepBit(heading, 3) | stepBit(heading, -3) : 0;
        table_[i][steps] = uint8_t(steps & (ground == Ground::Even ? canonical : ~(stepBit(heading, 4) | behind)));
      }
    }
  }

  /// Those of a cell's legal `steps` that are worth taking after a step along `heading`.
  unsigned after(Direction heading, unsigned steps) const { return table_[size_t(heading)][steps]; }
  bool mustStop(Direction heading, unsigned steps) const { return (after(heading, steps) & ~freeSteps(heading)) != 0; }

 private:
  static constexpr size_t kMaskCount = 1 << kDirectionCount;

  static unsigned forcedTurns(Direction heading, unsigned steps, Moves moves) {
    unsigned forced = 0;
    for (const int side : {-1, 1}) {
      const auto barred = [&](int eighths) { return (steps & stepBit(heading, side * eighths)) == 0; };
      if (moves == Moves::EightCut) {
        const int turn = isDiagonal(heading) ? 2 : 1;
        if (barred(turn + 1)) forced |= stepBit(heading, side * turn);
      } else if (!isDiagonal(heading) && barred(3)) {
        forced |= stepBit(heading, side) | stepBit(heading, 2 * side);
      }
    }
    return forced;
  }

  std::array<std::array<uint8_t, kMaskCount>, kDirectionCount + 1> table_{};
};

}  // namespace wayfield
