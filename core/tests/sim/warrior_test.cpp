#include <gtest/gtest.h>

#include "support/colonies.hpp"

namespace wayfield::test {
namespace {

int countUnits(const Simulation& sim, const Rect& area) {
  const auto inside = [&](const Unit& unit) { return area.contains(sim.grid().point(unit.cell)); };
  return int(std::count_if(sim.units().begin(), sim.units().end(), inside));
}

TEST(Warriors, GatherAtAFlagUpToItsLimitAndTheRestGuard) {
  Plan plan{.squads = {warriors(0, {15, 4}, 9)}, .flags = {{.at = {26, 4}, .radius = 2, .hires = 6}}};
  Simulation sim(Grid(30, 9), plan);
  sim.paint(area(Layer::Guard, {1, 0}, {1, 8}));
  run(sim, 600);
  EXPECT_EQ(countUnits(sim, plan.flags[0].bounds()), 6);
  EXPECT_EQ(countUnits(sim, {1, 0, 1, 9}), 3);

  plan.flags[0].at.x = 12;
  plan.flags[0].hires = 2;
  sim.setPlan(plan);
  run(sim, 1000);
  EXPECT_EQ(countUnits(sim, plan.flags[0].bounds()), 2);
  EXPECT_EQ(countUnits(sim, {1, 0, 1, 9}), 7);
}

bool chases(const std::string& row, int enemyAt, int enemyTeam = 1) {
  Simulation sim(drawn({row}), {.squads = {warriors(0, {0, 0}), workers(1, {enemyAt, 0}, 1, {}, enemyTeam)}});
  sim.step();
  const bool chasing = sim.reportUnit(0).task == Task::Chase;
  EXPECT_EQ(sim.unitRoute(0).size(), chasing ? size_t(enemyAt) : 0U);
  return chasing;
}

TEST(Chase, IsOfAnEnemyWithinEightCellsAndACostOf120) {
  EXPECT_TRUE(chases("..........", 8));
  EXPECT_FALSE(chases("..........", 9));
  EXPECT_FALSE(chases("..........", 8, 0));
  EXPECT_TRUE(chases("...5......", 8));
  EXPECT_FALSE(chases("...6......", 8));
  EXPECT_FALSE(chases("...~......", 8));
}

TEST(Chase, MakesAWorkerDropItsLoad) {
  Plan plan{.squads = {workers(0, {10, 0})}, .buildings = {hut(0, {0, 0}, Resource::Stone)}};
  const World world = drawnWorld({"...........s", "............"});
  Simulation safe(world, plan);
  plan.squads.push_back(warriors(1, {5, 1}, 1, {30, 0}, 1));
  Simulation hunted(world, plan);
  run(safe, 1000);
  run(hunted, 1000);
  EXPECT_GT(safe.deliveries(), 1U);
  EXPECT_EQ(hunted.deliveries(), 0U);
  EXPECT_GT(hunted.catches(), 1U);
}

TEST(Chase, OfAnIdleEnemyDoesNotKeepAWarriorFromItsFlag) {
  Simulation sim(Grid(40, 5), {.squads = {warriors(0, {0, 0}), workers(1, {8, 4}, 1, {}, 1)},
                               .flags = {{.at = {38, 0}, .radius = 1}}});
  EXPECT_TRUE(runUntil(sim, 200, [&] { return placeOf(sim, 0).y >= 3; }));
  EXPECT_TRUE(runUntil(sim, 800, [&] { return sim.reportUnit(0).wait == Wait::Post; }));
}

}  // namespace
}  // namespace wayfield::test
