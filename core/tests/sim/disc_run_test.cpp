// Runs whose units are discs. How discs behave among themselves is tested with DiscCrowd.
#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/runs.hpp"
#include "wayfield/sim/timeline.hpp"

namespace wayfield::test {
namespace {

constexpr Rules kDiscRules{Moves::Free};
constexpr int kCrowd = 240;

/// A wall down the middle, with a door straight ahead and another far to the side.
Simulation twoDoors(bool avoidJams, uint32_t seed) {
  Random random(seed);
  World world(Grid(80, 56, kDiscRules));
  world.paint({{44, 0}, {44, 55}});
  for (const int top : {14, 36}) world.paint({.from = {44, top}, .to = {44, top + 1}, .erase = true});
  Plan plan{.squads = {{.at = {random.between(16, 24), random.between(12, 18)},
                        .size = kCrowd,
                        .speeds = {27},
                        .loop = false}},
            .traffic = {.avoidJams = avoidJams}};
  for (int y = 10; y < 22; ++y) plan.goals.push_back({{70, y}});
  return {world, plan};
}

Tick ticksToClear(Simulation& sim) {
  while (!sim.report(0).clearedAt && sim.tick() < 20'000) sim.step();
  return sim.tick();
}

/// The least distance between two discs' centres, as a share of that at which they touch.
float closestPair(const Simulation& sim, const std::function<bool(UnitId)>& first) {
  float closest = 1e9F;
  for (UnitId a = 0; a < sim.units().size(); ++a) {
    for (UnitId b = 0; b < sim.units().size() && sim.units()[a].onMap() && first(a); ++b) {
      if (a == b || !sim.units()[b].onMap()) continue;
      const Vec2 apart = sim.disc(a)->centre - sim.disc(b)->centre;
      closest =
          std::min(closest, std::sqrt(dot(apart, apart)) / (0.4F * float(sim.units()[a].size + sim.units()[b].size)));
    }
  }
  return closest;
}

Plan randomMarchers(Random& random, const World& world) {
  Plan plan{.traffic = {.trades = random.percent(80), .avoidJams = random.percent(80)}};
  for (const int group : {0, 1}) plan.goals.push_back({randomPoint(random, world.grid()), group});
  for (int id = 0; id < 4; ++id) {
    if (random.percent(25)) continue;
    const Speeds speeds{random.between(10, 60), random.percent(50) ? 0 : random.between(5, 40)};
    plan.squads.push_back(
        {id, randomPoint(random, world.grid()), random.between(1, 25), speeds, id % 2, random.percent(70)});
    if (random.percent(30)) plan.squads.back().type = unitType(random.below(3));
  }
  return plan;
}

TEST(DiscRun, ALoneUnitGoesStraightAtItsOwnSpeedOnLandAndInWater) {
  for (const Terrain ground : {Terrain::Plain, Terrain::Water, Terrain::Mud}) {
    Grid grid(64, 40, kDiscRules);
    forEachPoint(grid.bounds(), [&](Point at) { grid.set(at, ground); });
    Simulation sim(grid, {{{{62, 27}}}, {{.at = {2, 2}, .speeds = {30, 13}, .loop = false}}});
    EXPECT_EQ(sim.disc(0)->centre, (Vec2{2.5F, 2.5F}));
    const double gain = ground == Terrain::Water ? 13 : ground == Terrain::Mud ? 15 : 30;
    const double ticks = 64.5 * 256 / gain;
    EXPECT_NEAR(ticksToClear(sim), ticks, ticks * 0.02) << int(ground);
  }
}

TEST(DiscRun, UnitsOfAnySizeStartClearOfAllOthers) {
  World world(Grid(30, 20, kDiscRules));
  world.setGameRules({.unitTypes = {{3}}});
  Simulation sim(world,
                 {{{{20, 10}}}, {{0, {8, 10}, 60, {40}}, {.id = 1, .at = {8, 10}, .size = 4, .type = unitType(0)}}});
  while (sim.tick() < 800) {
    ASSERT_GE(closestPair(sim, [&](UnitId id) { return sim.units()[id].activity == Activity::Idle; }), 1) << sim.tick();
    sim.step();
  }
  EXPECT_GT(sim.report(0).arrivals, 60U);
  EXPECT_GT(sim.report(1).arrivals, 0U);
}

TEST(DiscRun, OnlyTradesLetTwoPassInACorridor) {
  for (const bool trades : {true, false}) {
    Simulation sim(Grid(16, 1, kDiscRules), {{{{15, 0}, 0}, {{0, 0}, 1}},
                                             {{0, {2, 0}, 1, {}, 0, false}, {1, {13, 0}, 1, {}, 1, false}},
                                             {.trades = trades}});
    sim.watchCongestion(true);
    run(sim, 700);
    EXPECT_EQ(sim.arrivals(), trades ? 2U : 0U);
    EXPECT_EQ(sim.trades() > 0, trades);
    EXPECT_GT(sim.congestion().passes()[4], 0);
    if (trades) continue;
    EXPECT_EQ(sim.reportUnit(0).wait, Wait::Traffic);
    EXPECT_GT(sim.congestion().waits()[sim.units()[0].cell], 0);
    EXPECT_EQ(sim.unitRoute(0).back(), (Point{15, 0}));
  }
}

TEST(DiscRun, AWallCutsUnitsOffAndMovesThoseUnderIt) {
  Simulation sim(Grid(30, 9, kDiscRules), {{{{28, 4}}}, {{.at = {4, 4}, .size = 30, .loop = false}}});
  run(sim, 20);
  sim.paint({{4, 0}, {4, 8}});
  sim.paint({{20, 0}, {20, 8}});
  run(sim, 5);
  EXPECT_EQ(sim.report(0).noRoute, 30U);
  for (UnitId id = 0; id < 30; ++id) EXPECT_GT(std::abs(sim.disc(id)->centre.x - 4.5F), 0.5F);
  sim.setGrid(Grid(30, 9, kDiscRules));
  EXPECT_LT(ticksToClear(sim), 2000U);
}

TEST(DiscRun, UnitsKeepTheirPlacesWhenAnotherSquadGoes) {
  Plan plan{{{{38, 5}}}, {{0, {2, 2}, 7}, {1, {2, 8}, 5}}};
  Simulation sim(Grid(40, 12, kDiscRules), plan);
  run(sim, 90);
  const Vec2 before = sim.disc(9)->centre;
  plan.squads.erase(plan.squads.begin());
  sim.setPlan(plan);
  EXPECT_EQ(sim.disc(2)->centre, before);
}

TEST(DiscRun, AllArriveHoweverOftenTheMoveRuleChanges) {
  Simulation sim = twoDoors(true, 1);
  for (int turn = 0; turn < 60 && !sim.report(0).clearedAt; ++turn) {
    const std::vector<Unit> before(sim.units().begin(), sim.units().end());
    sim.redraw({turn % 2 == 0 ? Moves::Eight : Moves::Free}, {});
    ASSERT_EQ(sim.hasDiscs(), turn % 2 == 1);
    for (size_t id = 0; id < before.size(); ++id) ASSERT_EQ(sim.units()[id].cell, before[id].cell);
    run(sim, 130);
  }
  EXPECT_EQ(sim.arrivals(), uint32_t{kCrowd});
}

TEST(DiscRun, AvoidingJamsSavesAQuarterOfTheTimeAndNobodySwingsBetweenDoors) {
  for (const uint32_t seed : {1U, 3U}) {
    Simulation queueing = twoDoors(false, seed);
    Simulation avoiding = twoDoors(true, seed);
    // A unit turns back when it has gone 6 cells towards one door, and then 6 towards the other.
    std::vector<float> extremes(kCrowd);
    std::vector<int> turns(kCrowd);
    for (UnitId id = 0; id < kCrowd; ++id) extremes[id] = avoiding.disc(id)->centre.y;
    for (; !avoiding.report(0).clearedAt && avoiding.tick() < 20'000; avoiding.step()) {
      for (UnitId id = 0; id < kCrowd; ++id) {
        if (!avoiding.units()[id].onMap() || avoiding.disc(id)->centre.x > 44) continue;
        const float y = avoiding.disc(id)->centre.y;
        const float back = (y - extremes[id]) * (turns[id] % 2 == 0 ? 1.0F : -1.0F);
        if (back < 0 || back > 6) extremes[id] = y;
        turns[id] += int(back > 6);
      }
    }
    const Tick queued = ticksToClear(queueing);
    EXPECT_LE(avoiding.tick(), queued * 3 / 4) << "seed " << seed;
    // The first is setting out for the far door, and the second a change of mind.
    EXPECT_LE(std::count_if(turns.begin(), turns.end(), [](int count) { return count > 2; }), 4) << "seed " << seed;
  }
}

/// Edits at random, and looks and prepares at random, which the replay does not. Returns the checksum at each tick.
std::vector<uint64_t> recordDiscs(Timeline& timeline, World& document, Random& random, Tick ticks) {
  std::vector<uint64_t> checksums;
  for (Simulation& sim = timeline.simulation(); checksums.size() <= ticks; timeline.step()) {
    while (random.percent(2)) {
      editWeightedAtRandom(random, document);
      if (random.percent(70)) document.setRules({Moves::Free, document.grid().rules().wrap});
      timeline.setWorld(document);
      if (!sim.plan().squads.empty()) sim.line(0);
    }
    if (random.below(200) == 0) timeline.setPlan(randomMarchers(random, document));
    if (random.percent(20)) sim.prepareDiscs(random.below(5000) + 1);
    checksums.push_back(sim.checksum());
  }
  return checksums;
}

TEST(DiscRun, ReplaysExactlyFromAnywhereUnderAnyEdits) {
  Random random(41);
  for (int round = 0; round < 16; ++round) {
    // The first is so large that a field takes in the jams over several ticks.
    World document = round == 0 ? World(Grid(260, 260)) : randomWeightedGame(random);
    if (round == 0) document.setGameRules(randomGameRules(random, document.grid()));
    document.setRules({Moves::Free, random.percent(40)});
    Timeline timeline(document, randomMarchers(random, document));
    const Tick ticks = round == 0 ? 300 : 800;
    const std::vector<uint64_t> checksums = recordDiscs(timeline, document, random, ticks);
    for (const Tick target : {random.below(ticks), 251U, 0U, ticks}) {
      while (!timeline.seek(target, 97)) ASSERT_EQ(timeline.simulation().checksum(), checksums[timeline.tick()]);
      ASSERT_EQ(timeline.simulation().checksum(), checksums[target]) << "round " << round;
    }
  }
}

}  // namespace
}  // namespace wayfield::test
