// How a kernel works in slices.
#pragma once

#include <cstdint>

namespace wayfield {

/// What a kernel may still do before it pauses, in cells. A whole build takes about kEffortPerCell for each.
using Effort = int64_t;
inline constexpr Effort kEffortPerCell = 3;

enum class KernelOutcome : uint8_t {
  Paused,
  Done,
  TooFar,  ///< The field does not fit in 16 bits.
  NoMaze,  ///< The map does not suit the maze kernel after all.
};

}  // namespace wayfield
