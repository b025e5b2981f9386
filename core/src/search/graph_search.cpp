#include "wayfield/search/graph_search.hpp"

#include <limits>

#include "policy.hpp"
#include "runner.hpp"

namespace wayfield {
namespace {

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
  void successors(StateId state, Visit visit) const {
    graph->forEachEdge(state, [&visit](StateId next, int cost) { visit(next, cost * kScoreUnit); });
  }
};

int cheapestEdge(const Graph& graph, StateId from, StateId to) {
  std::pair<StateId, int> edge{to, std::numeric_limits<int>::max()};
  graph.forEachEdge(from, [&edge](StateId next, int cost) {
    if (next == edge.first) edge.second = std::min(edge.second, cost);
  });
  return edge.second;
}

class GraphDriver final : public SearchDriver<Graph, GraphQuery> {
 public:
  Runner* begin(const Graph& graph, const GraphQuery& query, const SearchSettings& settings, Trace* trace,
                SearchResult& result) override {
    const Assessment assessment = assess(graph, settings);
    result.refusal = assessment.refusal;
    if (assessment.refusal != Refusal::None || std::max(query.start, query.goal) >= graph.stateCount()) return nullptr;
    if (!graph.mayConnect(query.start, query.goal)) {
      result.status = SearchStatus::Unreachable;
      return nullptr;
    }
    graph_ = &graph;
    return &runners_.begin(assessment.reopen, GraphProblem{&graph, assessment.heuristic, query.goal}, query.start,
                           optionsOf(settings, query.costLimit, query.nodeBudget), trace);
  }

  void conclude(const Runner& /*runner*/, SearchResult& result) override {
    for (size_t i = 1; i < result.states.size(); ++i) {
      result.cost += cheapestEdge(*graph_, result.states[i - 1], result.states[i]);
    }
  }

 private:
  const Graph* graph_ = nullptr;
  OneWayRunners<GraphProblem, HashedTable> runners_;
};

}  // namespace

Assessment assess(const Graph& graph, const SearchSettings& settings) {
  const Algorithm algorithm = settings.algorithm;
  const std::span<const Heuristic> offered = graph.heuristics();
  Assessment assessment;
  assessment.heuristic = heuristicInUse(settings, offered.empty() ? Heuristic::None : offered.front());
  if (algorithm == Algorithm::JumpPoint || algorithm == Algorithm::Theta || algorithm == Algorithm::Bidirectional) {
    refuse(assessment, Refusal::Algorithm, algorithm, "runs on grids only.");
  }
  if (assessment.heuristic != Heuristic::None &&
      std::find(offered.begin(), offered.end(), assessment.heuristic) == offered.end()) {
    refuse(assessment, Refusal::Heuristic, algorithm,
           "cannot use that heuristic, which is for another kind of problem.");
  }
  addGuarantee(assessment, settings, graph.uniform());
  return assessment;
}

GraphSearch::GraphSearch() : SearchOn(std::make_unique<GraphDriver>()) {}

}  // namespace wayfield
