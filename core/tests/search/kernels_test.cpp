// The pathfinder's kernels against the reference, on maps that are larger than their tiles and blocks.
#include <gtest/gtest.h>

#include <map>

#include "search/fast_paths.hpp"
#include "search/metric.hpp"
#include "searches.hpp"
#include "support/games.hpp"
#include "wayfield/grid/extra_costs.hpp"
#include "wayfield/search/pathfinder.hpp"

namespace wayfield::test {
namespace {

std::vector<Point> somePoints(Random& random, const Lattice& map, uint32_t count) {
  std::vector<Point> points(count);
  for (Point& at : points) at = randomPoint(random, map);
  return points;
}

/// Walls on even ground, perhaps with portals, which is what the kernels other than Steps take.
World evenWorld(Random& random) {
  World world(randomWalls(random, random.percent(35) ? Moves::Four : randomMoves(random), 60));
  GameRules rules{.unitTypes = {{1}, {world.grid().isHex() ? 1 : 2}}};
  for (int left = random.percent(60) ? 0 : random.between(1, 30); left > 0; --left) {
    const std::vector<Point> ends = somePoints(random, world.grid(), 2);
    if (ends[0] != ends[1])
      rules.portals.push_back({ends[0], ends[1], Cost(random.between(1, 90)), random.percent(40)});
  }
  world.setGameRules(rules);
  return world;
}

PathfinderOptions someOptions(Random& random) {
  PathfinderOptions options{.exact = random.percent(50)};
  if (random.percent(30)) options.settings = {random.percent(50) ? Algorithm::AStar : Algorithm::Generic};
  if (random.percent(25)) options.landmarks = random.below(17);
  return options;
}

/// The cheapest moves along a path, summed. Infinite if one is not legal, or enters a blocked cell.
double priceOf(const CostMap& map, const GridQuery& query, std::span<const Point> path) {
  const Metric metric(map, query, Successors::Steps);
  double total = 0;
  for (size_t i = 1; i < path.size(); ++i) {
    double cheapest = HUGE_VAL;
    map.forEachMove(map.cell(path[i - 1]), [&](Step step) {
      if (step.to == map.cell(path[i])) cheapest = std::min(cheapest, metric.step(map, step));
    });
    total += cheapest + (query.extra.empty() ? 0 : query.extra[map.cell(path[i])]);
    if (map.unitSize() == 1 && std::ranges::count(query.blocked, path[i]) > 0) return HUGE_VAL;
  }
  return total;
}

void expectAsReference(const SearchResult& fast, const SearchResult& reference, const CostMap& map,
                       const GridQuery& query) {
  ASSERT_EQ(fast.status, reference.status);
  if (fast.status != SearchStatus::Found) return;
  EXPECT_NEAR(fast.cost, reference.cost, reference.cost * 1e-7);
  EXPECT_NEAR(priceOf(map, query, fast.path), fast.cost, fast.cost * 1e-7);
  EXPECT_EQ(fast.path.front(), query.start);
  EXPECT_TRUE(map.covers(map.positionsOver(cellBounds(query.goals[fast.goal.value()])), fast.path.back()));
}

TEST(Kernels, GiveTheCostOfTheReference) {
  Random random(81);
  GridSearch reference;
  std::map<SearchKernel, int> found;
  for (int round = 0; round < 240 && !HasFailure(); ++round) {
    const bool isEven = random.percent(70);
    World world = isEven ? evenWorld(random) : randomWeightedGame(random, 40);
    const CostMap& map = world.costs(randomMover(random, world));
    const PathfinderOptions options = someOptions(random);
    Pathfinder finder(map, options);
    const std::vector<float> byCell =
        random.percent(isEven ? 10 : 50) ? randomExtra(random, map) : std::vector<float>();
    ExtraCosts extra(byCell);
    ASSERT_FALSE(finder.setExtra(byCell));

    World::Revision seen = 0;
    for (int turn = 0; turn < 16 && !HasFailure(); ++turn) {
      SCOPED_TRACE(round * 100 + turn);
      const Point at = randomPoint(random, map);
      if (random.percent(15)) world.paint({.from = at, .to = at + Point{2, 3}, .erase = random.percent(30)});
      world.replayChanges(seen, finder);
      GridQuery query{.start = randomPoint(random, map), .exact = options.exact, .extra = extra.byPosition(map)};
      query.goals = somePoints(random, map, 1 + (random.percent(50) ? 0 : random.below(12)));
      const Needs met = needsMetBy(map, query, {}) | Needs::AnyOrder;
      if (random.percent(30)) query.blocked = somePoints(random, map, random.below(uint32_t(map.size() / 12 + 1)));

      const SearchResult& fast = finder.find(query.start, query.goals, {.blocked = query.blocked});
      expectAsReference(fast, reference.run(map, query), map, query);
      const auto algorithm = options.settings ? std::optional(options.settings->algorithm) : std::nullopt;
      found[chooseKernel(algorithm, met)] += int(fast.status == SearchStatus::Found);
    }
  }
  for (const auto kernel : {SearchKernel::Jumps, SearchKernel::Bits, SearchKernel::Steps, SearchKernel::AnyState})
    EXPECT_GT(found[kernel], 40) << int(kernel);
}

Grid scatteredWalls(Random& random, int width, int height, Moves moves) {
  Grid grid(width, height, {moves, false});
  forEachPoint(grid.bounds(), [&](Point at) { grid.set(at, random.percent(20) ? Terrain::Wall : Terrain::Plain); });
  return grid;
}

TEST(Kernels, TheAnyStateSearchIsRightFromEitherEnd) {
  Random random(82);
  Grid grid = scatteredWalls(random, 300, 12, Moves::Four);
  for (const Point at : somePoints(random, grid, 300)) grid.set(at, Terrain::Mud);
  const CostMap map(grid, costTable(kNonSwimmer));
  Pathfinder finder(map, {SearchSettings{Algorithm::Generic}});
  GridSearch reference;
  for (int turn = 0; turn < 100; ++turn) {
    const GridQuery query{randomPoint(random, map), {randomPoint(random, map)}};
    expectAsReference(finder.find(query.start, query.goals), reference.run(map, query), map, query);
  }
}

TEST(Kernels, BuildLandmarksOnlyOnceTheyPayAndDropThemWhenAWallGoes) {
  Random random(83);
  World world(scatteredWalls(random, 96, 96, Moves::Eight));
  const std::vector<Point> ends = somePoints(random, world.grid(), 40);
  for (const Point at : ends) world.paint({.from = at, .to = at, .size = 3, .erase = true});
  const CostMap& map = world.costs(kNonSwimmer);
  const auto expansions = [&](Pathfinder& finder) {
    uint32_t total = 0;
    for (size_t i = 1; i < ends.size(); ++i) total += finder.find(ends[i - 1], ends[i]).counts.expanded;
    return total;
  };
  Pathfinder finder(map);
  Pathfinder without(map, {.landmarks = 0});
  const auto firstOf = [&](Pathfinder& which) { return which.find(ends[0], ends[1]).counts.expanded; };

  for (int i = 0; i < 2000; ++i) finder.find(ends[0], ends[0] + Point{1, 0});
  EXPECT_EQ(firstOf(finder), firstOf(without));
  for (int i = 0; i < 6; ++i) expansions(finder);
  EXPECT_LT(2 * expansions(finder), expansions(without));

  world.paint({.from = {48, 0}, .to = {48, 95}, .erase = true});
  for (Pathfinder* each : {&finder, &without}) each->update({48, 0, 1, 96});
  EXPECT_EQ(firstOf(finder), firstOf(without));
}

TEST(Kernels, DoBoundedWorkOnWeightsThatBarelyDiffer) {
  Random random(84);
  const Lattice lattice(120, 120, {Moves::Four, false});
  std::vector<float> weights(lattice.size());
  for (float& weight : weights) weight = 1 + float(random.below(64)) * 0x1p-22F;
  const CostMap map(
      lattice, [](Cell) { return uint8_t{kPlainCost}; }, 1, {}, weights);
  const GridQuery query{{0, 0}, {{119, 119}}};
  Pathfinder finder(map);
  const SearchResult& fast = finder.find(query.start, query.goals);
  EXPECT_EQ(fast.cost, GridSearch().run(map, query).cost);
  EXPECT_LT(fast.counts.expanded, 4 * map.size());
}

TEST(Kernels, LeaveCostsBeyondFixedPointToTheReference) {
  const std::vector<float> weights{kLightestWeight, kHeaviestWeight, kHeaviestWeight, 1};
  const CostMap map(
      Lattice(4, 1, {}), [](Cell) { return uint8_t{kPlainCost}; }, 1, {}, weights);
  Pathfinder finder(map);
  for (int turn = 0; turn < 100; ++turn) {
    ASSERT_EQ(finder.find({0, 0}, {3, 0}).cost, 20'000'010);
    ASSERT_EQ(finder.find({2, 0}, {3, 0}).cost, 10);
  }
}

}  // namespace
}  // namespace wayfield::test
