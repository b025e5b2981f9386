// A graph as a problem for the search loop.
#pragma once

#include "wayfield/search/graph_search.hpp"

namespace wayfield::detail {

struct GraphProblem {
  using State = StateId;
  using Distance = Score;

  const Graph* graph = nullptr;
  Heuristic heuristic = Heuristic::None;
  StateId goal = 0;
  bool backward = false;  ///< It follows edges from their ends to their starts, and no state is a goal.

  bool isGoal(StateId state) const { return !backward && state == goal; }
  Score estimate(StateId state) const {
    return heuristic == Heuristic::None ? 0 : graph->estimate(heuristic, state, goal) * kScoreUnit;
  }
  template <class Visit>
  void forEachStep(StateId state, Visit visit) const {
    const Graph::Visit step = [&visit](StateId next, int cost) { visit(next, cost * kScoreUnit); };
    backward ? graph->forEachEdgeInto(state, step) : graph->forEachEdge(state, step);
  }
  template <class Visit>
  void successors(StateId state, Visit visit) const {
    forEachStep(state, visit);
  }
};

}  // namespace wayfield::detail
