// Where units start, and that each of them does.
#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/liveness.hpp"

namespace wayfield::test {
namespace {

Squad runsOnce(Point at, int size) {
  return {.at = at, .size = size, .speeds = {26}, .loop = false};
}

bool allStartWhere(const Simulation& sim, const std::function<bool(Point)>& holds) {
  return std::all_of(sim.units().begin(), sim.units().end(),
                     [&](const Unit& unit) { return !unit.onMap() || holds(sim.grid().point(unit.cell)); });
}

TEST(Starting, NoUnitLacksARouteThatItsMarkerHas) {
  Random random(81);
  int routed = 0;
  for (int round = 0; round < 400; ++round) {
    const World world = randomGame(random, 16);
    Squad squad = runsOnce(randomPoint(random, world.grid()), 60);
    squad.type = unitType(random.below(3));
    Simulation sim(world, {{{randomPoint(random, world.grid())}}, {squad}});
    if (sim.route(0).empty()) continue;
    const Field& field = *sim.squadField(0).field;
    EXPECT_TRUE(allStartWhere(sim, [&](Point at) { return field.reaches(sim.grid().cell(at)); })) << round;
    ++routed;
  }
  EXPECT_GT(routed, 100);
}

TEST(Starting, ASquadStaysOnItsSideOfABridgeOrADoor) {
  for (const int length : {1, 11}) {
    for (const int width : {1, 2, 5}) {
      Grid grid(41, 21, {});
      forEachPoint({15, 0, length, 21}, [&](Point at) {
        if (at.y < 10 || at.y >= 10 + width) grid.set(at, Terrain::Water);
      });
      for (const int x : {2, 14}) {
        Simulation sim(grid, {{{{40, 10}}}, {runsOnce({x, 10}, 400)}});
        EXPECT_TRUE(allStartWhere(sim, [](Point at) { return at.x < 15; })) << length << " " << width << " " << x;
        EXPECT_LE(sim.report(0).away, 400U - 310);
        EXPECT_TRUE(runUntil(sim, 10'000, [&] { return sim.report(0).away == 0; }));
      }
    }
  }
}

TEST(Starting, ADoorInASlantingWallHoldsASquadBackToo) {
  Grid grid(30, 30, {});
  forEachPoint(grid.bounds(), [&](Point at) {
    if (at.x + at.y == 29 && (at.x < 14 || at.x > 15)) grid.set(at, Terrain::Wall);
  });
  const Simulation sim(grid, {{{{29, 29}}}, {runsOnce({13, 13}, 300)}});
  EXPECT_TRUE(allStartWhere(sim, [](Point at) { return at.x + at.y < 30; }));
  EXPECT_EQ(sim.report(0).away, 0U);
}

TEST(Starting, ASquadStaysBehindADoorInAnyLineOfHexagons) {
  for (const Moves moves : kHexMoves) {
    for (const Point normal : {Point{1, 0}, {0, 1}, {1, 1}}) {
      const Point door{20, 20};
      const auto beyond = [&](Point at) {
        return (cubeOf(moves, at).q - cubeOf(moves, door).q) * normal.x +
               (cubeOf(moves, at).r - cubeOf(moves, door).r) * normal.y;
      };
      Grid grid(40, 40, {moves});
      Point marker;
      forEachPoint(grid.bounds(), [&](Point at) {
        if (beyond(at) == 0 && cubeDistance(moves, at, door) > 1) grid.set(at, Terrain::Wall);
        if (beyond(at) == -3 && cubeDistance(moves, at, door) == 3) marker = at;
      });
      const Simulation sim(grid, {{}, {runsOnce(marker, 300)}});
      EXPECT_TRUE(allStartWhere(sim, [&](Point at) { return beyond(at) <= 0; })) << int(moves) << normal.x << normal.y;
      EXPECT_EQ(sim.report(0).away, 0U);
    }
    EXPECT_EQ(Simulation(Grid(20, 20, {moves}), {{}, {runsOnce({9, 9}, 400)}}).report(0).away, 0U);
  }
}

TEST(Starting, ASquadSpreadsAlongCorridorsAndAmongRocks) {
  const Simulation maze(drawn({"..........", ".########.", ".########.", ".........."}), {{}, {runsOnce({0, 0}, 24)}});
  EXPECT_EQ(maze.report(0).away, 0U);

  Random random(82);
  Grid rocks(60, 60, {});
  forEachPoint(rocks.bounds(), [&](Point at) {
    if (random.percent(20) && squaredLength(at - Point{30, 30}) > 25) rocks.set(at, Terrain::Wall);
  });
  EXPECT_EQ(Simulation(rocks, {{}, {runsOnce({30, 30}, 2000)}}).report(0).away, 0U);
}

TEST(Starting, ASquadIsRoundBetweenAPondAndTheMapsEdge) {
  const Grid open(36, 22, {});
  Grid pond = open;
  forEachPoint({8, 1, 5, 5}, [&](Point at) { pond.set(at, Terrain::Water); });
  const Plan plan{{}, {runsOnce({5, 11}, 100)}};
  const Simulation round(open, plan);
  const Simulation beside(pond, plan);
  EXPECT_TRUE(allStartWhere(round, [&](Point at) { return beside.unitAt(at) != kNobody; }));
}

TEST(Starting, ALargeUnitPassesOneWithNoRouteInItsOnlyRoom) {
  World world(drawn({"...", "...", "..."}));
  world.setGameRules({.unitTypes = {{3}}});
  Plan plan{{{{2, 2}}}, {runsOnce({0, 0}, 1), runsOnce({0, 0}, 2)}};
  plan.squads[0].group = 1;
  plan.squads[1].id = 1;
  plan.squads[1].type = unitType(0);
  Simulation sim(world, plan);
  run(sim, 2 * Simulation::kStartPatience + 10);
  EXPECT_EQ(sim.report(1).arrivals, 2U);
  EXPECT_EQ(sim.trades(), 2U);
}

TEST(Starting, ACrowdThatLoopsKeepsNobodyOff) {
  for (const bool trades : {true, false}) {
    for (const int size : {1, 2, 4}) {
      World world(Grid(20, 10, {}));
      world.setGameRules({.unitTypes = {{size}}});
      Plan plan{{{{19, 2}}}, {{.id = 1, .at = {0, 2}, .size = 300, .speeds = {100}}, runsOnce({0, 0}, trades ? 2 : 1)}};
      plan.squads[1].type = unitType(0);
      plan.traffic.trades = trades;
      Simulation sim(world, plan);
      const Unit& last = sim.units().back();
      // Without trades, units that have started may still jam.
      EXPECT_TRUE(runUntil(sim, 5000, [&] { return trades ? last.activity == Activity::Done : last.onMap(); }))
          << trades << " " << size;
    }
  }
}

}  // namespace
}  // namespace wayfield::test
