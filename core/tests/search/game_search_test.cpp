// Searches under a game's own rules, against the oracle.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "search/landmarks.hpp"
#include "searches.hpp"
#include "support/games.hpp"
#include "wayfield/search/pathfinder.hpp"
#include "wayfield/search/reachability.hpp"
#include "wayfield/search/smooth.hpp"

namespace wayfield::test {
namespace {

Cost cheapestTrip(const Oracle& oracle, const Lattice& map, const GridQuery& query) {
  return oracle.solve(oracle.seedsFor(query.goals))[map.cell(query.start)];
}

void expectCheapest(const SearchResult& result, const Oracle& oracle, const Lattice& map, const GridQuery& query) {
  const Cost best = cheapestTrip(oracle, map, query);
  ASSERT_EQ(result.status == SearchStatus::Found, best != kNoRoute);
  if (best == kNoRoute) return;
  EXPECT_EQ(result.cost, best);
  EXPECT_EQ(oracle.walk(result.path), best);
  EXPECT_EQ(result.path.front(), query.start);
  EXPECT_EQ(std::ranges::count(oracle.seedsFor(query.goals), Seed{map.cell(result.path.back())}) > 0, true);
}

TEST(GameSearches, AreLegalAndOptimalWhereTheySaySo) {
  Random random(61);
  GridSearch search;
  std::array<int, kAlgorithms.size()> found{};
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    World world = randomGame(random, 20);
    const MoverId mover = randomMover(random, world);
    const CostMap& map = world.costs(mover);
    const Oracle oracle(world, mover);
    const GridQuery query = randomQuery(random, map);
    const Cost best = cheapestTrip(oracle, map, query);
    for (const Algorithm algorithm : kAlgorithms) {
      SCOPED_TRACE(round * 100 + int(algorithm));
      SearchSettings settings = randomSettings(random, algorithm);
      if (random.percent(20)) settings.heuristic = Heuristic::Landmarks;
      const Assessment assessment = assess(map, query, settings);
      if (assessment.refusal != Refusal::None) continue;
      const SearchResult& result = search.run(map, query, settings);
      ASSERT_EQ(result.status == SearchStatus::Found, best != kNoRoute);
      if (best == kNoRoute) continue;
      ++found[size_t(algorithm)];
      if (algorithm == Algorithm::Theta) continue;
      EXPECT_LE(oracle.walk(result.path).value_or(kNoRoute), result.cost);
      if (assessment.guarantee == Guarantee::None) continue;
      EXPECT_LE(result.cost, best * (assessment.guarantee == Guarantee::Optimal ? 1 : settings.weight));
    }
  }
  for (const int count : found) EXPECT_GT(count, 10);
}

/// By Dijkstra's algorithm over positions and the step that led to each.
Cost cheapestWithTurns(const Oracle& oracle, const Lattice& map, const GridQuery& query) {
  const std::vector<Seed> ends = oracle.seedsFor(query.goals);
  std::multimap<Cost, std::tuple<Cell, int, int>> open;
  std::set<std::tuple<Cell, int, int>> closed;
  if (oracle.enter(query.start.x, query.start.y) != 0) open.insert({0, {map.cell(query.start), 0, 0}});
  while (!open.empty()) {
    const auto [cost, state] = *open.begin();
    open.erase(open.begin());
    const auto [cell, dx, dy] = state;
    if (std::ranges::count(ends, Seed{cell}) > 0) return cost;
    if (!closed.insert(state).second) continue;
    for (const Oracle::Move& move : oracle.movesFrom(map.point(cell))) {
      const Point at = map.point(cell);
      const Spot in = spanOf(oracle.moves(), at - Point{dx, dy}, at);
      const Spot out = spanOf(oracle.moves(), at, at + move.offset);
      const double cosine = (in.x * out.x + in.y * out.y) + 0.0;  // Not -0, whose angle is a half turn.
      const double degrees = std::abs(std::atan2(in.x * out.y - in.y * out.x, cosine)) * 45 / std::atan(1);
      const auto turns = Cost(std::lround(degrees / (hasHexagons(oracle.moves()) ? 60 : 45)));
      open.insert({cost + move.cost + query.turnCost * turns, {move.to, move.offset.x, move.offset.y}});
    }
  }
  return kNoRoute;
}

TEST(TurnCost, GivesTheCheapestWayOverCellsAndHeadings) {
  Random random(62);
  GridSearch search;
  int dearer = 0;
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    World world = randomGame(random, 12);
    const MoverId mover = randomMover(random, world);
    const Oracle oracle(world, mover);
    GridQuery query = randomQuery(random, world.grid());
    query.turnCost = Cost(random.between(1, 30));
    const Cost best = cheapestWithTurns(oracle, world.grid(), query);
    for (const Algorithm algorithm : {Algorithm::AStar, Algorithm::Dijkstra}) {
      const SearchResult& result = search.run(world.costs(mover), query, {algorithm});
      EXPECT_EQ(result.status == SearchStatus::Found ? result.cost : kNoRoute, best) << round;
      EXPECT_TRUE(oracle.walk(result.path)) << round;
    }
    dearer += int(best > cheapestTrip(oracle, world.grid(), query));
  }
  EXPECT_GT(dearer, 60);
}

