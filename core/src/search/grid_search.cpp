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

NodeId closestNode(const CostMap& map, const ScoreNodes& nodes, std::span<const Point> goals) {
  NodeId closest = kNoNode;
  std::tuple<int, Score, Cell> best{std::numeric_limits<int>::max(), 0, 0};
  nodes.forEach([&](NodeId id) {
    const Point at = map.point(nodes[id].state);
    for (const Point goal : goals) {
      const std::tuple merit{squaredLength(map.gap(at, goal)), nodes[id].g, nodes[id].state};
      if (merit >= best) continue;
      best = merit;
      closest = id;
    }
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

}  // namespace

struct GridSearch::Scratch {
  GridProblem problem;
  Point start;
  Goals goals;
  bool closest = false;

  OneWayRunners<GridProblem, FlatTable> flat;
  OneWayRunners<GridProblem, HashedTable> hashed;
  TwoWayRunners<GridProblem> twoWay;

  TwoWayPlan<GridProblem> twoWayPlan() const {
    GridProblem backward = problem;
    backward.kind = Successors::StepsBack;
    backward.targets = {&start, 1};
    return {problem, backward, problem.map->cell(start), goals.cells, problem.heuristic == Heuristic::None, closest};
  }
};

GridSearch::GridSearch() : scratch_(std::make_unique<Scratch>()) {}
GridSearch::GridSearch(GridSearch&& other) noexcept = default;
GridSearch& GridSearch::operator=(GridSearch&& other) noexcept = default;
GridSearch::~GridSearch() = default;

void GridSearch::begin(const CostMap& map, const GridQuery& query, const SearchSettings& settings, Trace* trace) {
  Scratch& scratch = *scratch_;
  const Assessment assessment = assess(map, query, settings);
  Goals& goals = scratch.goals;
  goals.assign(map, query.goals);
  reset(settings, assessment.refusal, trace).goalsLeftOut = uint32_t(query.goals.size() - goals.passable.size());
  const std::vector<Point>& targets = goals.passable.empty() && query.closest ? goals.onMap : goals.passable;
  if (assessment.refusal != Refusal::None || !map.passable(query.start) || targets.empty()) return;

  scratch.start = query.start;
  scratch.closest = query.closest;
  scratch.problem = {.map = &map,
                     .metric = Metric(map, query, settings.algorithm),
                     .kind = successorsOf(settings.algorithm),
                     .heuristic = assessment.heuristic,
                     .targets = targets,
                     .goals = &goals.marks};
  ScoreOptions options = optionsOf(settings, query.costLimit, query.nodeBudget);
  // The closest cell may well be one from which the goal is beyond the limit.
  options.limitByEstimate = assessment.admissible && !query.closest;

  if (settings.algorithm == Algorithm::Bidirectional && !goals.cells.empty()) {
    launch(scratch.twoWay.begin(assessment.reopen, scratch.twoWayPlan(), options, trace));
  } else if (settings.algorithm == Algorithm::Generic) {
    launch(scratch.hashed.begin(assessment.reopen, scratch.problem, map.cell(query.start), options, trace));
  } else {
    launch(scratch.flat.begin(assessment.reopen, scratch.problem, map.cell(query.start), options, trace));
  }
}

void GridSearch::conclude(const Runner& runner, SearchResult& result) {
  const GridProblem& problem = scratch_->problem;
  if (scratch_->closest && result.status != SearchStatus::Found && result.limit != SearchLimit::NodeBudget) {
    result.status = SearchStatus::Partial;
    runner.nodes().pathTo(closestNode(*problem.map, runner.nodes(), scratch_->goals.onMap), result.states);
  }
  spellOut(problem, result);

  // Summed afresh: the last node's g is stale if a node before it was reopened and is still waiting.
  Score cost = 0;
  for (size_t i = 1; i < result.states.size(); ++i) cost += problem.legCost(result.states[i - 1], result.states[i]);
  result.cost = unitsOf(cost);
}

}  // namespace wayfield
