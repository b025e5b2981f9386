#include <gtest/gtest.h>

#include "grid/nearest.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"
#include "wayfield/grid/world.hpp"

namespace wayfield::test {
namespace {

TEST(SwimClass, IsTheNearestWaterCostAndTheLowerOnATie) {
  EXPECT_EQ(swimClassOf(16, 0), SwimClass{0});
  EXPECT_EQ(swimClassOf(16, 30), SwimClass{1});
  EXPECT_EQ(swimClassOf(18, 30), SwimClass{1});  // 6 lies between 5 and 7.
  EXPECT_EQ(swimClassOf(13, 20), SwimClass{2});  // 6.5 rounds to 7 first.
  EXPECT_EQ(swimClassOf(30, 30), SwimClass{3});
  EXPECT_EQ(swimClassOf(26, 20), SwimClass{4});
  EXPECT_EQ(swimClassOf(16, 10), SwimClass{4});
  EXPECT_EQ(swimClassOf(25, 10), SwimClass{5});  // 25 lies between 20 and 30.
  EXPECT_EQ(swimClassOf(100, 1), SwimClass{6});
}

TEST(CostMap, AgreesWithTheRulesAfterAnyEdits) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    World world(randomGrid(random, 20));
    const SwimClass swim = randomClass(random);
    const CostMap& map = world.costs(swim);
    for (int edit = 0; edit < 4; ++edit) {
      world.paint({randomPoint(random, map), randomPoint(random, map), random.between(1, 4),
                   Terrain(random.below(kTerrainCount))});
      if (random.percent(20)) world.setRules(randomRules(random, world.grid().width(), world.grid().height(), 50));
    }

    const Oracle oracle(world.grid(), swim);
    forEachPoint(map.bounds(), [&](Point at) {
      for (int i = 0; i < kDirectionCount; ++i) {
        const auto way = Direction(i);
        const auto expected = oracle.step(at.x, at.y, offsetOf(way).x, offsetOf(way).y);
        ASSERT_EQ(map.canStep(map.cell(at), way), expected.has_value()) << "round " << round;
        if (!expected) continue;
        ASSERT_EQ(map.stepCost(map.neighbour(map.cell(at), way), way), *expected);
      }
    });
    const CostMap fresh(world.grid(), costTable(swim));
    EXPECT_EQ(map.cheapest(), fresh.cheapest());
    EXPECT_EQ(map.uniform(), fresh.uniform());
    EXPECT_EQ(map.branching(), fresh.branching());
  }
}

TEST(CostMap, KnowsTheCheapestTerrainPresent) {
  const Grid grid = drawn({"3~#"});
  EXPECT_EQ(CostMap(grid, costTable(kNonSwimmer)).cheapest(), 30U);
  EXPECT_TRUE(CostMap(grid, costTable(kNonSwimmer)).uniform());
  EXPECT_EQ(CostMap(grid, costTable(SwimClass{2})).cheapest(), 7U);
  EXPECT_FALSE(CostMap(grid, costTable(SwimClass{2})).uniform());
}

TEST(World, AThinSlantedStrokeStopsUnitsThatCutCorners) {
  World world(Grid(12, 9, {Moves::EightCut, false}));
  EXPECT_EQ(world.paint({{-3, -2}, {14, 11}, 1, Terrain::Wall}), (Rect{0, 0, 12, 9}));
  const Cell topRight = 11;
  EXPECT_EQ(Oracle(world.grid(), kNonSwimmer).solve({{topRight}})[world.grid().cell({0, 8})], kNoRoute);
}

TEST(World, ReportsOnlyWhatAnEditChanged) {
  World world(drawn({"....", ".#..", "...~"}));
  const World::Revision before = world.revision();
  EXPECT_TRUE(world.paint({{1, 1}, {1, 1}, 1, Terrain::Wall}).empty());
  EXPECT_EQ(world.revision(), before);
  EXPECT_EQ(world.assign(drawn({"..=.", ".#.2", "...~"}).cells()), (Rect{2, 0, 2, 2}));
  EXPECT_EQ(world.flatten(kNonSwimmer), (Rect{2, 0, 2, 2}));
  EXPECT_EQ(world.copy({2, 1, 2, 2}), (std::vector{Terrain::Plain, Terrain::Plain, Terrain::Plain, Terrain::Water}));
}

TEST(NearestCell, MatchesALookAtEveryCell) {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Grid grid = randomGrid(random, 16);
    const Point centre = randomPoint(random, grid);
    const auto fits = [&](Cell cell) { return grid[cell] == Terrain::Water; };
    const auto distance = [&](Cell cell) { return grid.squaredDistance(grid.point(cell), centre); };
    std::optional<Cell> expected;
    for (Cell cell = 0; cell < grid.size(); ++cell) {
      if (fits(cell) && (!expected || distance(cell) < distance(*expected))) expected = cell;
    }
    int64_t effort = 1'000'000;
    ASSERT_EQ(nearestCell(grid, centre, fits, effort), expected) << "round " << round;
  }
}

}  // namespace
}  // namespace wayfield::test
