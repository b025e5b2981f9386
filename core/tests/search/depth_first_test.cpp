// Depth-first search against its recursive form. The property tests of all algorithms cover the rest.
#include <gtest/gtest.h>

#include <set>

#include "searches.hpp"
#include "wayfield/search/romania.hpp"
#include "wayfield/search/trace_view.hpp"

namespace wayfield::test {
namespace {

struct Recursion {
  const Grid& grid;
  Point goal;
  std::set<StateId> seen;
  std::vector<StateId> order;
  std::vector<StateId> path;

  bool visit(Point at) {  // NOLINT(misc-no-recursion)
    if (!seen.insert(grid.cell(at)).second) return false;
    order.push_back(grid.cell(at));
    path.push_back(grid.cell(at));
    if (at == goal) return true;
    for (const Point way : kOffsets) {
      if (Oracle(grid, kNonSwimmer).step(at.x, at.y, way.x, way.y) && visit(grid.point(*grid.find(at + way))))
        return true;
    }
    path.pop_back();
    return false;
  }
};

TEST(DepthFirst, LikeBreadthFirstNeverClaimsToReopen) {
  const CostMap map(Grid(4, 4), costTable(kNonSwimmer));
  for (const Algorithm algorithm : {Algorithm::DepthFirst, Algorithm::BreadthFirst}) {
    EXPECT_FALSE(assess(map, {{0, 0}, {{3, 3}}}, {.algorithm = algorithm, .reopen = true}).reopen);
  }
}

TEST(DepthFirst, VisitsCellsInTheOrderOfTheRecursiveForm) {
  Random random(74);
  GridSearch search;
  Trace trace;
  for (int round = 0; round < 500 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Grid grid = randomSearchGrid(random, 16);
    const CostMap map(grid, costTable(kNonSwimmer));
    const GridQuery query{randomPoint(random, grid), {randomPoint(random, grid)}};
    if (!map.passable(query.start) || !map.passable(query.goals[0])) continue;
    Recursion recursion{grid, query.goals[0]};
    recursion.visit(query.start);

    EXPECT_EQ(search.run(map, query, {Algorithm::DepthFirst}, &trace).states, recursion.path);
    std::vector<StateId> order;
    for (uint32_t n = 1; n <= trace.expansions(); ++n) order.push_back(TraceView(trace, {n}).current()->state);
    EXPECT_EQ(order, recursion.order);
  }
}

TEST(DepthFirst, TakesTheFirstRoadAtEachCityAndPromisesNothing) {
  const Romania roads;
  const auto city = [](const char* name) { return *Romania::stateOf(name); };
  GraphSearch search;
  const SearchResult& result = search.run(roads, {city("Arad"), city("Bucharest")}, {Algorithm::DepthFirst});
  EXPECT_EQ(result.states, (std::vector{city("Arad"), city("Sibiu"), city("Fagaras"), city("Bucharest")}));
  EXPECT_EQ(result.cost, 450);
  EXPECT_EQ(assess(roads, {Algorithm::DepthFirst}).guarantee, Guarantee::None);
}

}  // namespace
}  // namespace wayfield::test
