#include <gtest/gtest.h>

#include "wayfield/search/puzzle.hpp"
#include "wayfield/search/romania.hpp"
#include "wayfield/search/trace_view.hpp"

namespace wayfield::test {
namespace {

GraphQuery solving(std::string_view board) {
  return {*Puzzle::stateOf(board), *Puzzle::stateOf(Puzzle::kSolved)};
}

TEST(Puzzle, BoardsAndStatesCorrespond) {
  std::string board = "012345678";
  StateId state = 0;
  do {
    if (state % 97 == 0) {
      ASSERT_EQ(Puzzle::stateOf(board), state);
      ASSERT_EQ(Puzzle::boardOf(state), board);
    }
    ++state;
  } while (std::next_permutation(board.begin(), board.end()));
  EXPECT_EQ(Puzzle().stateCount(), state);
  for (const char* bad : {"", "12345678", "123456788", "123456789", "1234567800"}) EXPECT_FALSE(Puzzle::stateOf(bad));
}

TEST(Puzzle, AHardestBoardTakes31Slides) {
  GraphSearch search;
  const SearchResult& result = search.run(Puzzle(), solving("867254301"));
  EXPECT_EQ(result.cost, 31);
  ASSERT_EQ(result.states.size(), 32U);
  for (size_t i = 1; i < result.states.size(); ++i) {
    std::string before = Puzzle::boardOf(result.states[i - 1]);
    const std::string after = Puzzle::boardOf(result.states[i]);
    const auto [low, high] = std::minmax({before.find('0'), after.find('0')});
    EXPECT_TRUE(high - low == 3 || (high - low == 1 && high % 3 != 0));
    std::swap(before[low], before[high]);
    EXPECT_EQ(before, after);
  }
}

TEST(Puzzle, AnUnsolvableBoardNeedsNoSearch) {
  GraphSearch search;
  EXPECT_EQ(search.run(Puzzle(), solving("123456870")).status, SearchStatus::Unreachable);
  EXPECT_EQ(search.result().counts.expanded, 0U);
}

TEST(Puzzle, StrongerHeuristicsFindTheSameCostWithLessWork) {
  GraphSearch search;
  const GraphQuery query = solving("413726058");
  const SearchResult blind = search.run(Puzzle(), query, {Algorithm::BreadthFirst});
  const SearchResult misplaced = search.run(Puzzle(), query, {.heuristic = Heuristic::Misplaced});
  EXPECT_EQ(blind.cost, 6);
  EXPECT_EQ(misplaced.cost, blind.cost);
  EXPECT_LT(misplaced.counts.expanded, blind.counts.expanded);

  const SearchResult weak = search.run(Puzzle(), solving("724506831"), {.heuristic = Heuristic::Misplaced});
  EXPECT_EQ(search.run(Puzzle(), solving("724506831")).cost, weak.cost);
  EXPECT_LT(search.result().counts.expanded, weak.counts.expanded);
}

TEST(Romania, AradToBucharestGoesAsInTheTextbook) {
  const GraphQuery query{*Romania::stateOf("Arad"), *Romania::stateOf("Bucharest")};
  GraphSearch search;
  Trace trace;
  EXPECT_EQ(search.run(Romania(), query, {}, &trace).cost, 418);
  std::vector<double> expanded;
  for (uint32_t i = 1; i <= trace.expansions(); ++i) expanded.push_back(TraceView(trace, {i}).current()->f);
  EXPECT_EQ(expanded, (std::vector<double>{366, 393, 413, 415, 417, 418}));
  EXPECT_EQ(search.run(Romania(), query, {Algorithm::Greedy}).cost, 450);
  EXPECT_EQ(search.run(Romania(), query, {Algorithm::BreadthFirst}).cost, 450);
}

TEST(Romania, EveryTripIsOptimalAndEveryEstimateConsistent) {
  const Romania map;
  GraphSearch search;
  for (StateId goal = 0; goal < map.stateCount(); ++goal) {
    std::vector<int> best(map.stateCount(), 1'000'000);
    best[goal] = 0;
    for (size_t pass = 0; pass < best.size(); ++pass) {
      for (const Road& road : Romania::roads()) {
        best[road.from] = std::min(best[road.from], best[road.to] + road.length);
        best[road.to] = std::min(best[road.to], best[road.from] + road.length);
      }
    }
    for (StateId start = 0; start < map.stateCount(); ++start) {
      EXPECT_EQ(search.run(map, {start, goal}).cost, best[start]);
      EXPECT_EQ(search.run(map, {start, goal}, {Algorithm::Dijkstra}).cost, best[start]);
      EXPECT_LE(search.run(map, {start, goal}, {Algorithm::Weighted}).cost, 1.5 * best[start]);
    }
    const auto estimate = [&](StateId from) { return map.estimate(Heuristic::Euclidean, from, goal); };
    for (const Road& road : Romania::roads()) EXPECT_LE(std::abs(estimate(road.from) - estimate(road.to)), road.length);
  }
}

TEST(GraphSearch, RefusesWhatIsMadeForGrids) {
  GraphSearch search;
  for (const Algorithm algorithm : {Algorithm::JumpPoint, Algorithm::Theta, Algorithm::Bidirectional}) {
    EXPECT_EQ(search.run(Romania(), {0, 1}, {algorithm}).refusal, Refusal::Algorithm);
  }
  EXPECT_EQ(assess(Puzzle(), {Algorithm::Theta}).reason, "Theta* runs on grids only.");
  EXPECT_EQ(search.run(Puzzle(), {0, 1}, {.heuristic = Heuristic::Octile}).refusal, Refusal::Heuristic);
  EXPECT_EQ(search.run(Romania(), {0, 20}).status, SearchStatus::Blocked);
}

}  // namespace
}  // namespace wayfield::test
