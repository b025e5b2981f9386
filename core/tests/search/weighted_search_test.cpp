// Searches with weights, extra costs and any diagonal, against the oracle.
#include <gtest/gtest.h>

#include "search/landmarks.hpp"
#include "searches.hpp"
#include "support/games.hpp"
#include "wayfield/grid/extra_costs.hpp"
#include "wayfield/search/batch_search.hpp"
#include "wayfield/search/pathfinder.hpp"
#include "wayfield/search/range.hpp"
#include "wayfield/search/smooth.hpp"
#include "wayfield/search/trace_view.hpp"

namespace wayfield::test {
namespace {

constexpr double kTolerance = 1e-6;

CostMap weightedMap(int width, const std::vector<float>& weights, Rules rules = {}) {
  return {Lattice(width, int(weights.size()) / width, rules), [](Cell) { return uint8_t{kPlainCost}; }, 1, {}, weights};
}

double cheapestTrip(const Oracle& oracle, const Lattice& map, const GridQuery& query, const std::vector<float>& extra) {
  return oracle.solveWeighted(oracle.seedsFor(query.goals), extra)[map.cell(query.start)];
}

/// `slack` is how many times the cheapest cost it may be.
void expectWithin(const SearchResult& result, double best, double slack, const Oracle& oracle,
                  const std::vector<float>& extra) {
  ASSERT_EQ(result.status == SearchStatus::Found, best != HUGE_VAL);
  if (best == HUGE_VAL) return;
  EXPECT_NEAR(oracle.walkWeighted(result.path, extra), result.cost, result.cost * kTolerance);
  EXPECT_FALSE(result.cost > best * slack * (1 + kTolerance)) << result.cost << " against " << best;
}

/// A third have one cost and no weights, so that the fast paths and jump points meet every diagonal.
World anyWorld(Random& random) {
  if (random.percent(67)) return randomWeightedGame(random, 16);
  World world(randomWalls(random, randomMoves(random), 24));
  world.setRules({world.grid().rules().moves, false, random.percent(40) ? 10 : random.between(11, 20)});
  world.setGameRules({.unitTypes = {{1}, {1}, {world.grid().isHex() ? 1 : 2}}});
  return world;
}

std::vector<float> someExtra(Random& random, const Lattice& map) {
  return random.percent(35) ? randomExtra(random, map) : std::vector<float>();
}

TEST(WeightedSearches, AreLegalAndKeepTheirPromises) {
  Random random(71);
  GridSearch search;
  std::array<int, kAlgorithms.size()> found{};
  for (int round = 0; round < 700 && !HasFailure(); ++round) {
    World world = anyWorld(random);
    const MoverId mover = randomMover(random, world);
    const CostMap& map = world.costs(mover);
    const Oracle oracle(world, mover);
    const std::vector<float> extra = someExtra(random, map);
    ExtraCosts costs(extra);
    GridQuery query = randomQuery(random, map);
    query.extra = costs.byPosition(map);
    query.exact = map.rules().diagonal != kUsualDiagonal && random.percent(50);
    const double best = cheapestTrip(oracle, map, query, extra);
    for (const Algorithm algorithm : kAlgorithms) {
      SCOPED_TRACE(round * 100 + int(algorithm));
      SearchSettings settings = randomSettings(random, algorithm);
      if (round % 8 == 0) settings.heuristic = Heuristic::Landmarks;
      const Assessment assessment = assess(map, query, settings);
      const bool followsLines = infoOf(algorithm).successors != Successors::Steps;
      const bool needsSquares = map.isHex() && assessment.refusal == Refusal::Heuristic;
      ASSERT_TRUE(followsLines || needsSquares || assessment.refusal == Refusal::None);
      if (assessment.refusal != Refusal::None || algorithm == Algorithm::Theta) continue;
      const std::array slacks{1.0, settings.weight, HUGE_VAL};
      expectWithin(search.run(map, query, settings), best, slacks[size_t(assessment.guarantee)], oracle, extra);
      found[size_t(algorithm)] += int(best != HUGE_VAL);
    }
  }
  for (const Algorithm algorithm : kAlgorithms)
    EXPECT_TRUE(algorithm == Algorithm::Theta || found[size_t(algorithm)] > 30);
}

TEST(WeightedSearches, ThoseThatFollowLinesRefuseByName) {
  const std::vector<float> extra{0, 1};
  const auto reason = [](const CostMap& map, const GridQuery& query, Algorithm algorithm) {
    const Assessment assessment = assess(map, query, {algorithm});
    EXPECT_EQ(assessment.refusal, Refusal::Algorithm);
    return assessment.reason;
  };
  for (const Algorithm algorithm : {Algorithm::JumpPoint, Algorithm::Theta}) {
    EXPECT_TRUE(reason(weightedMap(2, {1, 2}), {}, algorithm).ends_with("has weights."));
    EXPECT_TRUE(reason(weightedMap(2, {1, 1}), {.extra = extra}, algorithm).ends_with("extra costs or blocked cells."));
    EXPECT_NE(reason(weightedMap(2, {1, 1}, {.diagonal = 20}), {}, algorithm).find("diagonal"), std::string::npos);
  }
}

TEST(WeightedSearches, ThePathfinderAndRangesFollowEdits) {
  Random random(72);
  for (int round = 0; round < 250 && !HasFailure(); ++round) {
    World world = anyWorld(random);
    const MoverId mover = randomMover(random, world);
    const bool keepsWeightsOff = !world.costs(mover).hasWeights() && random.percent(70);
    Pathfinder finder(world.costs(mover), {.landmarks = random.percent(60) ? 0 : random.below(4)});
    World::Revision seen = 0;
    std::vector<float> extra;
    for (int turn = 0; turn < 8 && !HasFailure(); ++turn) {
      SCOPED_TRACE(round * 100 + turn);
      if (turn > 0) keepsWeightsOff ? editAtRandom(random, world) : editWeightedAtRandom(random, world);
      if (random.percent(10))
        world.setRules(
            {world.grid().rules().moves, random.percent(20) && world.grid().canWrap(), random.between(10, 20)});
      const CostMap& map = world.costs(mover);
      world.replayChanges(seen, finder);
      if (random.percent(30)) {
        extra = someExtra(random, map);
        ASSERT_FALSE(finder.setExtra(extra));
      }
      const Oracle oracle(world, mover);
      const GridQuery query = randomQuery(random, map);
      expectWithin(finder.find(query.start, query.goals), cheapestTrip(oracle, map, query, extra), 1, oracle, extra);

      const double budget = random.below(300) + 0.00317;
      const std::vector<double> costs = oracle.solveWeighted({{map.cell(query.start)}}, {}, true);
      const Range range = rangeFrom(map, query.start, budget);
      EXPECT_EQ(ptrdiff_t(range.cells.size()),
                std::ranges::count_if(costs, [&](double cost) { return cost <= budget; }));
      for (size_t i = 0; i < range.cells.size(); ++i) {
        ASSERT_NEAR(range.distances[i], costs[range.cells[i]], budget * kTolerance);
        ASSERT_NEAR(range.costs[i], costs[range.cells[i]], 0.501);
      }
    }
  }
}

TEST(WeightedSearches, BadExtraCostsAreRefusedAndChangeNothing) {
  const CostMap map = weightedMap(3, {1, 1, 1});
  Pathfinder finder(map);
  EXPECT_FALSE(finder.setExtra(std::vector{HUGE_VALF, 2.5F, 0.0F}));
  EXPECT_TRUE(finder.setExtra(std::vector{0.0F, -1.0F, 0.0F}));
  EXPECT_TRUE(finder.setExtra(std::vector{0.0F}));
  EXPECT_EQ(finder.find({0, 0}, {2, 0}).cost, 22.5);
  EXPECT_EQ(finder.find({2, 0}, {0, 0}).status, SearchStatus::Unreachable);
  EXPECT_FALSE(finder.setExtra({}));
  EXPECT_EQ(finder.find({2, 0}, {0, 0}).cost, 20);
}

TEST(WeightedSearches, NeitherOverflowNorLoseTheLightestSteps) {
  const std::vector<float> weights(size_t{kMaxSide}, kHeaviestWeight);
  const CostMap heavy(
      Lattice(kMaxSide, 1, {}), [](Cell) { return uint8_t{kDearestCell}; }, 1, {}, weights);
  const GridQuery across{{0, 0}, {{kMaxSide - 1, 0}}};
  EXPECT_EQ(GridSearch().run(heavy, across, {.algorithm = Algorithm::Weighted, .weight = 100}).cost, 4095 * 9e7);

  const CostMap light = weightedMap(3, {1, kLightestWeight, kLightestWeight, kHeaviestWeight, 1, 1});
  EXPECT_NEAR(GridSearch().run(light, {{0, 0}, {{2, 0}}}).cost, 0.02, 1e-8);
}

TEST(WeightedSearches, APathMayCostExactlyItsLimit) {
  const CostMap map = weightedMap(3, {1, 2.51F, 2.51F});
  EXPECT_EQ(GridSearch().run(map, {.start = {0, 0}, .goals = {{2, 0}}, .costLimit = 50.2}).status, SearchStatus::Found);
  EXPECT_EQ(GridSearch().run(map, {.start = {0, 0}, .goals = {{2, 0}}, .costLimit = 50.19}).status,
            SearchStatus::Limit);
  EXPECT_EQ(rangeFrom(map, {0, 0}, 50.2).cells.size(), 3U);
}

TEST(WeightedSearches, ExactCostsTurnsAndTracesTakeWeights) {
  const CostMap map = weightedMap(2, {1, 9, 9, 1.4F});
  EXPECT_NEAR(BatchSearch(map).run({0, 0}, {1, 1}).cost, 14 * std::sqrt(2), 1e-5);
  EXPECT_EQ(BatchSearch(weightedMap(2, {1, 9, 9, 2}, {.diagonal = 15})).run({0, 0}, {1, 1}).cost, 30);

  const CostMap fourWay = weightedMap(2, {1, 0.25F, 9, 1.4F}, {Moves::Four});
  Trace trace;
  EXPECT_EQ(GridSearch().run(fourWay, {.start = {0, 0}, .goals = {{1, 1}}, .turnCost = kDearestTurn}, {}, &trace).cost,
            200'016.5);
  const StateView east = TraceView(trace, {1}).atCell(1);
  EXPECT_EQ(std::pair(east.g, east.h), std::pair(2.5, 2.5));
}

TEST(WeightedSearches, LandmarksSaveWorkAtAnyScale) {
  for (const float scale : {kLightestWeight, 1.0F, 10'000.0F}) {
    Random random(73);
    std::vector<float> weights(size_t{60} * 60);
    for (float& weight : weights) weight = scale * float(random.between(1, 99));
    const CostMap map = weightedMap(60, weights);
    const GridQuery query{{5, 30}, {{55, 25}}};
    const SearchResult plain = GridSearch().run(map, query);
    const SearchResult guided = GridSearch().run(map, query, {.heuristic = Heuristic::Landmarks});
    EXPECT_NEAR(guided.cost, plain.cost, plain.cost * kTolerance);
    EXPECT_LT(guided.counts.expanded * 3, plain.counts.expanded);
  }
}

/// By a thousand samples along each line.
double sampledCost(const CostMap& map, const std::vector<float>& extra, const std::vector<Point>& corners) {
  double total = 0;
  for (size_t i = 1; i < corners.size(); ++i) {
    const Point span = corners[i] - corners[i - 1];
    for (int sample = 0; sample < 1000; ++sample) {
      const double part = (sample + 0.4142) / 1000;
      const Cell cell =
          map.cell(corners[i - 1] + Point{int(std::lround(span.x * part)), int(std::lround(span.y * part))});
      total += (10 * map.weight(cell) + extra[cell]) * std::sqrt(squaredLength(span)) / 1000;
    }
  }
  return total;
}

TEST(WeightedSearches, SmoothingPaysForWhatItCrosses) {
  Random random(74);
  int shortened = 0;
  for (int round = 0; round < 60; ++round) {
    std::vector<float> weights(144);
    for (float& weight : weights) weight = random.percent(20) ? randomWeight(random, 1) : 1;
    const CostMap map = weightedMap(12, weights);
    std::vector<float> extra = randomExtra(random, map);
    extra.front() = 0;
    const std::vector<Point> path = GridSearch().run(map, {.start = {0, 0}, .goals = {{11, 7}}, .extra = extra}).path;
    const SmoothPath smooth = *smoothPath(map, path, extra);
    EXPECT_NEAR(smooth.cost, sampledCost(map, extra, smooth.corners), smooth.cost / 100);
    EXPECT_NEAR(smooth.costBefore, sampledCost(map, extra, path), smooth.cost / 100);
    shortened += int(smooth.cost < smooth.costBefore - 0.1);
  }
  EXPECT_GT(shortened, 20);

  const std::vector<float> forbidden{HUGE_VALF, 0};
  const CostMap pair = weightedMap(2, {1, 1});
  EXPECT_TRUE(smoothPath(pair, std::vector<Point>{{0, 0}, {1, 0}}, forbidden));
  EXPECT_FALSE(smoothPath(pair, std::vector<Point>{{1, 0}, {0, 0}}, forbidden));
}

}  // namespace
}  // namespace wayfield::test
