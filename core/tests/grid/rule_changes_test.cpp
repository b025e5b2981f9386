// A change of a game's rules reaches only the cells and the movers that it affects.
#include <gtest/gtest.h>

#include "grid/terrain_areas.hpp"
#include "support/games.hpp"

namespace wayfield::test {
namespace {

using Areas = std::vector<Rect>;

TEST(TerrainAreas, HoldEachCellOnceOrAreTheHull) {
  Random random(81);
  const std::vector terrains{Terrain::Mud, ownTerrain(3)};
  for (int round = 0; round < 200; ++round) {
    World world(Grid(random.between(1, 200), random.between(1, 12)));
    const Grid& grid = world.grid();
    for (int left = random.between(0, 8); left > 0; --left) {
      const Point at = randomPoint(random, grid);
      world.paint({at, at + Point{random.between(0, 90), 0}, random.between(1, 3), terrains[random.below(2)]});
    }
    std::vector<int> held(grid.size());
    const Areas areas = areasOf(grid, terrains, 1000);
    for (const Rect& area : areas) grid.forEachCell(area, [&](Cell cell) { ++held[cell]; });
    Rect bounds;
    forEachPoint(grid.bounds(), [&](Point at) {
      EXPECT_EQ(held[grid.cell(at)], int(grid[at] != Terrain::Plain)) << round;
      if (grid[at] != Terrain::Plain) bounds = hull(bounds, cellBounds(at));
    });
    EXPECT_EQ(areasOf(grid, terrains, 1), areas.empty() ? Areas{} : Areas{bounds}) << round;
  }
}

TEST(RuleChanges, AreReportedWhereAndToWhomTheyMatter) {
  World world(Grid(100, 100));
  GameRules rules{.terrains = {{0}}, .unitTypes = {{.costs = {{ownTerrain(0), 10}}}, {}}};
  world.setGameRules(rules);
  world.paint({{5, 5}, {5, 7}, 1, ownTerrain(0)});
  world.paint({{90, 90}, {90, 90}, 1, ownTerrain(0)});
  const auto changesFor = [&](MoverId mover) {
    World changed = world;
    changed.setGameRules(rules);
    return changed.groundChangesSince(world.groundRevision(), mover);
  };

  rules.terrains[0].colour = 1;
  EXPECT_EQ(changesFor(kNonSwimmer), Areas{});
  rules.terrains[0].cost = 10;
  EXPECT_EQ(changesFor(kNonSwimmer), (Areas{{5, 5, 1, 3}, {90, 90, 1, 1}}));
  EXPECT_EQ(changesFor(unitType(0)), Areas{});
  rules.unitTypes[1].size = 2;
  EXPECT_EQ(changesFor(unitType(0)), Areas{});
  EXPECT_EQ(changesFor(unitType(1)), std::nullopt);
  rules.portals = {{{1, 2}, {3, 4}}};
  EXPECT_EQ(changesFor(unitType(0)), (Areas{{1, 2, 1, 1}, {3, 4, 1, 1}}));
}

TEST(RuleChanges, LeaveEachCostMapAsANewOneWouldBe) {
  Random random(82);
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    World world = randomWeightedGame(random);
    const MoverId mover = randomMover(random, world);
    const CostMap& kept = world.costs(mover);
    world.setGameRules(random.percent(70) ? slightlyChanged(random, world) : randomGameRules(random, world.grid()));
    const CostMap fresh = world.makeCosts(mover);
    EXPECT_TRUE(std::ranges::equal(kept.costs(), fresh.costs())) << round;
    EXPECT_TRUE(std::ranges::equal(kept.steps(), fresh.steps())) << round;
    EXPECT_TRUE(std::ranges::equal(kept.weights(), fresh.weights())) << round;
    EXPECT_TRUE(std::ranges::equal(kept.portals(), fresh.portals())) << round;
    EXPECT_EQ(std::pair(kept.cheapest(), kept.lightestWeight()), std::pair(fresh.cheapest(), fresh.lightestWeight()));
  }
}

}  // namespace
}  // namespace wayfield::test
