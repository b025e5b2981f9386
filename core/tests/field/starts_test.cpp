// Fields with a starting cost for every cell, fields that lead away, and goals that are reached from nearby.
#include <gtest/gtest.h>

#include "support/trips.hpp"
#include "wayfield/field/bulk_reads.hpp"
#include "wayfield/field/live_field.hpp"

namespace wayfield::test {
namespace {

/// Few or many; whole or with fractions; negative, small or past 16 bits.
std::vector<float> randomStarts(Random& random, const Lattice& map) {
  const uint32_t share = random.percent(50) ? random.below(6) + 1 : random.below(101);
  const int lowest = random.percent(50) ? 0 : -random.between(1, 400);
  const int highest = random.percent(15) ? random.between(65'000, 66'000) : random.between(0, 400);
  const float unit = random.percent(60) ? 1 : 0.125F;
  std::vector<float> starts(map.size(), HUGE_VALF);
  for (float& start : starts) {
    if (random.percent(share)) start = float(random.between(std::max(lowest, highest - 900), highest)) * unit;
  }
  return starts;
}

/// By position: the lowest start of any cell that is within so many steps of one that it covers.
std::vector<double> startsByPosition(const Grid& grid, int size, const std::vector<float>& byCell, int within) {
  std::vector<double> starts(grid.size(), HUGE_VAL);
  for (Cell goal = 0; goal < grid.size(); ++goal) {
    for (Cell position = 0; position < grid.size() && byCell[goal] < HUGE_VALF; ++position) {
      for (const Point under : cellsUnder(grid, grid.point(position), size)) {
        if (within == 0 ? under == grid.point(goal) : stepsApart(grid, under, grid.point(goal)) <= within)
          starts[position] = std::min<double>(starts[position], byCell[goal]);
      }
    }
  }
  return starts;
}

/// Relaxes every move until nothing changes.
std::vector<double> relaxed(const Grid& grid, const Oracle& oracle, std::vector<double> costs,
                            const std::vector<float>& extra = {}) {
  std::vector<Oracle::Move> moves;
  forEachPoint(grid.bounds(), [&](Point at) {
    if (oracle.enter(at.x, at.y) == 0) costs[grid.cell(at)] = HUGE_VAL;
    for (Oracle::Move move : oracle.movesFrom(at)) {
      if (!extra.empty()) move.weighted = oracle.walkWeighted({at, grid.point(move.to)}, extra);
      moves.push_back(move);
    }
  });
  for (bool changed = true; std::exchange(changed, false);) {
    for (const Oracle::Move& move : moves) {
      changed = changed || costs[move.to] + move.weighted < costs[move.from];
      costs[move.from] = std::min(costs[move.from], costs[move.to] + move.weighted);
    }
  }
  return costs;
}

std::vector<double> fleeingFrom(std::vector<double> plain, float flee, Cost cap) {
  const double farEnough = cap == kNoRoute ? HUGE_VAL : cap;
  for (double& cost : plain) cost = cost < HUGE_VAL ? -flee * std::min(cost, farEnough) : cost;
  return plain;
}

/// Every cost is as expected, and every route costs that much, counting the start of the cell where it ends.
void expectCosts(const FieldView& view, const Oracle& oracle, const std::vector<double>& starts,
                 const std::vector<double>& expected, const std::vector<float>& extra = {}) {
  std::vector<float> costs(expected.size());
  std::vector<Cost> rounded(expected.size());
  readCosts(*view.field, costs);
  readCosts(*view.field, rounded);
  for (Cell cell = 0; cell < costs.size(); ++cell) {
    ASSERT_EQ(costs[cell] < HUGE_VALF, expected[cell] < HUGE_VAL) << cell;
    ASSERT_EQ(rounded[cell] != kNoRoute, expected[cell] < HUGE_VAL);
    if (expected[cell] == HUGE_VAL) continue;
    const double tolerance = 1e-5 * (std::abs(expected[cell]) - view.field->base());
    ASSERT_NEAR(costs[cell], expected[cell], tolerance) << cell;
    ASSERT_NEAR(rounded[cell], std::clamp<double>(expected[cell], 0, kNoRoute - 1), 0.5 + tolerance);
    if (cell % 5 != 0) continue;
    const std::vector<Point> route = view.route(cell);
    ASSERT_NEAR(oracle.walkWeighted(route, extra) + starts[view.map->cell(route.back())], expected[cell], tolerance);
  }
}

TEST(Starts, AFieldFromAnArrayEqualsTheOracleAfterEdits) {
  Random random(71);
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World world = randomAnyGame(random, 17);
    const MoverId mover = randomMover(random, world);
    const std::vector<float> byCell = randomStarts(random, world.grid());
    const int within = random.percent(85) ? 0 : random.between(1, 3);
    const Cost cap = random.percent(80) || world.hasWeights() ? kNoRoute : random.below(300);
    LiveField live(world, mover, {}, {.cap = cap, .kernel = random.percent(20) ? Kernel::Dial : Kernel::Auto}, within);
    ASSERT_FALSE(live.setStarts(byCell));
    for (int edit = 0; edit < 2; ++edit, editAtRandom(random, world)) {
      const Oracle oracle(world, mover);
      const std::vector<double> starts = startsByPosition(world.grid(), world.mover(mover).size, byCell, within);
      std::vector<double> expected = relaxed(world.grid(), oracle, starts);
      if (cap != kNoRoute)
        std::ranges::replace_if(
            expected, [&](double cost) { return cost > cap; }, HUGE_VAL);
      expectCosts(live.view(), oracle, starts, expected);
    }
  }
}

TEST(Starts, ListedGoalsWithinReachAndFleeingFromThemEqualTheOracleAfterEdits) {
  Random random(72);
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World world = randomAnyGame(random, 17);
    const Grid& grid = world.grid();
    const MoverId mover = randomMover(random, world);
    std::vector<FieldGoal> goals;
    std::vector<float> byCell(grid.size(), HUGE_VALF);
    for (const Point at : randomGoals(random, grid)) {
      goals.push_back({at, random.percent(50) ? 0 : random.below(60)});
      byCell[grid.cell(at)] = std::min(byCell[grid.cell(at)], float(goals.back().cost));
    }
    const int within = random.between(0, 2);
    const float flee = random.percent(30) ? 0 : float(random.between(10, 20)) / 10;
    const Cost cap = flee == 0 || random.percent(70) ? kNoRoute : random.below(100);
    const std::vector<float> extra = random.percent(25) ? randomExtra(random, grid) : std::vector<float>();
    LiveField live(world, mover, goals, {.cap = cap, .flee = flee}, within);
    ASSERT_FALSE(live.setExtra(extra));
    for (int edit = 0; edit < 3; ++edit, editAtRandom(random, world)) {
      const Oracle oracle(world, mover);
      std::vector<double> starts = startsByPosition(grid, world.mover(mover).size, byCell, within);
      if (flee > 0) starts = fleeingFrom(relaxed(grid, oracle, starts), flee, cap);
      expectCosts(live.view(), oracle, starts, relaxed(grid, oracle, starts, extra), extra);
    }
  }
}

