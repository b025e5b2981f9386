// Fields under a game's own rules, against the oracle.
#include <gtest/gtest.h>

#include <cmath>

#include "support/games.hpp"
#include "wayfield/field/bulk_reads.hpp"
#include "wayfield/field/live_field.hpp"
#include "wayfield/search/range.hpp"

namespace wayfield::test {
namespace {

std::vector<Cost> allCosts(const Field& field, const Lattice& map) {
  std::vector<Cost> costs(map.size());
  readCosts(field, costs);
  return costs;
}

std::vector<FieldGoal> asFieldGoals(const std::vector<Point>& points) {
  std::vector<FieldGoal> goals;
  goals.reserve(points.size());
  for (const Point at : points) goals.push_back({at});
  return goals;
}

TEST(GameFields, EveryKernelEqualsTheOracleInwardAndOutward) {
  Random random(51);
  FieldBuilder builder;
  Field field;
  size_t reached = 0;
  for (int round = 0; round < 900 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World world = randomGame(random);
    const MoverId mover = randomMover(random, world);
    const Oracle oracle(world, mover);
    std::vector<Seed> seeds = oracle.seedsFor(randomGoals(random, world.grid()));
    const Cost base = random.percent(15) ? 65'000 : 0;
    for (Seed& seed : seeds) seed.cost = base + (random.percent(20) ? random.below(80) : 0);
    const Cost cap = random.percent(15) ? base + random.below(400) : kNoRoute;
    const std::vector<Cost> expected = oracle.solve(seeds, cap);
    for (const Kernel kernel : {Kernel::Auto, Kernel::Dial, Kernel::Tiles}) {
      builder.build(world.costs(mover), seeds, field, {cap, kernel});
      EXPECT_EQ(allCosts(field, world.grid()), expected) << "kernel " << int(kernel);
    }
    reached += field.summary().reached;
    builder.build(world.costs(mover), seeds, field, {.cap = cap, .outward = true});
    EXPECT_EQ(allCosts(field, world.grid()), oracle.solve(seeds, cap, true));
  }
  EXPECT_GT(reached, 50'000U);
}

TEST(GameFields, AClassicFieldReachesTheSameCells) {
  Random random(52);
  Field field;
  for (int round = 0; round < 200 && !HasFailure(); ++round) {
    World world = randomGame(random, 14);
    const MoverId mover = randomMover(random, world);
    const Oracle oracle(world, mover);
    const std::vector<Seed> seeds = oracle.seedsFor(randomGoals(random, world.grid()));
    const std::vector<Cost> costs = oracle.solve(seeds);
    FieldBuilder::buildClassic(world.costs(mover), seeds, field);
    for (Cell cell = 0; cell < costs.size(); ++cell) EXPECT_EQ(field.reaches(cell), costs[cell] != kNoRoute) << round;
  }
}

TEST(LiveField, EqualsTheOracleAfterAnyEditsAndItsRoutesCostWhatItSays) {
  Random random(53);
  for (int round = 0; round < 250 && !HasFailure(); ++round) {
    World world = randomGame(random);
    const MoverId mover = randomMover(random, world);
    std::vector<Point> goals = randomGoals(random, world.grid());
    LiveField live(world, mover, asFieldGoals(goals));
    for (int read = 0; read < 10 && !HasFailure(); ++read) {
      SCOPED_TRACE(round * 100 + read);
      const Oracle oracle(world, mover);
      const FieldView view = live.view();
      ASSERT_EQ(allCosts(*view.field, world.grid()), oracle.solve(oracle.seedsFor(goals)));
      const Cell from = random.below(uint32_t(world.grid().size()));
      EXPECT_EQ(view.route(from).empty() ? kNoRoute : oracle.walk(view.route(from)), view.cost(from));
      for (int left = random.between(1, 3); left > 0; --left) editAtRandom(random, world);
      if (random.percent(10)) live.setGoals(asFieldGoals(goals = randomGoals(random, world.grid())));
    }
  }
}

TEST(Range, IsTheOutwardFieldWithinTheBudget) {
  Random random(54);
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    World world = randomGame(random);
    const MoverId mover = randomMover(random, world);
    const Point from = randomPoint(random, world.grid());
    const Cost budget = random.below(300);
    const Range range = rangeFrom(world.costs(mover), from, budget);
    std::vector<Cost> costs(world.grid().size(), kNoRoute);
    for (size_t i = 0; i < range.cells.size(); ++i) costs[range.cells[i]] = range.costs[i];
    EXPECT_EQ(costs, Oracle(world, mover).solve({{world.grid().cell(from)}}, budget, true)) << round;
    EXPECT_TRUE(std::ranges::is_sorted(range.costs));
  }
}

/// Follows directions in short steps. Returns the cell where they end, or nothing if they lead astray or for ever.
std::optional<Cell> follow(const FieldView& view, std::array<float, 2> at) {
  const CostMap& map = *view.map;
  const std::array sides{float(map.width()), float(map.height())};
  for (int step = 0; step < 20'000; ++step) {
    const Point point{int(std::floor(at[0])), int(std::floor(at[1]))};
    if (!map.passable(point)) return std::nullopt;
    std::array<float, 2> way{};
    readDirections(view, at, way);
    if (way[0] == 0 && way[1] == 0) return map.cell(point);
    if (std::abs(std::hypot(way[0], way[1]) - 1) > 1e-4) return std::nullopt;
    for (size_t i = 0; i < 2; ++i) at[i] += 0.11F * way[i];
    for (size_t i = 0; i < 2 && map.rules().wrap; ++i) at[i] = std::fmod(at[i] + sides[i], sides[i]);
  }
  return std::nullopt;
}

TEST(Directions, LeadToAGoalOrAPortalWithoutEnteringAnObstacle) {
  Random random(55);
  int walks = 0;
  for (int round = 0; round < 600; ++round) {
    World world = randomGame(random, 20);
    // A squeeze between two corners is a single point, which no walk in short steps can hit.
    if (world.grid().rules().moves == Moves::EightCut) continue;
    LiveField live(world, randomMover(random, world), asFieldGoals(randomGoals(random, world.grid())));
    const FieldView view = live.view();
    const Point start = randomPoint(random, world.grid());
    if (!view.field->reaches(view.map->cell(start))) continue;
    const auto within = [&](int whole) { return float(whole) + float(random.below(100)) / 100; };
    const std::optional<Cell> end = follow(view, {within(start.x), within(start.y)});
    ASSERT_TRUE(end) << round;
    EXPECT_TRUE(view.cost(*end) == 0 || view.next(*end)->portal != 0) << round;
    ++walks;
  }
  EXPECT_GT(walks, 150);
}

}  // namespace
}  // namespace wayfield::test