/// Patches of one cost each. The lowest costs, at which a diagonal step is as cheap as a straight one, come often.
World patchyWorld(Random& random) {
  World world(randomWalls(random, randomMoves(random), 50));
  world.setGameRules({.terrains = {{Cost(random.between(1, 3)), 'a'}, {randomCost(random), 'b'}},
                      .unitTypes = {{1}, {1}, {world.grid().isHex() ? 1 : 2}}});
  for (int left = random.between(2, 20); left > 0; --left) {
    const Point from = randomPoint(random, world.grid());
    const Point to = from + Point{random.between(-12, 12), random.between(-12, 12)};
    world.paint({from, to, random.between(1, 12), randomTerrain(random, world.gameRules())});
  }
  return world;
}

/// Even ground, patches and any other game: each takes a kernel of its own.
World pathfinderWorld(Random& random) {
  const uint32_t kind = random.below(3);
  if (kind == 0) return randomGame(random);
  if (kind == 1) return patchyWorld(random);
  World world(randomWalls(random, randomMoves(random), 70));
  world.setGameRules({.unitTypes = {{1}}});
  if (!world.grid().isHex()) world.setGameRules({.unitTypes = {{1}, {2}, {3}}});
  return world;
}

TEST(Pathfinder, FindsTheCheapestLegalPathAfterAnyEdits) {
  Random random(63);
  for (int round = 0; round < 450 && !HasFailure(); ++round) {
    World world = pathfinderWorld(random);
    const bool wallsOnly = world.gameRules().terrains.empty() && random.percent(75);
    const MoverId mover = randomMover(random, world);
    PathfinderOptions options{.landmarks = random.percent(60) ? 0 : random.below(kMaxLandmarks + 1)};
    if (random.percent(40)) options.settings = SearchSettings{};
    Pathfinder finder(world.costs(mover), options);
    options.exact = true;
    Pathfinder exact(world.costs(mover), options);
    std::array<World::Revision, 2> seen{};
    GridSearch search;
    for (int turn = 0; turn < 12 && !HasFailure(); ++turn) {
      SCOPED_TRACE(round * 100 + turn);
      world.replayChanges(seen[0], finder);
      world.replayChanges(seen[1], exact);
      GridQuery query = randomQuery(random, world.grid());
      const Oracle oracle(world, mover);
      expectCheapest(finder.find(query.start, query.goals), oracle, world.grid(), query);

      query.exact = true;
      const SearchResult& fast = exact.find(query.start, query.goals);
      const SearchResult& watched = search.run(world.costs(mover), query);
      EXPECT_EQ(fast.status, watched.status);
      EXPECT_NEAR(fast.cost, watched.cost, 1e-3);
      EXPECT_TRUE(oracle.walk(fast.path));

      const Point at = randomPoint(random, world.grid());
      if (wallsOnly) world.paint({.from = at, .to = at + Point{3, 5}, .erase = random.percent(50)});
      if (!wallsOnly && random.percent(80)) editAtRandom(random, world);
    }
  }
}

TEST(Pathfinder, FloodsOnlyOnceForAGoalThatIsWalledOff) {
  World world(Grid(40, 40));
  Pathfinder finder(world.costs(kNonSwimmer), {SearchSettings{}});
  World::Revision seen = 0;
  const auto find = [&] {
    world.replayChanges(seen, finder);
    return finder.find({0, 0}, {39, 39});
  };
  EXPECT_EQ(find().status, SearchStatus::Found);
  world.paint({{20, 0}, {20, 39}});
  EXPECT_EQ(find().status, SearchStatus::Unreachable);
  world.paint({{5, 5}, {5, 6}});
  EXPECT_EQ(find().counts.expanded, 0U);
  world.paint({{20, 9}, {20, 9}, 1, Terrain::Plain});
  EXPECT_EQ(find().status, SearchStatus::Found);
}

