// Blocked cells, goals that are reached from nearby, and getting as close as possible.
#include <gtest/gtest.h>

#include "searches.hpp"
#include "support/trips.hpp"
#include "wayfield/search/pathfinder.hpp"

namespace wayfield::test {
namespace {

GridQuery randomTrip(Random& random, const Lattice& map) {
  GridQuery query = randomQuery(random, map);
  query.blocked = randomCells(random, map, 8, query.start);
  query.within = random.percent(50) ? 0 : random.between(1, 3);
  return query;
}

/// What the oracle says of a query.
struct TripFacts {
  TripFacts(const World& world, MoverId mover, const GridQuery& asked)
      : grid(world.grid()), size(world.mover(mover).size), oracle(world, mover), query(asked), extra(grid.size()) {
    for (const Point at : without(query.blocked, cellsUnder(grid, query.start, size))) extra[grid.cell(at)] = HUGE_VALF;
    costs = oracle.solveWeighted({{grid.cell(query.start)}}, extra, true);
    forEachPoint(grid.bounds(), [&](Point at) {
      for (const Point goal : query.goals) {
        if (stepsTo(at, goal) <= query.within) optimum = std::min(optimum, costs[grid.cell(at)]);
      }
    });
  }

  int stepsTo(Point position, Point goal) const {
    int fewest = INT32_MAX;
    for (const Point under : cellsUnder(grid, position, size)) fewest = std::min(fewest, stepsApart(grid, under, goal));
    return fewest;
  }

  /// The squared distance to the nearest position that covers a goal.
  long farness(Point position) const {
    long least = INT32_MAX;
    for (const Point goal : query.goals) {
      forEachPoint({goal.x - size + 1, goal.y - size + 1, size, size}, [&](Point at) {
        if (const std::optional<Point> over = grid.resolve(at))
          least = std::min(least, squaredApart(grid, position, *over));
      });
    }
    return least;
  }

  void expectWayToGoal(const SearchResult& result, bool optimal) const {
    ASSERT_EQ(result.status == SearchStatus::Found, optimum < HUGE_VAL);
    ASSERT_EQ(result.goal.has_value(), optimum < HUGE_VAL);
    if (!result.goal) return;
    EXPECT_EQ(result.path.front(), query.start);
    EXPECT_NEAR(oracle.walkWeighted(result.path, extra), result.cost, 1e-6 * result.cost);
    if (optimal) {
      EXPECT_NEAR(result.cost, optimum, 1e-6 * optimum);
    }
    const auto steps = [&](Point goal) { return stepsTo(result.path.back(), goal); };
    EXPECT_LE(steps(query.goals[*result.goal]), query.within);
    EXPECT_EQ(*result.goal, std::ranges::min_element(query.goals, {}, steps) - query.goals.begin());
  }

