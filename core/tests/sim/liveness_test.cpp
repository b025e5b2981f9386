// Work must not stop, nor a unit wait for ever.
#include "support/liveness.hpp"

#include <gtest/gtest.h>

namespace wayfield::test {
namespace {

Progress progressOf(const World& world, const Plan& plan) {
  Simulation sim(world, plan);
  return runColony(sim, 12'000);
}

TEST(Regrowth, MovesIdleWorkersOffTheCellsThatTheyHaveCleared) {
  const World world = drawnWorld({"........", "....ww..", "....ww..", "........"});
  const Plan plan{.squads = {workers(0, {2, 2}, 24)}, .buildings = {hut(0, {0, 0}, Resource::Wood, 24)}};
  EXPECT_EQ(progressOf(world, plan), Progress::WentOn);
}

TEST(Regrowth, RefillsAGapThatCanBeWalkedRoundAndACellBesideABuilding) {
  const Plan plan{.squads = {workers(0, {0, 2})}, .buildings = {hut(0, {0, 0}, Resource::Wood)}};
  EXPECT_EQ(progressOf(drawnWorld({".......", "...#w#.", "......."}), plan), Progress::WentOn);
  EXPECT_EQ(progressOf(drawnWorld({".w..", "....", "...."}), plan), Progress::WentOn);
}

TEST(Regrowth, ClosesADeadEndBesideABuildingThatHasAnotherWayIn) {
  const Plan plan{.squads = {workers(0, {0, 1})}, .buildings = {hut(0, {2, 1}, Resource::Wood)}};
  EXPECT_EQ(progressOf(drawnWorld({"..w.", "...#", "...#"}), plan), Progress::WentOn);
}

TEST(Regrowth, LeavesTheOnlyWayToAGoalOrABuildingOpenHoweverScarceTheResource) {
  Plan plan{.goals = {{{6, 0}}}, .squads = {workers(0, {1, 0})}, .buildings = {hut(0, {0, 0}, Resource::Wood)}};
  EXPECT_EQ(progressOf(drawnWorld({"...w..."}), plan), Progress::Stopped);
  plan.goals.clear();
  EXPECT_EQ(progressOf(drawnWorld({"...w..."}), plan), Progress::WentOn);

  Simulation sim(drawnWorld({".w.."}), {.squads = {workers(0, {2, 0})}, .buildings = plan.buildings});
  sim.paint(area(Layer::Clear, {1, 0}, {1, 0}));
  run(sim, 3 * Regrowth::kTicks);
  EXPECT_EQ(sim.world().resource(1), Resource::None);
}

TEST(Colonies, ThatHaveBegunNeverStop) {
  int began = 0;
  for (uint64_t seed = 0; seed < 40; ++seed) {
    Simulation sim = smallColony(seed);
    const Progress progress = runColony(sim, 12'000);
    EXPECT_NE(progress, Progress::Stopped) << "seed " << seed;
    EXPECT_EQ(misplacement(sim), "") << "seed " << seed;
    began += int(progress != Progress::NeverBegan);
  }
  EXPECT_GT(began, 30);
}

TEST(Crowds, LetAUnitThroughAStreamThatIsInStepWithItsSidesteps) {
  const Plan plan{.goals = {{{1, 2}, 0}, {{3, 1}, 1}},
                  .squads = {{.id = 0, .at = {3, 2}, .loop = false}, {.id = 1, .at = {1, 2}, .size = 2, .group = 1}}};
  Simulation sim(drawn({"...#", ".#..", "...."}), plan);
  run(sim, Crowd::kStarvedTicks + 200);
  EXPECT_EQ(sim.report(0).arrivals, 1U);
}

TEST(Crowds, StarveNobody) {
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    Simulation sim = smallStream(seed);
    EXPECT_TRUE(getsThrough(sim, 10'000)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace wayfield::test
