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

  bool isGoal(StateId state) const { return state == goal; }
  Score estimate(StateId state) const {
    return heuristic == Heuristic::None ? 0 : graph->estimate(heuristic, state, goal) * kScoreUnit;
  }
  template <class Visit>
  void forEachStep(StateId state, Visit visit) const {
    graph->forEachEdge(state, [&visit](StateId next, int cost) { visit(next, cost * kScoreUnit); });
  }
  template <class Visit>
  void successors(StateId state, Visit visit) const {
    forEachStep(state, visit);
  }
};

}  // namespace wayfield::detail
