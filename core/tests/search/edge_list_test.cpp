#include "wayfield/search/edge_list.hpp"

#include <gtest/gtest.h>

#include "wayfield/search/heuristic_check.hpp"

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

TEST(HeuristicCheck, FindsWhereManhattanOverestimatesDiagonals) {
  const CostMap map(Lattice(3, 3, {}), [](Cell) { return kPlainCost; });
  OwnHeuristic own{[](const HeuristicInputs& inputs) { return inputs.gap.x + inputs.gap.y; }};
  const HeuristicCheck check = checkHeuristic(map, {.start = {2, 2}, .goals = {{0, 0}}}, Algorithm::AStar, own);
  EXPECT_FALSE(own.admissible);
  EXPECT_EQ(check.overestimated, 4U);
  EXPECT_EQ(check.worstCell.h, 40);
  EXPECT_EQ(check.worstCell.cost, 28);
}

}  // namespace
}  // namespace wayfield
