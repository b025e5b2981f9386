// Small maps, each of which catches one kind of fault.
#include <gtest/gtest.h>

#include "searches.hpp"

namespace wayfield::test {
namespace {

constexpr Rules kFour{Moves::Four, false};
constexpr Rules kCut{Moves::EightCut, false};

/// Runs every algorithm that promises the optimum here, with every heuristic and tie-break under which it does.
void expectAnswer(const Grid& grid, const GridQuery& query, SearchStatus status, Cost cost = 0,
                  SwimClass swim = kNonSwimmer, std::optional<Point> end = {}) {
  const CostMap map(grid, costTable(swim));
  GridSearch search;
  int runs = 0;
  for (const Algorithm algorithm : kAlgorithms) {
    for (int choice = 0; choice < 3 * int(Heuristic::Misplaced); ++choice) {
      const SearchSettings settings{algorithm, Heuristic(choice / 3), 1, TieBreak(choice % 3)};
      if (assess(map, query, settings).guarantee != Guarantee::Optimal) continue;
      SCOPED_TRACE(testing::Message() << "algorithm " << int(algorithm) << ", choice " << choice);
      ++runs;
      const SearchResult& result = search.run(map, query, settings);
      ASSERT_EQ(result.status, status);
      EXPECT_EQ(result.cost, cost);
      EXPECT_EQ(Oracle(grid, swim).walk(result.path), cost);
      ASSERT_EQ(result.path.empty(), status != SearchStatus::Found && status != SearchStatus::Partial);
      if (result.path.empty()) continue;
      EXPECT_EQ(result.path.front(), query.start);
      EXPECT_EQ(result.path.back(), end.value_or(query.goals.front()));
    }
  }
  EXPECT_GE(runs, 90);
}

TEST(GridCases, TheFirstMeetingOfTwoSidesIsNotTheAnswer) {
  expectAnswer(drawn({".....", ".#...", "....."}), {{0, 0}, {{4, 2}}}, SearchStatus::Found, 48);
}

TEST(GridCases, TheEstimateCountsADiagonalOnce) {
  expectAnswer(drawn({"....", ".#..", "...."}), {{0, 0}, {{3, 2}}}, SearchStatus::Found, 44);
}

TEST(GridCases, TheEstimateIgnoresTheGroundUnderfoot) {
  expectAnswer(drawn({"......", ".####.", "..4..."}, kFour), {{0, 2}, {{5, 2}}}, SearchStatus::Found, 80);
}

TEST(GridCases, TheShortWayMayCrossTheSeam) {
  expectAnswer(drawn({"........"}, {Moves::Four, true}), {{1, 0}, {{6, 0}}}, SearchStatus::Found, 30);
}

TEST(GridCases, DiagonalsFollowTheMoveRule) {
  const GridQuery query{{0, 0}, {{1, 1}}};
  expectAnswer(drawn({".#", ".."}), query, SearchStatus::Found, 20);
  expectAnswer(drawn({".#", "#."}), query, SearchStatus::Unreachable);
  expectAnswer(drawn({".#", "#."}, kCut), query, SearchStatus::Found, 14);
}

TEST(GridCases, StandingOnTheGoalIsAPathUnlessItIsAWall) {
  expectAnswer(drawn({"#.."}), {{0, 0}, {{0, 0}}}, SearchStatus::Blocked);
  expectAnswer(drawn({"#.."}), {{2, 0}, {{2, 0}}}, SearchStatus::Found, 0);
}

TEST(GridCases, EndsBeyondTheMapAndNoGoalsAreBlocked) {
  expectAnswer(drawn({"..."}), {{-1, 0}, {{2, 0}}}, SearchStatus::Blocked);
  expectAnswer(drawn({"..."}), {.goals = {{3, 0}}, .closest = true}, SearchStatus::Blocked);
  expectAnswer(drawn({"..."}), {}, SearchStatus::Blocked);
}

TEST(GridCases, OfEquallyCloseCellsTheCheapestWins) {
  const Grid grid = drawn({".....", ".###.", ".#.#.", ".###.", "....."}, kFour);
  expectAnswer(grid, {.start = {4, 3}, .goals = {{2, 2}}, .closest = true}, SearchStatus::Partial, 10, kNonSwimmer,
               Point{4, 2});
}

TEST(GridCases, AWallFromEdgeToEdgeLeavesNoPath) {
  expectAnswer(drawn({".....#.", ".....#.", ".....#.", ".....#."}, kFour), {{0, 0}, {{6, 2}}},
               SearchStatus::Unreachable);
}

TEST(GridCases, RoughGroundOnTheStraightLineIsNotJumped) {
  expectAnswer(drawn({".....", "..9..", "....."}), {{0, 1}, {{4, 1}}}, SearchStatus::Found, 48);
}

TEST(GridCases, EachSwimClassTakesItsOwnWay) {
  const Grid river = drawn({"..~..", "..~..", "....."}, kFour);
  expectAnswer(river, {{0, 0}, {{4, 0}}}, SearchStatus::Found, 80);
  expectAnswer(river, {{0, 0}, {{4, 0}}}, SearchStatus::Found, 50, SwimClass{5});
  expectAnswer(drawn({".........", ".........", "~~~~~~~~~"}), {{0, 0}, {{8, 0}}}, SearchStatus::Found, 69,
               SwimClass{1});
}

TEST(GridSearch, CountsGoalsThatItLeavesOut) {
  GridSearch search;
  const SearchResult& result = search.run(walkerMap({".#~", "..."}), {{0, 0}, {{1, 0}, {2, 0}, {9, 9}, {2, 1}}});
  EXPECT_EQ(result.goalsLeftOut, 3U);
  EXPECT_EQ(result.cost, 30);
}

TEST(GridSearch, CanBeCancelledAndUsedAgain) {
  const CostMap map = walkerMap({"........"});
  GridSearch search;
  search.begin(map, {{0, 0}, {{7, 0}}});
  EXPECT_EQ(search.advance(3), SearchStatus::Running);
  search.cancel();
  EXPECT_EQ(search.advance(100), SearchStatus::Cancelled);
  EXPECT_EQ(search.result().counts, (SearchCounts{.expanded = 3, .generated = 5, .rejected = 2, .allocated = 4}));
  EXPECT_EQ(search.run(map, {{7, 0}, {{1, 0}}}).cost, 60);
}

TEST(Assessment, RefusesByName) {
  const auto expectRefusal = [](const CostMap& map, const SearchSettings& settings, Refusal refusal,
                                const char* cause) {
    const GridQuery query{.goals = {{1, 0}}, .closest = refusal == Refusal::Closest};
    const Assessment assessment = assess(map, query, settings);
    EXPECT_EQ(assessment.refusal, refusal);
    EXPECT_NE(assessment.reason.find(cause), std::string::npos) << assessment.reason;
    GridSearch search;
    EXPECT_EQ(search.run(map, query, settings).status, SearchStatus::Refused);
    EXPECT_EQ(search.result().refusal, refusal);
  };
  for (const Algorithm algorithm : {Algorithm::JumpPoint, Algorithm::Theta}) {
    expectRefusal(walkerMap({".."}, {Moves::Eight, true}), {algorithm}, Refusal::Wrap, "wraps");
    expectRefusal(walkerMap({".."}, {Moves::HexOddQ}), {algorithm}, Refusal::Algorithm, "hexagons");
    expectRefusal(walkerMap({".="}), {algorithm}, Refusal::MixedCosts, "mixed costs");
  }
  expectRefusal(walkerMap({".."}), {Algorithm::JumpPoint}, Refusal::Closest, "closest");
  expectRefusal(walkerMap({".."}, kFour), {Algorithm::Theta}, Refusal::Moves, "moves 4");
  expectRefusal(walkerMap({".."}, kCut), {Algorithm::Theta}, Refusal::Moves, "8-cut");
  expectRefusal(walkerMap({".."}), {.heuristic = Heuristic::Misplaced}, Refusal::Heuristic, "tiles");
  for (const Heuristic heuristic : {Heuristic::Octile, Heuristic::Manhattan, Heuristic::Chebyshev})
    expectRefusal(walkerMap({".."}, {Moves::HexEvenR}), {.heuristic = heuristic}, Refusal::Heuristic, "hexagons");
  expectRefusal(walkerMap({".."}), {.heuristic = Heuristic::Hex}, Refusal::Heuristic, "squares");
  expectRefusal(walkerMap({".."}, {Moves::HexOddR, true}), {}, Refusal::Wrap, "odd number");
  for (const double weight : {0.5, 101.0, std::nan("")}) {
    expectRefusal(walkerMap({".."}), {.algorithm = Algorithm::Weighted, .weight = weight}, Refusal::Weight, "weight");
  }
}

TEST(Assessment, CountsEveryStepBetweenHexagonsAlike) {
  const CostMap map = walkerMap({"..", ".."}, {Moves::HexEvenR});
  EXPECT_EQ(assess(map, {}, {}).heuristic, Heuristic::Hex);
  EXPECT_EQ(assess(map, {}, {Algorithm::BreadthFirst}).guarantee, Guarantee::Optimal);
}

TEST(Assessment, ScalesTheHeuristicByTheCheapestTerrainPresent) {
  const Assessment walker = assess(walkerMap({".~"}), {}, {});
  const Assessment swimmer = assess(CostMap(drawn({".~"}), costTable(SwimClass{2})), {}, {});
  EXPECT_EQ(std::pair(walker.straightStep, walker.diagonalStep), std::pair(10.0, 14.0));
  EXPECT_EQ(std::pair(swimmer.straightStep, swimmer.diagonalStep), std::pair(7.0, 9.0));
}

TEST(Assessment, ReopensByDefaultOnlyWhereThatRestoresAPromise) {
  const CostMap map = walkerMap({".."});
  EXPECT_FALSE(assess(map, {}, {}).reopen);
  EXPECT_TRUE(assess(map, {}, {Algorithm::AStar, Heuristic::Inconsistent}).reopen);
  EXPECT_FALSE(assess(map, {}, {Algorithm::Weighted, Heuristic::Inconsistent}).reopen);
  EXPECT_FALSE(assess(map, {}, {Algorithm::Greedy, Heuristic::Inconsistent}).reopen);
  EXPECT_EQ(assess(map, {}, {.heuristic = Heuristic::Inconsistent, .reopen = false}).guarantee, Guarantee::None);
}

TEST(Assessment, JudgesHeuristicsByTheMoves) {
  const CostMap eight = walkerMap({".."});
  const CostMap four = walkerMap({".."}, kFour);
  EXPECT_EQ(assess(eight, {}, {}).heuristic, Heuristic::Octile);
  EXPECT_EQ(assess(four, {}, {}).heuristic, Heuristic::Manhattan);
  EXPECT_EQ(assess(eight, {}, {Algorithm::Theta}).heuristic, Heuristic::Euclidean);
  EXPECT_FALSE(assess(eight, {}, {.heuristic = Heuristic::Manhattan}).admissible);
  EXPECT_FALSE(assess(eight, {}, {Algorithm::Theta, Heuristic::Octile}).admissible);
  EXPECT_EQ(assess(eight, {}, {Algorithm::Weighted}).guarantee, Guarantee::WithinWeight);
  EXPECT_EQ(assess(eight, {}, {Algorithm::BreadthFirst}).guarantee, Guarantee::None);
  EXPECT_EQ(assess(four, {}, {Algorithm::BreadthFirst}).guarantee, Guarantee::Optimal);
}

}  // namespace
}  // namespace wayfield::test
