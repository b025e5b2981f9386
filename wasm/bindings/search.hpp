#pragma once

#include "grid.hpp"
#include "wayfield/search/graph_search.hpp"
#include "wayfield/search/grid_search.hpp"
#include "wayfield/search/trace_view.hpp"

namespace wayfield::bindings {

template <>
inline constexpr std::array kNames<SearchStatus>{"running", "found", "unreachable", "blocked",
                                                 "partial", "limit", "cancelled",   "refused"};

/// One search, its trace, and the moment of it that is being looked at.
struct SearchRun {
  GridSearch onGrid;
  GraphSearch onGraph;
  bool usesGraph = false;
  Trace trace;
  Moment moment;

  Search& search() { return usesGraph ? static_cast<Search&>(onGraph) : onGrid; }
  TraceView view() const { return {trace, moment}; }
};

}  // namespace wayfield::bindings
