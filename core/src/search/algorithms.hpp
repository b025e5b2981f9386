// The table of algorithms. The assessment, the searches, the app's menus and the command line all read it.
#pragma once

#include <string_view>

#include "grid/needs.hpp"
#include "wayfield/search/grid_search.hpp"

namespace wayfield {

namespace detail {

struct GridProblem;
struct GraphProblem;
template <class Problem>
class RunnerFor;
template <class Problem>
using RunnerFactory = std::unique_ptr<RunnerFor<Problem>>(bool reopen);

// Defined in best_first.cpp, bidirectional.cpp and depth_first.cpp.
RunnerFactory<GridProblem> bestFirstOnGrid;
RunnerFactory<GridProblem> bestFirstHashedOnGrid;
RunnerFactory<GraphProblem> bestFirstOnGraph;
RunnerFactory<GridProblem> bidirectionalOnGrid;
RunnerFactory<GraphProblem> bidirectionalOnGraph;
RunnerFactory<GridProblem> depthFirstOnGrid;
RunnerFactory<GraphProblem> depthFirstOnGraph;

}  // namespace detail

/// What an algorithm promises, given an admissible heuristic that is consistent or is run with reopening.
enum class Promise : uint8_t { None, Optimal, WithinWeight, OptimalIfStepsAreEqual };

/// Where a grid search can go from a cell.
enum class Successors : uint8_t { Steps, Jumps, AnyAngle };

/// Something that an algorithm needs of a grid search, and what it says without that.
struct Requirement {
  Needs needs;
  Refusal refusal;
  std::string_view complaint;  ///< It continues a sentence that starts with the algorithm's title.
};

/// The lines that the app lights up as a search runs.
struct Pseudocode {
  std::string_view start = "open the start";
  std::string_view take = "close the open node of lowest f";
  std::string_view stop = "  stop if it is a goal";
  std::string_view each = "  for each neighbour:";
  std::string_view unseen = "    unseen? open it";
  std::string_view open = "    open, and cheaper? update it";
  std::string_view otherwise = "    otherwise reject it";
};

struct AlgorithmInfo {
  Algorithm id;
  std::string_view name;   ///< In files, options and the API.
  std::string_view label;  ///< In menus.
  std::string_view title;  ///< At the start of a refusal.
  std::string_view idea;   ///< It continues a sentence that starts with the label.
  Pseudocode pseudocode;

  Promise promise = Promise::None;
  std::span<const Requirement> requirements;  ///< The first that is not met is the refusal.
  bool usesHeuristic = true;
  bool usesWeight = false;
  bool fromBothEnds = false;

  Priority priority = Priority::Total;
  Successors successors = Successors::Steps;
  detail::RunnerFactory<detail::GridProblem>* onGrid = detail::bestFirstOnGrid;
  detail::RunnerFactory<detail::GraphProblem>* onGraph = detail::bestFirstOnGraph;  ///< Null if it needs a grid.

