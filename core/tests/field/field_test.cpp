#include <gtest/gtest.h>

#include <utility>

#include "support/grids.hpp"
#include "support/oracle.hpp"
#include "wayfield/field/field_builder.hpp"
#include "wayfield/field/field_view.hpp"

namespace wayfield::test {
namespace {

/// Checks the stored values themselves, obstacles included, and returns whether the field took 32 bits.
bool expectEveryKernelExact(FieldBuilder& builder, const Grid& grid, SwimClass swim, const std::vector<Seed>& seeds,
                            Cost cap = kNoRoute) {
  const CostMap map(grid, costTable(swim));
  const Oracle oracle(grid, swim);
  const std::vector<Cost> costs = oracle.solve(seeds, cap);
  Field reference;
  builder.build(map, seeds, reference, {cap, Kernel::Dial});

  const uint32_t top = reference.isWide() ? 0xFFFFFFFF : 0xFFFF;
  std::vector<uint32_t> expected;
  forEachPoint(grid.bounds(), [&](Point at) {
    const Cost cost = costs[grid.cell(at)];
    expected.push_back(cost != kNoRoute ? top - cost : uint32_t(oracle.enter(at.x, at.y) != 0));
  });
  std::vector<uint32_t> stored(reference.wide().begin(), reference.wide().end());
  stored.insert(stored.end(), reference.narrow().begin(), reference.narrow().end());
  EXPECT_EQ(stored, expected);

  for (const Kernel kernel : {Kernel::Tiles, Kernel::Auto}) {
    Field field;
    builder.build(map, seeds, field, {cap, kernel});
    EXPECT_TRUE(field == reference) << "kernel " << int(kernel);

    Field sliced;
    builder.begin(map, seeds, sliced, {cap, kernel});
    while (builder.advance(uint32_t(1 + map.size() / 20)) < 1) EXPECT_TRUE(builder.isBuilding(sliced));
    EXPECT_TRUE(sliced == reference) << "kernel " << int(kernel) << " in slices";
  }
  Cost farthest = 0;
  for (Cell cell = 0; cell < map.size(); ++cell) {
    if (reference.reaches(cell)) farthest = std::max(farthest, reference.cost(cell));
  }
  EXPECT_EQ(reference.farthest(), farthest);
  return reference.isWide();
}

TEST(Field, EveryKernelMatchesAHeapSolverOnRandomMaps) {
  Random random(7);
  FieldBuilder builder;
  int wide = 0;
  for (int round = 0; round < 1200 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Grid grid = randomGrid(random, round % 20 == 0 ? 90 : 36);
    // Some fields start close to the end of 16 bits, on either side of it.
    const Cost base = random.percent(15) ? 64'500 + random.below(1200) : 0;
    std::vector<Seed> seeds(random.below(6));
    for (Seed& seed : seeds) seed = {grid.cell(randomPoint(random, grid)), base + random.below(2) * random.below(400)};
    const Cost cap = random.percent(25) ? base + random.below(500) : kNoRoute;
    wide += int(expectEveryKernelExact(builder, grid, randomClass(random), seeds, cap));
  }
  EXPECT_GT(wide, 20);
}

TEST(Field, ALongCorridorMovesTo32Bits) {
  FieldBuilder builder;
  for (const Moves moves : {Moves::Four, Moves::Eight, Moves::EightCut}) {
    EXPECT_TRUE(expectEveryKernelExact(builder, serpentine(131, 121, {moves, false}), kNonSwimmer, {{0}}));
  }
}

TEST(Field, TilesCarryOnThroughSeveralTimes16Bits) {
  Random random(9);
  FieldBuilder builder;
  for (int round = 0; round < 24 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    // A long strip of dear ground, with a wave that has to cross the seam if there is one.
    const bool upright = random.percent(50);
    const Point sides{random.between(3, 17), random.between(3000, kMaxSide)};
    Grid grid(upright ? sides.x : sides.y, upright ? sides.y : sides.x, {Moves(round % 3), round % 2 == 0});
    forEachPoint(grid.bounds(), [&](Point at) {
      grid.set(at, random.percent(2) ? Terrain::Wall : landOfWeight(random.between(7, 9)));
    });
    const std::vector<Seed> seeds{{grid.cell(randomPoint(random, grid))}, {1, random.below(60'000)}};
    const Cost cap = random.percent(40) ? 65'300 + random.below(2) * 65'400 + random.below(300) : kNoRoute;
    const bool wide = expectEveryKernelExact(builder, grid, kNonSwimmer, seeds, cap);
    EXPECT_TRUE(wide || cap != kNoRoute || grid.rules().wrap);
  }
}

TEST(Field, MazesMatchAHeapSolverWithAndWithoutLoops) {
  Random random(10);
  FieldBuilder builder;
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Grid grid = serpentine(random.between(1, 40), random.between(1, 40), {Moves(round % 3), random.percent(20)});
    for (uint32_t dabs = random.below(8); dabs > 0; --dabs)
      grid.set(randomPoint(random, grid), Terrain(random.below(3)));
    const Cost base = random.percent(30) ? 60'000 + random.below(5000) : 0;
    std::vector<Seed> seeds(1 + random.below(2) * random.below(30));
    for (Seed& seed : seeds) seed = {grid.cell(randomPoint(random, grid)), base + random.below(3000)};
    expectEveryKernelExact(builder, grid, randomClass(random), seeds, random.percent(25) ? base + 2000 : kNoRoute);
  }
}

TEST(Field, ABuildInSlicesReportsProgressAndMayBeCancelledAtAnyPoint) {
  for (const Grid& grid : {Grid(100, 100), serpentine(131, 121)}) {
    const CostMap map(grid, costTable(kNonSwimmer));
    Field reference;
    FieldBuilder().build(map, std::array{Seed{50}}, reference, {.kernel = Kernel::Dial});
    FieldBuilder builder;
    for (int slices = 1; slices < 10; ++slices) {
      Field cancelled;
      builder.begin(map, std::array{Seed{0}}, cancelled);
      double done = 0;
      for (int slice = 0; slice < slices; ++slice) {
        const double before = std::exchange(done, builder.advance(800));
        EXPECT_GT(done, before);
      }
      EXPECT_LT(done, 1);
      Field field;
      builder.build(map, std::array{Seed{50}}, field);
      EXPECT_FALSE(builder.isBuilding(cancelled));
      EXPECT_TRUE(field == reference);
    }
  }
}

TEST(Field, ACapKeepsALongCorridorIn16Bits) {
  FieldBuilder builder;
  EXPECT_FALSE(expectEveryKernelExact(builder, serpentine(131, 121), kNonSwimmer, {{0}}, 65'000));
}

TEST(Field, WidensExactlyWhenAValueComesWithinAStepOfTheFloor) {
  FieldBuilder builder;
  const Grid grid = drawn({"9.", ".9"}, {Moves::EightCut, false});
  EXPECT_FALSE(expectEveryKernelExact(builder, grid, kNonSwimmer, {{0, 65'535 - 2 - 126 - 100}}));
  EXPECT_TRUE(expectEveryKernelExact(builder, grid, kNonSwimmer, {{0, 65'535 - 2 - 126 - 99}}));
}

TEST(Field, ReusedAfterA32BitBuildItIsNarrowAgain) {
  const CostMap map(drawn({"..."}), costTable(kNonSwimmer));
  FieldBuilder builder;
  Field field;
  builder.build(map, std::array{Seed{0, kMaxSeedCost}}, field);
  EXPECT_EQ(field.cost(2), kMaxSeedCost + 20);
  builder.build(map, std::array{Seed{0}}, field);
  EXPECT_FALSE(field.isWide());
  EXPECT_EQ(field.summary().totalCost, 30U);
}

TEST(Field, CountsTheSeedsThatItLeavesOut) {
  Field field;
  const CostMap map(drawn({"#~."}), costTable(kNonSwimmer));
  EXPECT_EQ(FieldBuilder().build(map, std::array{Seed{0}, Seed{1}, Seed{2}}, field), 2U);
  EXPECT_EQ(field.summary().reached, 1U);
}

TEST(Steering, ARouteIsLegalAndCostsTheFieldsValue) {
  Random random(8);
  FieldBuilder builder;
  Field field;
  for (int round = 0; round < 400; ++round) {
    const Grid grid = randomGrid(random);
    const SwimClass swim = randomClass(random);
    const CostMap map(grid, costTable(swim));
    const Point goal = randomPoint(random, grid);
    builder.build(map, std::array{Seed{grid.cell(goal)}}, field);
    const Cell start = grid.cell(randomPoint(random, grid));
    const std::vector<Point> route = FieldView{&map, &field}.route(start);
    ASSERT_EQ(route.empty(), !field.reaches(start));
    if (route.empty()) continue;
    EXPECT_EQ(route.back(), goal);
    EXPECT_EQ(Oracle(grid, swim).walk(route), field.cost(start)) << "round " << round;
  }
}

}  // namespace
}  // namespace wayfield::test
