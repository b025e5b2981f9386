#include "wayfield/search/grid_search.hpp"

#include <tuple>

#include "grid_problem.hpp"
#include "policy.hpp"
#include "two_way_runner.hpp"

namespace wayfield {
namespace {

/// A query's goals, in the forms that a search reads.
struct Goals {
  std::vector<Point> onMap;
  std::vector<Point> passable;
  std::vector<Cell> cells;  ///< The passable ones.
  std::vector<bool> marks;  ///< The same, by cell.

  void assign(const CostMap& map, std::span<const Point> goals) {
    for (const Cell cell : cells) marks[cell] = false;
    marks.resize(map.size());
    onMap.clear();
    passable.clear();
    cells.clear();
    for (const Point goal : goals) {
      if (map.contains(goal)) onMap.push_back(goal);
      if (!map.passable(goal)) continue;
      passable.push_back(goal);
      cells.push_back(map.cell(goal));
      marks[map.cell(goal)] = true;
    }
  }
};

Successors successorsOf(Algorithm algorithm) {
  if (algorithm == Algorithm::JumpPoint) return Successors::Jumps;
  return algorithm == Algorithm::Theta ? Successors::AnyAngle : Successors::Steps;
}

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
void spellOut(const GridProblem& problem, SearchResult& result) {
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

    start_ = query.start;
    closest_ = query.closest;
    targets_.assign(targets);
    sight_.reset(map);
    problem_ = {.map = &map,
                .metric = Metric(map, query, settings.algorithm),
                .kind = successorsOf(settings.algorithm),
                .heuristic = assessment.heuristic,
                .targets = &targets_,
                .goals = &goals_.marks,
                .sight = &sight_};
    ScoreOptions options = optionsOf(settings, query.costLimit, query.nodeBudget);
    // The closest cell may well be one from which the goal is beyond the limit.
    options.limitByEstimate = assessment.admissible && !query.closest;

    if (settings.algorithm == Algorithm::Bidirectional && !goals_.cells.empty()) {
      return &twoWay_.begin(assessment.reopen, twoWayPlan(), options, trace);
    }
    if (settings.algorithm == Algorithm::Generic) {
      return &hashed_.begin(assessment.reopen, problem_, map.cell(start_), options, trace);
    }
    return &flat_.begin(assessment.reopen, problem_, map.cell(start_), options, trace);
  }

  void conclude(const Runner& runner, SearchResult& result) override {
    if (closest_ && result.status != SearchStatus::Found && result.limit != SearchLimit::NodeBudget) {
      result.status = SearchStatus::Partial;
      targets_.assign(goals_.onMap);
      runner.nodes().pathTo(closestNode(*problem_.map, runner.nodes(), targets_), result.states);
    }
    spellOut(problem_, result);

    // Summed afresh: the last node's g is stale if a node before it was reopened and is still waiting.
    Score cost = 0;
    for (size_t i = 1; i < result.states.size(); ++i) cost += problem_.legCost(result.states[i - 1], result.states[i]);
    result.cost = unitsOf(cost);
  }

 private:
  TwoWayPlan<GridProblem> twoWayPlan() {
    GridProblem backward = problem_;
    backward.kind = Successors::StepsBack;
    backwardTargets_.assign({&start_, 1});
    backward.targets = &backwardTargets_;
    const bool blind = problem_.heuristic == Heuristic::None;
    return {problem_, backward, problem_.map->cell(start_), goals_.cells, blind, closest_};
  }

  GridProblem problem_;
  Point start_;
  Goals goals_;
  PointTree targets_;
  PointTree backwardTargets_;
  LineOfSight sight_;
  bool closest_ = false;

  OneWayRunners<GridProblem, FlatTable> flat_;
  OneWayRunners<GridProblem, HashedTable> hashed_;
  TwoWayRunners<GridProblem> twoWay_;
};

}  // namespace

GridSearch::GridSearch() : SearchOn(std::make_unique<GridDriver>()) {}

}  // namespace wayfield
