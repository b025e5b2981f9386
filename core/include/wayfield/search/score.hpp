// The states and costs of the library's own searches.
#pragma once

#include <cstdint>

namespace wayfield {

/// On a grid, a Cell. Always below 2^31.
using StateId = uint32_t;

/// A cost in fixed point, so that sums and ties come out the same on every machine.
using Score = int64_t;

/// One unit of a problem's costs: a tenth on a grid, a move in the puzzle, a kilometre on the road map.
inline constexpr Score kScoreUnit = Score{1} << 24;

constexpr double unitsOf(Score score) {
  return double(score) / double(kScoreUnit);
}

}  // namespace wayfield
