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
  ExtraCosts extra;
  Landmarks landmarks;
  OwnHeuristic own;  ///< Without a function until one is set.

  HeuristicCheck check;  ///< Of `own`.
  EdgeList edges;        ///< What GraphKind::Roads searches.

  Search& search() { return usesGraph ? static_cast<Search&>(onGraph) : onGrid; }
  /// Points a query at this run's extra costs, landmarks and heuristic.
  const GridQuery& complete(GridQuery& query, const CostMap& map) {
    query.extra = extra.byPosition(map);
    query.landmarks = &landmarks;
    query.ownHeuristic = own.steps ? &own : nullptr;
    return query;
  }
  void beginOnGrid(const CostMap& map, GridQuery& query, const SearchSettings& settings, bool traced) {
    usesGraph = false;
    if (settings.heuristic == Heuristic::Landmarks) landmarks.refresh(map);
    onGrid.begin(map, complete(query, map), settings, traced ? &trace : nullptr);
  }
  TraceView view() const { return {trace, moment}; }
};

}  // namespace wayfield::bindings
