// What every kernel is asked, and what it answers. Each also fills in the path, which stays empty if there is none.
//
// Kernels search backwards, from all the ends at once to the start. So their estimate has one target however many
// goals there are, and an end that is far away is never expanded.
#pragma once

#include "search/landmarks.hpp"
#include "wayfield/search/detail/outcome.hpp"

namespace wayfield {

struct KernelQuery {
  Point start;                    ///< Passable.
  std::span<const Cell> ends;     ///< The passable positions at which the path may end.
  std::span<const Cell> blocked;  ///< Positions that cannot be entered. A diagonal may pass their corners.
  std::span<const float> extra;   ///< As in GridQuery.
  bool exact = false;
  const Landmarks* landmarks = nullptr;
};

struct KernelResult {
  SearchStatus status = SearchStatus::Unreachable;  ///< Limit if the kernel has left the query to the reference.
  uint32_t expanded = 0;
  double cost = 0;  ///< In tenths; 0 without a path.
};

// The kernels keep their state in registers only if all that they call is inlined. Under GCC's sanitizers, that takes
// many minutes to compile.
#if defined(__SANITIZE_ADDRESS__)
#define WAYFIELD_INLINED
#define WAYFIELD_FLATTENED
#else
#define WAYFIELD_INLINED __attribute__((always_inline))
#define WAYFIELD_FLATTENED __attribute__((flatten))
#endif

}  // namespace wayfield