  /// Whether it can run over (cell, heading), as a turn cost needs. The best-first loop can, with the hashed table.
  constexpr bool handlesTurns() const {
    return successors == Successors::Steps &&
           (onGrid == detail::bestFirstOnGrid || onGrid == detail::bestFirstHashedOnGrid);
  }
};

/// What any search along straight lines requires, and then `more`.
constexpr auto withStraightLines(std::same_as<Requirement> auto... more) {
  return std::to_array<Requirement>({
      {Needs::Squares, Refusal::Algorithm, "follows straight lines over squares, so it cannot search hexagons."},
      {Needs::NoPortals, Refusal::Algorithm, "follows straight lines, so it cannot use portals."},
      {Needs::NoArrows, Refusal::Algorithm, "needs steps to be legal both ways, and this map has one-way cells."},
      {Needs::NoWeights, Refusal::Algorithm, "needs every passable cell to cost the same, and this map has weights."},
      {Needs::NoExtra, Refusal::Algorithm,
       "needs every passable cell to cost the same, so it cannot take extra costs or blocked cells."},
      {Needs::NoWrap, Refusal::Wrap, "cannot follow a line across the edges of a map that wraps."},
      {Needs::OneCost, Refusal::MixedCosts,
       "needs every passable cell to cost the same, and this map has mixed costs."},
      more...,
  });
}

inline constexpr std::array kJumpPointNeeds = withStraightLines(
    Requirement{Needs::ShortDiagonal, Refusal::Algorithm, "needs a diagonal to cost less than two straight steps."},
    Requirement{Needs::NoClosest, Refusal::Closest, "skips most cells, so it cannot find the closest one."});
inline constexpr std::array kThetaNeeds = withStraightLines(
    Requirement{Needs::UsualDiagonal, Refusal::Algorithm,
                "measures true lengths, so it cannot follow a rule for the cost of a diagonal."},
    Requirement{Needs::Diagonals, Refusal::Moves, "moves at any angle, which moves 4 does not allow."},
    Requirement{Needs::NoCornerCutting, Refusal::Moves,
                "never touches a wall, so it cannot cut corners as moves 8-cut does."});

/// In the order of the menus.
// clang-format off
inline constexpr auto kAlgorithmTable = std::to_array<AlgorithmInfo>({
    {.id = Algorithm::AStar, .name = "astar", .label = "A*", .title = "A*",
     .idea = "seeks the cheapest way by always exploring where the cost so far plus a guess of the rest is lowest.",
     .promise = Promise::Optimal},
    {.id = Algorithm::Weighted, .name = "weighted", .label = "Weighted A*", .title = "Weighted A*",
     .idea = "trusts its guess of the rest more than it should: less work, for a way that may cost more.",
     .promise = Promise::WithinWeight, .usesWeight = true},
    {.id = Algorithm::Dijkstra, .name = "dijkstra", .label = "Dijkstra", .title = "Dijkstra's algorithm",
     .idea = "finds the cheapest way by exploring where the cost so far is lowest, blind to where the goal is.",
     .pseudocode = {.take = "close the open node of lowest g"},
     .promise = Promise::Optimal, .usesHeuristic = false},
    {.id = Algorithm::BreadthFirst, .name = "bfs", .label = "Breadth-first", .title = "Breadth-first search",
     .idea = "explores in the order of arrival. It counts steps, and is blind to what they cost.",
     .pseudocode = {.take = "close the oldest open node", .open = "    (the first way there stands)"},
     .promise = Promise::OptimalIfStepsAreEqual, .usesHeuristic = false, .priority = Priority::Arrival},
    {.id = Algorithm::DepthFirst, .name = "dfs", .label = "Depth-first", .title = "Depth-first search",
     .idea = "follows one way as far as it goes, and backs up only at a dead end. Its path can be very long.",
     .pseudocode = {.take = "close the newest open node", .each = "  for each neighbour, last first:",
                    .open = "    still open? make it the newest"},
     .usesHeuristic = false, .priority = Priority::Latest, .onGrid = detail::depthFirstOnGrid,
     .onGraph = detail::depthFirstOnGraph},
    {.id = Algorithm::Greedy, .name = "greedy", .label = "Greedy best-first", .title = "Greedy search",
     .idea = "explores whatever looks nearest to the goal, at any cost.",
     .pseudocode = {.take = "close the open node of lowest h"},
     .priority = Priority::Estimate},
    {.id = Algorithm::Bidirectional, .name = "bidirectional", .label = "Bidirectional A*", .title = "Bidirectional search",
     .idea = "searches from both ends, until no cheaper meeting can remain.",
     .pseudocode = {.start = "open the start and the goal", .take = "close one side's lowest f",
                    .stop = "  stop if no meeting is cheaper"},
     .promise = Promise::Optimal, .fromBothEnds = true, .onGrid = detail::bidirectionalOnGrid,
     .onGraph = detail::bidirectionalOnGraph},
    {.id = Algorithm::JumpPoint, .name = "jps", .label = "Jump point search", .title = "Jump point search",
     .idea = "is A* that leaps along straight lines, and stops only where a wall forces a choice.",
     .pseudocode = {.each = "  for each jump point in line:"},
     .promise = Promise::Optimal, .requirements = kJumpPointNeeds, .successors = Successors::Jumps, .onGraph = nullptr},
    {.id = Algorithm::Theta, .name = "theta", .label = "Theta*", .title = "Theta*",
     .idea = "is A* that cuts straight to any earlier point in sight, at any angle.",
     .pseudocode = {.each = "  for each neighbour, by sight:"},
     .requirements = kThetaNeeds, .successors = Successors::AnyAngle, .onGraph = nullptr},
    {.id = Algorithm::Generic, .name = "generic", .label = "A* (hashed table)", .title = "A*",
     .idea = "is the same A*, keeping its nodes as it does for any kind of state.",
     .promise = Promise::Optimal, .onGrid = detail::bestFirstHashedOnGrid},
});
// clang-format on

constexpr const AlgorithmInfo& infoOf(Algorithm algorithm) {
  return *std::find_if(kAlgorithmTable.begin(), kAlgorithmTable.end(),
                       [=](const auto& row) { return row.id == algorithm; });
}

}  // namespace wayfield
