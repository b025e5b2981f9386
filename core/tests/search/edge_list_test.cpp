#include "wayfield/search/edge_list.hpp"

#include <gtest/gtest.h>

#include "searches.hpp"
#include "wayfield/search/heuristic_check.hpp"
#include "wayfield/search/trace_view.hpp"

namespace wayfield {
namespace {

TEST(EdgeList, NamesItsFaultsAndReopensToStayOptimal) {
  const EdgeList graph({{0, 1, 10}, {0, 2, 25}, {1, 2, 5}, {2, 3, 30}, {2, 3, 90}}, {30, 35, 10, 0}, 3, 10);
  EXPECT_TRUE(graph.admissible());
  ASSERT_EQ(graph.faults().inconsistent.size(), 1U);
  EXPECT_EQ(graph.faults().inconsistent[0].from, 1U);

  GraphSearch search;
  for (const Algorithm algorithm : {Algorithm::AStar, Algorithm::Bidirectional}) {
    EXPECT_EQ(search.run(graph, {0, 3}, {algorithm}).cost, 4.5);
    EXPECT_EQ(search.run(graph, {3, 0}, {algorithm}).status, SearchStatus::Unreachable);
  }
  EXPECT_EQ(search.run(graph, {0, 3}, {.reopen = false}).cost, 5.5);
}

TEST(EdgeList, PromisesTheCheapestCostOnlyWithoutBadEstimates) {
  const EdgeList graph({{0, 1, 1}, {1, 2, 3}, {0, 2, 5}}, {0, 6, 0, 0}, 2);
  EXPECT_EQ(GraphSearch().run(graph, {0, 2}).cost, 5);
  EXPECT_EQ(assess(graph, {}).guarantee, Guarantee::None);
  EXPECT_EQ(GraphSearch().run(graph, {0, 2}, {.heuristic = Heuristic::None}).cost, 4);
  EXPECT_EQ(assess(graph, {.heuristic = Heuristic::None}).guarantee, Guarantee::Optimal);
  EXPECT_EQ(GraphSearch().run(graph, {.start = 0, .goal = 2, .costLimit = 4}).cost, 4);
}

TEST(EdgeList, TheAlphabetCanBreakTiesBeforeTheEstimate) {
  const EdgeList graph({{0, 1, 1}, {0, 2, 2}, {1, 3, 2}, {2, 3, 1}}, {3, 2, 1, 0}, 3);
  const auto order = [&](TieBreak tieBreak) {
    Trace trace;
    GraphSearch().run(graph, {0, 3}, {.tieBreak = tieBreak}, &trace);
    return trace.expandedStates();
  };
  EXPECT_EQ(order(TieBreak::LowestH), (std::vector<StateId>{0, 2, 3}));
  EXPECT_EQ(order(TieBreak::LowestState), (std::vector<StateId>{0, 1, 2, 3}));
}

TEST(EdgeList, SeveralGoalsAgreeWithRelaxingEveryEdge) {
  Random random(5);
  GraphSearch search;
  for (int round = 0; round < 400; ++round) {
    const uint32_t count = 2 + random.below(10);
    std::vector<Edge> edges(random.below(3 * count));
    for (Edge& edge : edges) edge = {random.below(count), random.below(count), random.between(0, 9)};
    const GraphQuery query{.start = random.below(count),
                           .goal = random.below(count),
                           .otherGoals = {random.below(count), random.below(count)}};
    std::vector<double> rest(count, INFINITY);
    rest[query.goal] = rest[query.otherGoals[0]] = rest[query.otherGoals[1]] = 0;
    const std::vector<double> atGoals = rest;
    for (uint32_t pass = 0; pass < count; ++pass) {
      for (const Edge& edge : edges) rest[edge.from] = std::min(rest[edge.from], edge.cost + rest[edge.to]);
    }
    std::vector<uint32_t> estimates(count);
    for (StateId state = 0; state < count; ++state)
      estimates[state] = random.below(uint32_t(std::min(rest[state], 99.0)) + 1);

    const EdgeList graph(edges, estimates, query.goal, 1, query.otherGoals);
    ASSERT_TRUE(graph.admissible());
    for (const Algorithm algorithm : test::kAlgorithms) {
      const SearchResult& result = search.run(graph, query, {algorithm});
      if (result.status == SearchStatus::Refused) continue;
      ASSERT_EQ(result.status == SearchStatus::Found, rest[query.start] != INFINITY) << "round " << round;
      if (result.status != SearchStatus::Found) continue;
      EXPECT_EQ(atGoals[result.states.back()], 0);
      const bool optimal = assess(graph, {algorithm}).guarantee == Guarantee::Optimal;
      EXPECT_TRUE(!optimal || result.cost == rest[query.start]) << "round " << round;
    }
  }
}

TEST(OwnHeuristic, NoDefaultExpandsACellMoreThanAFewTimes) {
  Random random(9);
  const int side = 120;
  const Point goal{side - 1, side / 2};
  const Lattice lattice(side, side, {});
  const CostMap map(
      lattice, [&](Cell cell) { return uint8_t(lattice.point(cell).x == side - 3 ? 90 : 10 + random.below(3) * 5); });
  const double cheapest = GridSearch().run(map, {{0, 0}, {goal}}).cost;
  const auto farthest = [](const HeuristicInputs& inputs) { return std::max(inputs.gap.x, inputs.gap.y); };
  const auto erratic = [&](const HeuristicInputs& inputs) {
    return double(scramble(map.cell(inputs.at)) % 2) * farthest(inputs);
  };
  const OwnHeuristic admissible{erratic, true};
  // It leads away from the goal, and so over the whole map.
  const OwnHeuristic misleading{[&](const HeuristicInputs& inputs) { return 5 * (side - farthest(inputs)); }};

  GridSearch search;
  for (const OwnHeuristic* own : {&admissible, &misleading}) {
    const GridQuery query{.start = {0, 0}, .goals = {goal}, .ownHeuristic = own};
    for (const Algorithm algorithm :
         {Algorithm::Weighted, Algorithm::Greedy, Algorithm::Bidirectional, Algorithm::AStar}) {
      EXPECT_LT(search.run(map, query, {algorithm, Heuristic::Own, 5}).counts.expanded, 5 * map.size());
    }
    EXPECT_EQ(search.result().cost, cheapest);
  }

  const GridQuery query{.start = {side - 2, 0}, .goals = {goal}, .ownHeuristic = &misleading};
  search.begin(map, query, {.heuristic = Heuristic::Own, .reopen = true});
  EXPECT_EQ(search.advance(5 * side * side), SearchStatus::Running);
  Trace trace;
  search.run(map, query, {.heuristic = Heuristic::Own}, &trace);
  const std::vector<StateId> order = trace.expandedStates();
  for (uint32_t step = 1; step < order.size(); step += 997) {
    ASSERT_EQ(TraceView(trace, {step}).openList(1, Side::Forward)[0].state, order[step]);
  }
}

TEST(HeuristicCheck, FindsWhereManhattanOverestimatesDiagonals) {
  const CostMap map(Lattice(3, 3, {}), [](Cell) { return uint8_t{kPlainCost}; });
  OwnHeuristic own{[](const HeuristicInputs& inputs) { return inputs.gap.x + inputs.gap.y; }};
  const HeuristicCheck check = checkHeuristic(map, {.start = {2, 2}, .goals = {{0, 0}}}, Algorithm::AStar, own);
  EXPECT_FALSE(own.admissible);
  EXPECT_EQ(check.overestimated, 4U);
  EXPECT_EQ(check.worstCell.h, 40);
  EXPECT_EQ(check.worstCell.cost, 28);
}

}  // namespace
}  // namespace wayfield
