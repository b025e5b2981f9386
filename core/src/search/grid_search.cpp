#include "wayfield/search/grid_search.hpp"

#include <tuple>

#include "grid_problem.hpp"
#include "policy.hpp"
#include "runner.hpp"

namespace wayfield {
namespace {

using detail::GridProblem;

NodeId closestNode(const CostMap& map, const ScoreNodes& nodes, const PointTree& goals) {
  NodeId closest = kNoNode;
  std::tuple<int64_t, Score, Cell> best{std::numeric_limits<int64_t>::max(), 0, 0};
  nodes.forEach([&](NodeId id) {
    const Cell cell = nodes[id].state;
    const std::tuple merit{goals.nearest(map, map.point(cell), squaredLength), nodes[id].g, cell};
    if (merit >= best) return;
    best = merit;
    closest = id;
  });
  return closest;
}

/// Fills in the path's points from its states, and the cells that jumps passed over.
void fillInPath(const GridProblem& problem, SearchResult& result) {
  for (const Cell cell : result.states) {
    const Point at = problem.map->point(cell);
    if (problem.kind == Successors::Jumps && !result.path.empty()) {
      const Point step = unitStep(result.path.back(), at);
      while (result.path.back() + step != at) result.path.push_back(result.path.back() + step);
    }
    result.path.push_back(at);
  }
  result.states.clear();
  for (const Point at : result.path) result.states.push_back(problem.map->cell(at));
}

class GridDriver final : public SearchDriver<CostMap, GridQuery> {
 public:
  Runner* begin(const CostMap& map, const GridQuery& query, const SearchSettings& settings, Trace* trace,
                SearchResult& result) override {
    const Assessment assessment = assess(map, query, settings);
    goals_.assign(map, query.goals);
    result.refusal = assessment.refusal;
    result.goalsLeftOut = uint32_t(query.goals.size() - goals_.passable.size());
    const std::vector<Point>& targets = goals_.passable.empty() && query.closest ? goals_.onMap : goals_.passable;
    if (assessment.refusal != Refusal::None || !map.passable(query.start) || targets.empty()) return nullptr;

    const AlgorithmInfo& info = infoOf(settings.algorithm);
    targets_.assign(targets);
    sight_.reset(map);
    problem_ = {.map = &map,
                .metric = Metric(map, query, info.successors),
                .kind = info.successors,
                .heuristic = assessment.heuristic,
                .targets = &targets_,
                .goals = &goals_,
                .sight = &sight_,
                .closest = query.closest};
    ScoreOptions options = optionsOf(settings, query.costLimit, query.nodeBudget);
    // The closest cell may well be one from which the goal is beyond the limit.
    options.limitByEstimate = assessment.admissible && !query.closest;

    // With every goal in a wall, there is no other end to search from.
    const bool oneEnd = info.fromBothEnds && goals_.cells.empty();
    auto& runner = runners_.get(oneEnd ? detail::bestFirstOnGrid : info.onGrid, assessment.reopen);
    runner.begin(problem_, map.cell(query.start), options, trace);
    return &runner;
  }

  void conclude(const Runner& runner, SearchResult& result) override {
    if (problem_.closest && result.status != SearchStatus::Found && result.limit != SearchLimit::NodeBudget) {
      result.status = SearchStatus::Partial;
      targets_.assign(goals_.onMap);
      runner.nodes().pathTo(closestNode(*problem_.map, runner.nodes(), targets_), result.states);
    }
    fillInPath(problem_, result);

    // Summed afresh: the last node's g is stale if a node before it was reopened and is still waiting.
    Score cost = 0;
    for (size_t i = 1; i < result.states.size(); ++i) cost += problem_.legCost(result.states[i - 1], result.states[i]);
    result.cost = unitsOf(cost);
  }

 private:
  GridProblem problem_;
  detail::Goals goals_;
  PointTree targets_;
  LineOfSight sight_;
  detail::Runners<GridProblem> runners_;
};

}  // namespace

GridSearch::GridSearch() : SearchOn(std::make_unique<GridDriver>()) {}

}  // namespace wayfield