TEST(Reachability, AgreesWithTheOracleAfterAnyEdits) {
  Random random(64);
  int blocked = 0;
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    World world = randomGame(random, 14);
    const MoverId mover = randomMover(random, world);
    Reachability reachability(world.costs(mover));
    World::Revision seen = 0;
    for (int turn = 0; turn < 12; ++turn) {
      SCOPED_TRACE(round * 100 + turn);
      world.replayChanges(seen, reachability);
      const GridQuery query = randomQuery(random, world.grid());
      const bool connected = cheapestTrip({world, mover}, world.grid(), query) != kNoRoute;
      EXPECT_EQ(reachability.connected(query.start, query.goals), connected);

      // A wall stops even a unit that could cross one, so the oracle gets a terrain that nobody enters.
      World walled = world;
      GameRules rules = world.gameRules();
      rules.terrains.push_back({0, 'c'});
      walled.setGameRules(rules);
      std::vector<Point> walls(random.below(6));
      for (Point& at : walls) at = randomPoint(random, world.grid());
      for (const Point at : walls) walled.paint({at, at, 1, ownTerrain(2)});
      const bool blocks = cheapestTrip({walled, mover}, world.grid(), query) == kNoRoute;
      EXPECT_EQ(reachability.wouldBlock(walls, query.start, query.goals), blocks);
      blocked += int(blocks && connected);
      if (random.percent(60)) editAtRandom(random, world);
    }
  }
  EXPECT_GT(blocked, 100);
}

/// By many short pieces; nothing if one lies in an obstacle.
std::optional<double> lineCost(const Oracle& oracle, Point from, Point to) {
  constexpr int kPieces = 4000;
  const Spot start = spotOf(oracle.moves(), from);
  const Spot span = spanOf(oracle.moves(), from, to);
  const double hair = hasHexagons(oracle.moves()) ? 1e-9 : 0;
  double cost = 0;
  for (int i = 0; i < kPieces; ++i) {
    const double share = (i + 0.5) / kPieces;
    Cost dearer = 0;
    // A hair to either side, since a line can run along the side of a hexagon.
    for (const double aside : {-hair, hair}) {
      const Point at = cellHolding(
          oracle.moves(), {start.x + span.x * share - span.y * aside, start.y + span.y * share + span.x * aside});
      if (oracle.enter(at.x, at.y) == 0) return std::nullopt;
      dearer = std::max(dearer, oracle.enter(at.x, at.y));
    }
    cost += dearer * std::hypot(span.x, span.y) / kPieces;
  }
  return cost;
}

TEST(Smoothing, IsLegalAndNeverDearer) {
  Random random(65);
  GridSearch search;
  int shortened = 0;
  for (int round = 0; round < 600 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World world = randomGame(random);
    const MoverId mover = randomMover(random, world);
    const Oracle oracle(world, mover);
    const std::vector<Point> path = search.run(world.costs(mover), randomQuery(random, world.grid())).path;
    if (path.empty()) continue;
    const Result<SmoothPath> smooth = smoothPath(world.costs(mover), path);
    ASSERT_TRUE(smooth);
    const std::vector<Point>& corners = smooth->corners;
    EXPECT_EQ(std::pair(corners.front(), corners.back()), std::pair(path.front(), path.back()));
    EXPECT_LE(smooth->cost, smooth->costBefore + 1e-6);
    double measured = 0;
    for (uint32_t i = 1; i < corners.size(); ++i) {
      const bool jump = std::ranges::count(smooth->jumps, i) > 0;
      const auto cost = jump ? oracle.walk({corners[i - 1], corners[i]}) : std::optional<Cost>(0);
      const auto line = jump ? 0.0 : lineCost(oracle, corners[i - 1], corners[i]);
      ASSERT_TRUE(cost && line);
      measured += *line;
    }
    EXPECT_NEAR(smooth->jumps.empty() ? measured : smooth->cost, smooth->cost, 0.02 * smooth->cost);
    shortened += int(smooth->cost < smooth->costBefore - 0.1);
  }
  EXPECT_GT(shortened, 60);
}

TEST(Smoothing, KeepsToTheRoadAndDoesNotCrossAnArrowAgainstIt) {
  const CostMap road = walkerMap({"=====", "9999=", "9999=", "9999="});
  const std::vector<Point> path = GridSearch().run(road, {{0, 0}, {{4, 3}}}).path;
  EXPECT_GT(smoothPath(road, path)->corners.size(), 2U);

  World world(Grid(7, 3));
  world.paint({.from = {3, 0}, .to = {3, 1}, .layer = Layer::OneWay, .arrow = Arrow::West});
  const CostMap& ledge = world.costs(kNonSwimmer);
  EXPECT_GT(smoothPath(ledge, GridSearch().run(ledge, {{0, 0}, {{6, 0}}}).path)->corners.size(), 2U);
  EXPECT_EQ(smoothPath(ledge, GridSearch().run(ledge, {{6, 0}, {{0, 0}}}).path)->corners.size(), 2U);
}

}  // namespace
}  // namespace wayfield::test