TEST(Starts, AFleeingUnitSlipsPastItsHunterOutOfADeadEnd) {
  for (const Moves moves : {Moves::Four, Moves::Eight, Moves::Free, Moves::HexOddR}) {
    World world(Grid(60, 3, {moves}));
    LiveField live(world, kNonSwimmer, {{{3, 1}}}, {.flee = 1.2F});
    EXPECT_EQ(live.view().route(world.grid().cell({1, 1})).back().x, 59);
  }
}

TEST(Starts, FleeingInSlicesGivesTheSameField) {
  Random random(73);
  for (int round = 0; round < 40; ++round) {
    World world = randomAnyGame(random, 30);
    const CostMap& map = world.costs(randomMover(random, world));
    const std::array seeds{Seed{map.cell(randomPoint(random, map))}};
    FieldBuilder builder;
    Field whole;
    Field sliced;
    builder.build(map, seeds, whole, {.flee = 1.2F});
    builder.begin(map, seeds, sliced, {.flee = 1.2F});
    while (builder.advance(20) < 1) ASSERT_TRUE(builder.isBuilding(sliced));
    EXPECT_TRUE(sliced == whole);
  }
}

TEST(Starts, UnderFreeMovementAFewEqualTheSameSeedsAndManyEqualFastMarching) {
  Random random(74);
  for (int round = 0; round < 120 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World world = randomGame(random, 20);
    world.setRules({Moves::Free, world.grid().rules().wrap});
    const CostMap& map = world.costs(randomMover(random, world));
    std::vector<float> starts = randomStarts(random, map);
    std::vector<Seed> seeds;
    const bool few = round % 2 == 0;
    if (few) {
      starts.assign(map.size(), HUGE_VALF);
      for (const Point at : randomGoals(random, map)) {
        seeds.push_back({map.cell(at), 50 + random.below(40)});
        starts[map.cell(at)] = std::min(starts[map.cell(at)], float(seeds.back().cost) - 70);
      }
    }
    Field field;
    Field expected;
    FieldBuilder().build(map, {}, field, {.starts = starts});
    FieldBuilder().build(map, seeds, expected,
                         {.kernel = Kernel::Dial, .starts = std::span(starts).first(few ? 0 : map.size())});
    for (Cell cell = 0; cell < map.size(); ++cell) {
      ASSERT_EQ(field.reaches(cell), expected.reaches(cell));
      if (!field.reaches(cell)) continue;
      ASSERT_NEAR(field.distance(cell) + field.base(), expected.distance(cell) + (few ? -70 : expected.base()),
                  1e-4 * expected.distance(cell));
      const Cell end = map.cell(FieldView{&map, &field}.route(cell).back());
      ASSERT_NEAR(field.distance(end) + field.base(), starts[end], 1e-3);
    }
  }
}

TEST(Starts, ABadOneIsRefusedByItsCellAndASolidGoalCountsIfItCanBeReachedFromNearby) {
  World world(drawn({"..###"}));
  LiveField live(world, kNonSwimmer, {{{2, 0}}, {{4, 0}}}, {}, 1);
  for (const float bad : {NAN, -HUGE_VALF, 2e9F})
    EXPECT_NE(live.setStarts({0, 0, 0, bad, 0})->message.find("at 3, 0"), std::string::npos);
  EXPECT_TRUE(live.setStarts({0}));
  EXPECT_EQ(live.goalsLeftOut(), 1U);
  EXPECT_EQ(live.view().cost(0), 10U);
  ASSERT_FALSE(live.setStarts({0, HUGE_VALF, 0, 0, 0}));
  EXPECT_EQ(live.goalsLeftOut(), 2U);
}

}  // namespace
}  // namespace wayfield::test
