#include <gtest/gtest.h>

#include <set>

#include "support/grids.hpp"
#include "support/oracle.hpp"
#include "support/runs.hpp"
#include "wayfield/sim/simulation.hpp"

namespace wayfield::test {
namespace {

Squad once(int id, Point at, int size, int group = 0, Speeds speeds = {}) {
  return {id, at, size, speeds, group, false};
}

Tick ticksToArrive(const Grid& grid, Point from, Point to, Speeds speeds, TrafficRules traffic = {}) {
  Simulation sim(grid, {{{to}}, {once(0, from, 1, 0, speeds)}, traffic});
  while (sim.arrivals() == 0 && sim.tick() < 100'000) sim.step();
  return sim.report(0).clearedAt.value_or(0);
}

void expectLegalPlaces(const Simulation& sim) {
  std::set<Cell> taken;
  for (const Unit& unit : sim.units()) {
    if (!unit.onMap()) continue;
    ASSERT_TRUE(taken.insert(unit.cell).second) << "two units on one cell";
    ASSERT_NE(costTable(unit.mover)[sim.grid()[unit.cell]], 0) << "a unit on an obstacle";
  }
}

/// Squads of several classes that cross each other on their way to two groups of goals.
Plan crossing(Random& random, const Grid& grid, int size) {
  Plan plan{{{randomPoint(random, grid), 0}, {randomPoint(random, grid), 1}}};
  for (int id = 0; id < 3; ++id) {
    plan.squads.push_back({id, randomPoint(random, grid), size, {26, 10 * random.between(0, 2)}, id % 2});
  }
  return plan;
}

TEST(Squads, RememberingWhoStandsInAQueueChangesNothing) {
  Random random(14);
  uint32_t trades = 0;
  for (int round = 0; round < 35; ++round) {
    const Grid grid = randomGrid(random, 24);
    Simulation remembering(grid, crossing(random, grid, int(grid.size() / 5 + 1)));
    Simulation forgetful = remembering;
    for (int tick = 0; tick < 200; ++tick) {
      const Point at = randomPoint(random, grid);
      const Stroke dab{at, at, 2, Terrain(random.below(3))};
      for (Simulation* sim : {&remembering, &forgetful}) {
        if (tick % 50 == 49) sim->paint(dab);
        sim->step();
      }
      forgetful.setPlan(forgetful.plan());
      ASSERT_EQ(remembering.checksum(), forgetful.checksum()) << "round " << round << ", tick " << tick;
    }
    trades += remembering.trades();
  }
  EXPECT_GT(trades, 500U);
}

/// One tick, in which units that arrive leave the map.
void march(Crowd& crowd, const std::function<FieldView(UnitId)>& fieldOfUnit) {
  for (size_t index = 0; index < crowd.units().size(); ++index) {
    const auto id = UnitId(index);
    Unit& unit = crowd.units()[id];
    if (!unit.onMap() || (unit.activity == Activity::Moving && !unit.pace.advance())) continue;
    if (fieldOfUnit(id).cost(unit.cell) == 0) {
      crowd.withdraw(id, Activity::Done);
    } else {
      crowd.steer(id, fieldOfUnit(id));
    }
  }
  crowd.settleStandoffs(fieldOfUnit);
}

std::vector<std::tuple<Cell, Activity, int>> placesOf(const Crowd& crowd) {
  std::vector<std::tuple<Cell, Activity, int>> places;
  for (const Unit& unit : crowd.units()) places.emplace_back(unit.cell, unit.activity, unit.stalled);
  return places;
}

TEST(Crowd, MarchersMoveAsUnitsThatJoinNoQueue) {
  Random random(16);
  uint32_t trades = 0;
  for (int round = 0; round < 25; ++round) {
    const Grid grid = randomGrid(random, 24);
    Simulation start(grid, crossing(random, grid, int(grid.size() / 5 + 1)));
    const auto fieldOfUnit = [&](UnitId id) { return start.squadField(start.units()[id].squad); };
    const auto crowdOf = [&](Role role) {
      std::vector<Unit> units(start.units().begin(), start.units().end());
      for (Unit& unit : units) unit.role = role;
      Crowd crowd(grid, 1);
      crowd.setUnits(units);
      return crowd;
    };
    Crowd queueing = crowdOf(Role::Marcher);
    Crowd plain = crowdOf(Role::Worker);
    for (int tick = 0; tick < 200; ++tick) {
      for (Crowd* crowd : {&queueing, &plain}) march(*crowd, fieldOfUnit);
      ASSERT_EQ(placesOf(queueing), placesOf(plain)) << "round " << round << ", tick " << tick;
    }
    trades += queueing.trades();
  }
  EXPECT_GT(trades, 500U);
}

TEST(Squads, PreparingFieldsInSlicesChangesNothingWhateverCancelsIt) {
  Random random(15);
  int cancelled = 0;
  for (int round = 0; round < 40; ++round) {
    const Grid grid = randomGrid(random);
    Simulation plain(grid, crossing(random, grid, 5));
    Simulation sliced = plain;
    for (int edit = 0; edit < 12; ++edit) {
      for (uint32_t slices = random.below(12); slices > 0; --slices)
        sliced.prepare(60, FieldKey{.mover = SwimClass{6}});
      cancelled += int(sliced.prepare(1) < 1);
      Plan plan = plain.plan();
      if (random.percent(50)) plan.goals[0].at = randomPoint(random, grid);
      const Stroke stroke{randomPoint(random, grid), randomPoint(random, grid), 1, Terrain(random.below(3))};
      const bool paints = random.percent(60);
      const Tick ticks = 10 * random.below(2);
      for (Simulation* sim : {&plain, &sliced}) {
        sim->setPlan(plan);
        if (paints) sim->paint(stroke);
        run(*sim, ticks);
      }
    }
    while (sliced.prepare(60) < 1) continue;
    for (size_t squad = 0; squad < 3; ++squad)
      EXPECT_TRUE(*sliced.squadField(squad).field == *plain.squadField(squad).field);
    ASSERT_EQ(sliced.checksum(), plain.checksum()) << "round " << round;
  }
  EXPECT_GT(cancelled, 50);
}

TEST(Squads, PreparingToLookNeverCancelsPreparingToStep) {
  const Plan plan{{{{0, 0}}}, {once(0, {99, 99}, 1), once(1, {99, 0}, 1, 0, {26, 10})}};
  const auto slicesFor = [&](std::optional<FieldKey> first, FieldKey second) {
    Simulation sim(Grid(100, 100), plan);
    int slices = 1;
    while (slices < 1000 && sim.prepare(500, slices % 2 == 1 ? first : second) < 1) ++slices;
    return slices;
  };
  const FieldKey shown = fieldOf(plan.squads[1]);
  EXPECT_EQ(slicesFor(std::nullopt, shown), slicesFor(shown, shown));
}

TEST(LoneUnit, WalksARouteThatCostsTheFieldsValueInTheTimeThatItPredicts) {
  Random random(11);
  int timed = 0;
  for (int round = 0; round < 300; ++round) {
    const Grid grid = randomGrid(random);
    const Speeds speeds{std::array{16, 21, 26, 30}[random.below(4)], 10 * random.between(0, 3)};
    Simulation sim(grid, {{{randomPoint(random, grid)}}, {once(0, randomPoint(random, grid), 1, 0, speeds)}});
    const Unit& unit = sim.units()[0];
    if (sim.route(0).empty()) continue;

    const Cost cost = sim.squadField(0).cost(unit.cell);
    std::vector<Point> walked{grid.point(unit.cell)};
    while (sim.arrivals() == 0) {
      sim.step();
      if (grid.point(unit.cell) != walked.back()) walked.push_back(grid.point(unit.cell));
    }
    ASSERT_EQ(Oracle(grid, unit.mover).walk(walked), cost) << "round " << round;

    const double predicted = cost * 25.6 / speeds.walk;
    const bool swam = std::any_of(walked.begin(), walked.end(), [&](Point at) { return grid[at] == Terrain::Water; });
    if (swam || predicted < 110) continue;  // In a short trip, rounding up to a whole tick is itself over 1%.
    EXPECT_NEAR(sim.tick(), predicted, 0.02 * predicted) << "round " << round;
    ++timed;
  }
  EXPECT_GT(timed, 50);
}

TEST(LoneUnit, SwimsAtItsOwnSpeedNotItsClasss) {
  EXPECT_EQ(ticksToArrive(drawn({".~~~~~~~~~~"}), {0, 0}, {10, 0}, {16, 10}), 256U);
}

TEST(LoneUnit, TakesRootTwoAsLongOnDiagonalsUnlessThatIsSwitchedOff) {
  const Grid grid(101, 101);
  EXPECT_EQ(ticksToArrive(grid, {0, 0}, {100, 100}, {16, 0}), 2263U);
  EXPECT_EQ(ticksToArrive(grid, {0, 0}, {100, 100}, {16, 0}, {.diagonalTiming = false}), 1600U);
}

Plan headOn(bool loop, bool trades) {
  Plan plan{{{{19, 2}, 0}, {{0, 2}, 1}}, {once(0, {1, 2}, 14, 0), once(1, {18, 2}, 14, 1)}, {.trades = trades}};
  for (Squad& squad : plan.squads) squad.loop = loop;
  return plan;
}

Grid corridor() {
  const std::string side = "....############....";
  return drawn({side, side, "....................", side, side});
}

TEST(Crowds, MeetingHeadOnInACorridorBothGetThrough) {
  Simulation sim(corridor(), headOn(false, true));
  run(sim, 3000);
  EXPECT_EQ(sim.arrivals(), 28U);
  EXPECT_TRUE(sim.report(0).clearedAt && sim.report(1).clearedAt);
  EXPECT_GT(sim.trades(), 0U);
}

TEST(Crowds, ThatLoopThroughACorridorBothKeepArriving) {
  Simulation sim(corridor(), headOn(true, true));
  run(sim, 5000);
  const std::array before{sim.report(0).arrivals, sim.report(1).arrivals};
  run(sim, 3000);
  EXPECT_GT(sim.report(0).arrivals, before[0] + 14);
  EXPECT_GT(sim.report(1).arrivals, before[1] + 14);
}

TEST(Crowds, JamWithoutTrades) {
  Simulation sim(corridor(), headOn(false, false));
  run(sim, 3000);
  EXPECT_EQ(sim.arrivals(), 0U);
  EXPECT_EQ(sim.trades(), 0U);
}

TEST(Crowds, WaitingInARingAllStepAtOnce) {
  const std::vector<Point> ring{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  Plan plan;
  for (int i = 0; i < 4; ++i) {
    plan.squads.push_back(once(i, ring[size_t(i)], 1, i));
    plan.goals.push_back({ring[size_t(i + 1) % 4], i});
  }
  Simulation sim(Grid(2, 2, {Moves::Four, false}), plan);
  run(sim, 40);
  EXPECT_EQ(sim.arrivals(), 4U);
  EXPECT_EQ(sim.trades(), 1U);
}

TEST(Crowds, GetPastAWalkerWithNoRouteOnTheShore) {
  Simulation sim(drawn({".~~.."}), {{{{4, 0}}}, {once(0, {0, 0}, 1, 0, {16, 20}), once(1, {3, 0}, 1, 1)}});
  run(sim, 200);
  EXPECT_EQ(sim.report(0).arrivals, 1U);
  EXPECT_EQ(sim.report(1).noRoute, 1U);
}

Plan randomPlan(Random& random, const Grid& grid) {
  Plan plan{.seed = random.below(1000)};
  for (int i = random.between(2, 5); i > 0; --i) {
    const Speeds speeds{random.between(16, 30), 10 * random.between(0, 3)};
    plan.squads.push_back(once(i, randomPoint(random, grid), random.between(1, 40), i, speeds));
    if (random.percent(90)) plan.goals.push_back({randomPoint(random, grid), i});
  }
  return plan;
}

TEST(Crowds, NeverStayGridlocked) {
  Random random(12);
  for (int round = 0; round < 250; ++round) {
    const Grid grid = randomGrid(random, 14);
    Simulation sim(grid, randomPlan(random, grid));
    const auto underWay = [](const Unit& unit) { return unit.onMap() && unit.activity != Activity::NoRoute; };
    while (std::any_of(sim.units().begin(), sim.units().end(), underWay)) {
      run(sim, 50);
      ASSERT_NO_FATAL_FAILURE(expectLegalPlaces(sim));
      ASSERT_LT(sim.tick(), 60'000U) << "round " << round;
    }
  }
}

TEST(Simulation, GivesOneChecksumUnderEditsWhateverIsLookedAt) {
  Random random(13);
  for (int round = 0; round < 40; ++round) {
    World world(randomGrid(random, 24));
    const Plan plan = randomPlan(random, world.grid());
    Simulation plain(world.grid(), plan);
    Simulation watched(world.grid(), plan);
    for (int tick = 0; tick < 200; ++tick) {
      if (random.percent(5)) {
        const Point at = randomPoint(random, world.grid());
        world.paint({at, at, random.between(1, 6), Terrain(random.below(4))});
        for (Simulation* sim : {&plain, &watched}) sim->setGrid(world.grid());
      }
      if (random.percent(2)) {
        const Plan next = randomPlan(random, world.grid());
        for (Simulation* sim : {&plain, &watched}) sim->setPlan(next);
      }
      watched.route(0);
      const uint64_t before = plain.checksum();
      for (Simulation* sim : {&plain, &watched}) sim->step();
      ASSERT_NE(plain.checksum(), before);
      ASSERT_EQ(plain.checksum(), watched.checksum());
      ASSERT_NO_FATAL_FAILURE(expectLegalPlaces(plain));
    }
  }
}

TEST(Simulation, MakesFieldsOnFirstUseAndSharesThem) {
  Simulation sim(Grid(9, 9), {{{{8, 8}}}, {once(0, {0, 0}, 2), once(1, {4, 0}, 2), once(2, {0, 4}, 2, 0, {16, 30})}});
  EXPECT_EQ(sim.fieldCount(), 0U);
  sim.step();
  EXPECT_EQ(sim.fieldCount(), 2U);
}

TEST(Simulation, SpawnsNearestToTheMarkerAndNotBeyondAWall) {
  const Grid grid = drawn({"...#...."});
  const Simulation sim(grid, {{}, {once(0, {2, 0}, 4)}});
  EXPECT_EQ(sim.units()[0].cell, 2U);
  EXPECT_EQ(sim.units()[2].cell, 0U);
  EXPECT_EQ(sim.report(0).away, 1U);
}

TEST(Simulation, SquadsOnOneMarkerStartAsOneSquadWouldAndFillTheirOwnRoomAlone) {
  const Grid grid = drawn({"....#..", "....#.."});
  const Simulation one(grid, {.squads = {{0, {1, 0}, 9}, {3, {6, 0}, 2}}});
  const Simulation many(grid, {.squads = {{0, {1, 0}, 3}, {1, {1, 0}, 5}, {2, {1, 0}, 1}, {3, {6, 0}, 2}}});
  EXPECT_TRUE(std::ranges::equal(one.units(), many.units(), {}, &Unit::cell, &Unit::cell));
  EXPECT_EQ(many.report(2).away, 1U);
  EXPECT_EQ(many.report(3).away, 0U);
}

TEST(Simulation, MovesAUnitThatIsPaintedOverAndSaysWhenItHasNoRoute) {
  Simulation sim(drawn({"........"}), {{{{7, 0}}}, {once(0, {2, 0}, 1)}});
  sim.step();
  sim.setGrid(drawn({"...###.~"}));
  EXPECT_EQ(sim.units()[0].cell, 2U);
  sim.step();
  EXPECT_EQ(sim.report(0).noRoute, 1U);
  EXPECT_EQ(sim.report(0).goalsLeftOut, 1U);
  sim.setGrid(drawn({"........"}));
  run(sim, 80);
  EXPECT_EQ(sim.arrivals(), 1U);
}

TEST(Simulation, RunsOnOneCell) {
  Simulation sim(Grid(1, 1, {Moves::EightCut, true}), {{{{0, 0}}}, {once(0, {0, 0}, 3)}});
  run(sim, 5);
  EXPECT_EQ(sim.report(0).clearedAt, 3U);
}

}  // namespace
}  // namespace wayfield::test
