#pragma once

#include "marshal.hpp"

namespace wayfield::bindings {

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
