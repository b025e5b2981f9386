#include "wayfield/search/grid_search.hpp"

#include <tuple>

#include "fast_paths.hpp"
#include "grid_problem.hpp"
#include "kernels/plain_astar.hpp"
#include "policy.hpp"
#include "runner.hpp"

namespace wayfield {
namespace {

using detail::GridProblem;

NodeId closestNode(const CostMap& map, const ScoreNodes& nodes, const PointTree& goals) {
  NodeId closest = kNoNode;
  std::tuple<double, Score, Cell> best{std::numeric_limits<double>::infinity(), 0, 0};
  nodes.forEach([&](NodeId id) {
    const Cell cell = cellOfState(nodes[id].state);
    const std::tuple merit{goals.squaredDistance(map, map.point(cell)), nodes[id].g, cell};
    if (merit >= best) return;
    best = merit;
    closest = id;
  });
  return closest;
}

/// Fills in the path's points from its states, with the cells that jumps passed over, and leaves the states bare cells.
void fillInPath(const GridProblem& problem, SearchResult& result) {
  for (const StateId state : result.states) {
    const Point at = problem.map->point(cellOfState(state));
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
    goals_.assign(map, query);
    result.refusal = assessment.refusal;
    result.goalsLeftOut = goals_.leftOut;
    const bool hasAim = query.closest ? !goals_.zone.empty() : !goals_.cells.empty();
    if (assessment.refusal != Refusal::None || !map.passable(query.start) || !hasAim) return nullptr;

    const AlgorithmInfo& info = infoOf(settings.algorithm);
    const Metric metric(map, query, info.successors);
    detail::EstimateSource source{&map, metric, assessment.heuristic};
    if (source.heuristic == Heuristic::Landmarks) source.landmarks = &landmarksFor(map, query);
    if (source.heuristic == Heuristic::Own) source.own = query.ownHeuristic;
    if (goals_.cells.empty()) {
      estimate_.assign(source, goals_.positions(map), false);
    } else {
      estimate_.assign(source, goals_.passable, false);
    }
    sight_.reset(map);
    problem_ = {.map = &map,
                .metric = metric,
                .kind = info.successors,
                .estimator = &estimate_,
                .goals = &goals_,
                .sight = &sight_,
                .extra = query.extra,
                .blocked = goals_.blocked.empty() ? nullptr : &goals_.blocked,
                .turnCost = Score(query.turnCost),
                .closest = query.closest};
    ScoreOptions options = optionsOf(settings, assessment, query.costLimit, query.nodeBudget);
    if (options.costLimit && (map.hasWeights() || !query.extra.empty()))
      options.costLimit = withRounding(*options.costLimit);
    // The closest cell may well be one from which the goal is beyond the limit.
    if (query.closest) options.limitByEstimate = false;

    auto* factory = info.onGrid;
    if (query.closest) planEarlyEnd(query, assessment);
    const bool isHopeless = goals_.cells.empty() || problem_.closestCells != nullptr;
    // Then there is no other end to search from.
    if (info.fromBothEnds && isHopeless) factory = detail::bestFirstOnGrid;
    if (query.turnCost > 0) factory = detail::bestFirstHashedOnGrid;
    const Needs met = needsMetBy(map, query, settings) | metIf(trace == nullptr, Needs::Untraced) |
                      metIf(goals_.cells.size() == 1 && !isHopeless, Needs::OneGoal);
    if (chooseKernel(settings.algorithm, met) == SearchKernel::PlainAStar) factory = detail::plainAStarOnGrid;
    auto& runner = runners_.get(factory, assessment.reopen);
    runner.begin(problem_, map.cell(query.start), options, trace);
    return &runner;
  }

  void conclude(const Runner& runner, SearchResult& result) override {
    const bool atGoal = result.status == SearchStatus::Found && problem_.closestCells == nullptr;
    if (problem_.closest && !atGoal && result.limit != SearchLimit::NodeBudget) {
      result.status = SearchStatus::Partial;
      PointTree goals;
      goals.assign(*problem_.map, goals_.positions(*problem_.map));
      runner.nodes().pathTo(closestNode(*problem_.map, runner.nodes(), goals), result.states);
    }

    // Summed afresh: the last node's g is stale if a node before it was reopened and is still waiting.
    for (size_t i = 1; i < result.states.size(); ++i)
      result.cost += problem_.legCost(result.states[i - 1], result.states[i]);
    fillInPath(problem_, result);
    if (atGoal) result.goal = goals_.reachedAt(*problem_.map, result.path.back());
  }

 private:
  void planEarlyEnd(const GridQuery& query, const Assessment& assessment) {
    // Under an inconsistent estimate, only the whole flood proves which way is cheapest.
    if (assessment.guarantee == Guarantee::Optimal && !assessment.consistent) return;
    // A limit bounds the search's work, and so it bounds this too: by the cells of a square that holds its reach.
    const double side = 2 * query.costLimit.value_or(HUGE_VAL) / problem_.metric.straight() + 3;
    const double effort = std::min<double>(side * side, query.nodeBudget.value_or(UINT32_MAX));
    if (!closestCells_.find(problem_, problem_.map->cell(query.start), effort)) return;
    closestCells_.expectOrder(problem_, assessment);
    problem_.closestCells = &closestCells_;
  }

  const Landmarks& landmarksFor(const CostMap& map, const GridQuery& query) {
    if (query.landmarks != nullptr) return *query.landmarks;
    landmarks_.refresh(map);
    return landmarks_;
  }

  GridProblem problem_;
  detail::Goals goals_;
  detail::ClosestCells closestCells_;
  detail::GridEstimate estimate_;
  Landmarks landmarks_;
  LineOfSight sight_;
  detail::Runners<GridProblem> runners_;
};

}  // namespace

GridSearch::GridSearch() : SearchOn(std::make_unique<GridDriver>()) {}

}  // namespace wayfield
