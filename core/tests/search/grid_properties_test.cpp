// Random maps, against solvers that share nothing with the search.
#include <gtest/gtest.h>

#include "searches.hpp"
#include "wayfield/field/field_builder.hpp"
#include "wayfield/search/trace.hpp"

namespace wayfield::test {
namespace {

bool endsCanStand(const CostMap& map, const GridQuery& query) {
  return map.passable(query.start) &&
         std::any_of(query.goals.begin(), query.goals.end(), [&](Point goal) { return map.passable(goal); });
}

void expectJoinsStartAndAGoal(const SearchResult& result, const GridQuery& query) {
  ASSERT_EQ(result.status, SearchStatus::Found);
  EXPECT_EQ(result.path.front(), query.start);
  EXPECT_NE(std::find(query.goals.begin(), query.goals.end(), result.path.back()), query.goals.end());
}

void expectPromiseKept(Guarantee guarantee, double weight, double cost, double best) {
  constexpr double kRounding = 1e-3;
  EXPECT_GE(cost, best - kRounding);
  if (guarantee == Guarantee::None) return;
  EXPECT_LE(cost, best * (guarantee == Guarantee::Optimal ? 1 : weight) + kRounding);
}

TEST(GridProperties, PathsAreLegalAndKeepTheirPromise) {
  Random random(31);
  GridSearch search;
  std::array<int, kAlgorithms.size()> found{};
  for (int round = 0; round < 2500 && !HasFailure(); ++round) {
    const Grid grid = randomSearchGrid(random);
    const SwimClass swim = randomClass(random);
    const CostMap map(grid, costTable(swim));
    const GridQuery query = randomQuery(random, grid);
    const Cost best = optimum(grid, swim, query);
    for (const Algorithm algorithm : kAlgorithms) {
      SCOPED_TRACE(round * 100 + int(algorithm));
      const SearchSettings settings = randomSettings(random, algorithm);
      const Assessment assessment = assess(map, query, settings);
      if (assessment.refusal != Refusal::None) continue;
      const SearchResult& result = search.run(map, query, settings);
      if (best == kNoRoute) {
        EXPECT_EQ(result.status, endsCanStand(map, query) ? SearchStatus::Unreachable : SearchStatus::Blocked);
        continue;
      }
      ++found[size_t(algorithm)];
      expectJoinsStartAndAGoal(result, query);
      if (algorithm == Algorithm::Theta) continue;
      EXPECT_EQ(Oracle(grid, swim).walk(result.path), Cost(result.cost));
      expectPromiseKept(assessment.guarantee, settings.weight, result.cost, best);
    }
  }
  for (const int count : found) EXPECT_GT(count, 150);
}

TEST(GridProperties, AStarCostsWhatTheFieldSaysAtTheStart) {
  Random random(32);
  GridSearch search;
  FieldBuilder builder;
  Field field;
  for (int round = 0; round < 500 && !HasFailure(); ++round) {
    const CostMap map(randomGrid(random), costTable(randomClass(random)));
    const GridQuery query = randomQuery(random, map);
    std::vector<Seed> seeds;
    for (const Point goal : query.goals) seeds.push_back({map.cell(goal)});
    builder.build(map, seeds, field);
    const SearchResult& result = search.run(map, query);
    EXPECT_EQ(result.status == SearchStatus::Found ? result.cost : kNoRoute, field.cost(map.cell(query.start)))
        << round;
  }
}

TEST(GridProperties, ExactCostsKeepTheirPromise) {
  Random random(33);
  GridSearch search;
  for (int round = 0; round < 600 && !HasFailure(); ++round) {
    const Grid grid = randomSearchGrid(random);
    const SwimClass swim = randomClass(random);
    const CostMap map(grid, costTable(swim));
    const GridQuery query{randomPoint(random, grid), {randomPoint(random, grid)}, true};
    const double best = costsFrom(grid, swim, query.start, true)[grid.cell(query.goals[0])];
    for (const Algorithm algorithm : kAlgorithms) {
      SCOPED_TRACE(round * 100 + int(algorithm));
      const SearchSettings settings = randomSettings(random, algorithm);
      const Guarantee guarantee = assess(map, query, settings).guarantee;
      if (guarantee == Guarantee::None || best <= 0) continue;
      expectPromiseKept(guarantee, settings.weight, search.run(map, query, settings).cost, best);
    }
  }
}

TEST(GridProperties, UnwatchedAStarTakesTheSamePathWithTheSameCounts) {
  Random random(39);
  GridSearch unwatched;
  GridSearch watched;
  Trace trace;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    const CostMap map(randomSearchGrid(random, 48), costTable(randomClass(random)));
    GridQuery query{randomPoint(random, map), {randomPoint(random, map)}, random.percent(50), random.percent(20)};
    if (random.percent(15)) query.costLimit = random.below(400);
    const SearchSettings settings{.tieBreak = TieBreak(random.below(2))};
    const SearchResult& fast = unwatched.run(map, query, settings);
    const SearchResult& plain = watched.run(map, query, settings, &trace);
    EXPECT_TRUE(fast.status == plain.status && fast.path == plain.path && fast.counts == plain.counts) << round;
  }
}

TEST(GridProperties, AReusedEngineInSlicesEqualsAFreshOneRunWhole) {
  Random random(34);
  GridSearch reused;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const CostMap map(randomSearchGrid(random), costTable(randomClass(random)));
    const GridQuery query = randomQuery(random, map);
    const SearchSettings settings = randomSettings(random, kAlgorithms[random.below(kAlgorithms.size())]);
    reused.begin(map, randomQuery(random, map), settings);
    reused.advance(random.below(30));
    reused.begin(map, query, settings);
    while (reused.result().status == SearchStatus::Running) reused.advance(random.below(9));
    GridSearch fresh;
    EXPECT_EQ(fresh.run(map, query, settings).status, reused.result().status);
    EXPECT_EQ(fresh.result().path, reused.result().path);
    EXPECT_EQ(fresh.result().counts, reused.result().counts);
  }
}