  const Grid& grid;
  int size;
  Oracle oracle;
  const GridQuery& query;
  std::vector<float> extra;
  std::vector<double> costs;
  double optimum = HUGE_VAL;
};

TEST(Trips, EveryAlgorithmKeepsOutOfBlockedCellsAndEndsWithinReachOfTheGoalThatItNames) {
  Random random(65);
  GridSearch search;
  int found = 0;
  for (int round = 0; round < 500 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World world = random.percent(30) ? World(randomWalls(random, randomMoves(random), 14)) : randomAnyGame(random, 14);
    const MoverId mover = world.gameRules().unitTypes.empty() ? kNonSwimmer : randomMover(random, world);
    const GridQuery query = randomTrip(random, world.grid());
    const TripFacts facts(world, mover, query);
    for (const Algorithm algorithm : kAlgorithms) {
      SCOPED_TRACE(int(algorithm));
      const Assessment assessment = assess(world.costs(mover), query, {algorithm});
      if (infoOf(algorithm).successors != Successors::Steps && !query.blocked.empty()) {
        EXPECT_NE(assessment.refusal, Refusal::None);
      }
      if (assessment.refusal != Refusal::None || algorithm == Algorithm::Theta) continue;
      facts.expectWayToGoal(search.run(world.costs(mover), query, {algorithm}),
                            assessment.guarantee == Guarantee::Optimal);
    }
    found += int(facts.optimum < HUGE_VAL && facts.optimum > 0);
  }
  EXPECT_GT(found, 100);
}

TEST(Trips, APathfinderDoesTooAndRemembersNothingOfTheLastOne) {
  Random random(66);
  for (int round = 0; round < 250 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World world = random.percent(40) ? World(randomWalls(random, randomMoves(random), 18)) : randomAnyGame(random, 14);
    const MoverId mover = world.gameRules().unitTypes.empty() ? kNonSwimmer : randomMover(random, world);
    Pathfinder finder(world.costs(mover));
    for (int trip = 0; trip < 6; ++trip) {
      const GridQuery query = randomTrip(random, world.grid());
      TripFacts(world, mover, query)
          .expectWayToGoal(finder.find(query.start, query.goals, {query.blocked, query.within}), true);
    }
  }
}

TEST(Trips, APathfinderFloodsNothingForAUnitThatIsShutIn) {
  World world(Grid(300, 300));
  world.cover(std::array{Rect{100, 100, 12, 12}}, {});
  world.cover(std::array{Rect{101, 101, 10, 10}, Rect{111, 105, 1, 1}}, {.erase = true});
  Pathfinder finder(world.costs(kNonSwimmer));
  const SearchResult& result = finder.find({103, 103}, Point{250, 250}, {.blocked = std::array{Point{111, 105}}});
  EXPECT_EQ(result.status, SearchStatus::Unreachable);
  EXPECT_EQ(result.counts.expanded, 0U);
  EXPECT_EQ(finder.find({103, 103}, Point{250, 250}).status, SearchStatus::Found);
}

TEST(Trips, ClosestEndsWhereAWholeFloodWouldUnderEveryRule) {
  Random random(67);
  GridSearch search;
  int partial = 0;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World world = randomAnyGame(random, 14);
    const Grid& grid = world.grid();
    const MoverId mover = randomMover(random, world);
    GridQuery query = randomTrip(random, grid);
    query.closest = true;
    for (const Point goal : query.goals) world.paint({goal, goal, random.between(1, 4)});
    if (random.percent(50)) world.paint({.from = query.goals[0], .to = query.goals[0], .erase = true});
    SearchSettings settings = randomSettings(random, kAlgorithms[random.below(kAlgorithms.size())]);
    if (random.percent(15)) settings.heuristic = Heuristic::Landmarks;
    const Assessment assessment = assess(world.costs(mover), query, settings);
    const bool optimal = assessment.guarantee == Guarantee::Optimal;
    if (assessment.refusal != Refusal::None || settings.algorithm == Algorithm::Theta) continue;
    if (!world.costs(mover).passable(query.start)) continue;

    const TripFacts facts(world, mover, query);
    const SearchResult& result = search.run(world.costs(mover), query, settings);
    facts.expectWayToGoal(result, optimal);
    if (result.goal) continue;
    std::pair<long, double> best{INT32_MAX, 0};
    forEachPoint(grid.bounds(), [&](Point at) {
      if (facts.costs[grid.cell(at)] < HUGE_VAL) best = std::min(best, {facts.farness(at), facts.costs[grid.cell(at)]});
    });
    ASSERT_EQ(result.status, SearchStatus::Partial);
    EXPECT_EQ(facts.farness(result.path.back()), best.first);
    EXPECT_NEAR(facts.oracle.walkWeighted(result.path, facts.extra), result.cost, 1e-6 * result.cost);
    if (optimal) {
      EXPECT_NEAR(result.cost, best.second, 1e-6 * best.second);
    }
    ++partial;
  }
  EXPECT_GT(partial, 150);
}

TEST(Trips, ClosestStopsOnceNothingNearerIsPossible) {
  for (const Moves moves : {Moves::Four, Moves::Eight, Moves::HexOddR}) {
    World world(Grid(300, 300, {moves}));
    // A long wall, both of whose sides are as near; and a sealed room.
    world.paint({{103, 20}, {103, 280}});
    world.cover(std::array{Rect{80, 140, 17, 21}}, {});
    world.cover(std::array{Rect{81, 141, 15, 19}}, {.erase = true});
    for (const Point goal : {Point{103, 150}, Point{93, 150}}) {
      for (const Algorithm algorithm :
           {Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Bidirectional, Algorithm::Greedy}) {
        GridSearch search;
        const SearchResult& result =
            search.run(world.costs(kNonSwimmer), {.start = {100, 150}, .goals = {goal}, .closest = true}, {algorithm});
        EXPECT_EQ(result.status, SearchStatus::Partial);
        EXPECT_EQ(result.path.back().x, goal.x > 100 ? 102 : 97);
        EXPECT_LT(result.counts.expanded, 60U);
      }
    }
  }
}

}  // namespace
}  // namespace wayfield::test
