#include <gtest/gtest.h>

#include "support/grids.hpp"
#include "wayfield/sim/simulation.hpp"

namespace wayfield::test {
namespace {

Squad fleeing(Point at, int size) {
  return {.at = at, .size = size, .speeds = {64, 0}, .flees = true};
}

void runFor(Simulation& sim, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) sim.step();
}

TEST(Fleeing, ACorneredUnitPassesItsGoalOnlyIfMuchMoreRoomLiesBeyond) {
  for (const bool classic : {false, true}) {
    for (const auto& [length, end] : {std::pair(12, 0), std::pair(60, 59)}) {
      Simulation sim(Grid(length, 1),
                     {.goals = {{{2, 0}}}, .squads = {fleeing({1, 0}, 1)}, .routing = {.classicFields = classic}});
      runFor(sim, 300);
      EXPECT_EQ(sim.units()[0].cell, Cell(end));
      EXPECT_EQ(sim.arrivals(), 0U);
    }
  }
}

TEST(Fleeing, ACrowdComesToRestAndStopsTrading) {
  Random random(26);
  for (int round = 0; round < 20; ++round) {
    const Grid grid = randomGrid(random, 16);
    if (grid.rules().moves == Moves::Free) continue;
    Simulation sim(grid, {.goals = {{randomPoint(random, grid)}}, .squads = {fleeing(randomPoint(random, grid), 20)}});
    runFor(sim, 2000);
    const SquadReport report = sim.report(0);
    EXPECT_EQ(report.standing + report.away, 20U) << "round " << round;
  }
}

TEST(Fleeing, OthersGetPastThoseAtRestAndArrive) {
  const Squad walker{.id = 1, .at = {0, 0}, .speeds = {16, 0}, .group = 1, .loop = false};
  Simulation sim(Grid(12, 1), {.goals = {{{1, 0}, 0}, {{11, 0}, 1}}, .squads = {fleeing({5, 0}, 3), walker}});
  runFor(sim, 1000);
  EXPECT_EQ(sim.report(1).arrivals, 1U);
  EXPECT_EQ(sim.report(0).standing, 3U);
}

}  // namespace
}  // namespace wayfield::test