TEST(GridProperties, TheInconsistentHeuristicIsOptimalOnlyWithReopening) {
  Random random(35);
  GridSearch search;
  int dearer = 0;
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    const Grid grid = randomWalls(random, Moves::Eight);
    const CostMap map(grid, costTable(kNonSwimmer));
    const GridQuery query = randomQuery(random, grid);
    const Cost best = optimum(grid, kNonSwimmer, query);
    if (best == kNoRoute) continue;
    EXPECT_EQ(search.run(map, query, {.heuristic = Heuristic::Inconsistent}).cost, best);
    const uint32_t reopened = search.result().counts.reopened;
    if (search.run(map, query, {.heuristic = Heuristic::Inconsistent, .reopen = false}).cost == best) continue;
    ++dearer;
    EXPECT_GT(reopened, 0U);
    EXPECT_EQ(search.result().counts.reopened, 0U);
  }
  EXPECT_GT(dearer, 20);
}

TEST(GridProperties, LimitsAreExact) {
  Random random(36);
  GridSearch search;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Grid grid = randomSearchGrid(random);
    const CostMap map(grid, costTable(kNonSwimmer));
    GridQuery query = randomQuery(random, grid);
    const SearchSettings settings = randomSettings(random, kAlgorithms[random.below(kAlgorithms.size())]);
    const SearchResult unlimited = search.run(map, query, settings);
    if (unlimited.cost == 0) continue;

    query.nodeBudget = unlimited.counts.allocated;
    EXPECT_EQ(search.run(map, query, settings).path, unlimited.path);
    query.nodeBudget = random.below(unlimited.counts.allocated);
    EXPECT_EQ(search.run(map, query, settings).status, SearchStatus::Limit);
    EXPECT_EQ(search.result().limit, SearchLimit::NodeBudget);
    EXPECT_EQ(search.result().counts.allocated, query.nodeBudget);

    query.nodeBudget.reset();
    query.costLimit = unlimited.cost - 1;
    EXPECT_LE(search.run(map, query, settings).cost, query.costLimit);
    if (assess(map, query, settings).guarantee != Guarantee::Optimal) continue;
    EXPECT_EQ(search.result().status, SearchStatus::Limit);
    EXPECT_EQ(search.result().limit, SearchLimit::CostLimit);
    query.costLimit = unlimited.cost;
    EXPECT_EQ(search.run(map, query, settings).cost, unlimited.cost);
  }
}

TEST(GridProperties, ClosestIsTheNearestThenTheCheapestThenTheLowestCell) {
  Random random(37);
  GridSearch search;
  int partial = 0;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Grid grid = randomSearchGrid(random, 16);
    const CostMap map(grid, costTable(kNonSwimmer));
    GridQuery query{.start = randomPoint(random, grid), .goals = {randomPoint(random, grid)}, .closest = true};
    if (random.percent(40)) query.costLimit = random.below(100);
    const SearchSettings settings = randomSettings(random, kAlgorithms[random.below(kAlgorithms.size())]);
    if (!map.passable(query.start) || assess(map, query, settings).guarantee != Guarantee::Optimal) continue;

    const std::vector<double> costs = costsFrom(grid, kNonSwimmer, query.start, false);
    std::vector<std::tuple<int, double, Cell>> reachable;
    for (Cell cell = 0; cell < grid.size(); ++cell) {
      if (costs[cell] < 0 || costs[cell] > query.costLimit.value_or(1e9)) continue;
      reachable.emplace_back(grid.squaredDistance(grid.point(cell), query.goals[0]), costs[cell], cell);
    }
    const auto [gap, cost, cell] = *std::min_element(reachable.begin(), reachable.end());
    const SearchResult& result = search.run(map, query, settings);
    ASSERT_EQ(result.status, gap == 0 ? SearchStatus::Found : SearchStatus::Partial);
    EXPECT_EQ(result.states.back(), cell);
    EXPECT_EQ(result.cost, cost);
    partial += int(gap != 0);
  }
  EXPECT_GT(partial, 100);
}

TEST(GridProperties, ThetaTouchesNoWallAndIsNoLongerThanTheGridPath) {
  Random random(38);
  GridSearch search;
  int shorter = 0;
  for (int round = 0; round < 600 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Grid grid = randomWalls(random, Moves::Eight);
    const CostMap map(grid, costTable(kNonSwimmer));
    const GridQuery query{randomPoint(random, grid), {randomPoint(random, grid)}, true};
    const double onGrid = search.run(map, query).cost;
    const SearchResult& result = search.run(map, query, {Algorithm::Theta});
    double length = 0;
    for (size_t i = 1; i < result.path.size(); ++i) {
      length += 10 * std::sqrt(squaredLength(result.path[i] - result.path[i - 1]));
      forEachPoint(grid.bounds(), [&](Point at) {
        EXPECT_FALSE(grid[at] == Terrain::Wall && touches(result.path[i - 1], result.path[i], at));
      });
    }
    EXPECT_NEAR(result.cost, length, 1e-4);
    EXPECT_LE(result.cost, onGrid + 1e-4);
    shorter += int(result.cost < onGrid - 0.1);
  }
  EXPECT_GT(shorter, 100);
}

}  // namespace
}  // namespace wayfield::test
