#include <gtest/gtest.h>

#include <map>

#include "searches.hpp"
#include "wayfield/io/posthoc.hpp"
#include "wayfield/search/trace_view.hpp"

namespace wayfield::test {
namespace {

/// Plays a trace's neighbours forward into plain maps, to compare with what the trace says of each moment.
class Replay {
 public:
  /// `whenOpen` is the verdict on a neighbour that is accepted while it is open.
  Replay(const TraceView& start, Verdict whenOpen) : whenOpen_(whenOpen) {
    for (const Side side : {Side::Forward, Side::Backward}) {
      for (const StateView& view : start.openList(100, side)) states_[{side, view.state}] = view;
    }
  }

  void close(const StateView& current, uint32_t expansion) {
    StateView& state = states_.at({current.side, current.state});
    EXPECT_EQ(state.condition, Condition::Open);
    state.condition = Condition::Closed;
    state.closedAt = expansion;
  }

  void handle(Side side, const Neighbour& neighbour, uint32_t expansion) {
    if (!isAccepted(neighbour.verdict)) {
      EXPECT_EQ(states_.contains({side, neighbour.state}), neighbour.verdict == Verdict::Rejected);
      return;
    }
    StateView& state = states_[{side, neighbour.state}];
    const std::array verdictByCondition{Verdict::New, whenOpen_, Verdict::Reopened};
    EXPECT_EQ(neighbour.verdict, verdictByCondition[size_t(state.condition)]);
    if (neighbour.verdict != Verdict::Improved) state.openedAt = expansion;
    state.reopened = state.reopened || state.condition == Condition::Closed;
    state.condition = Condition::Open;
    state.closedAt = 0;
    state.g = neighbour.g;
  }

  void expectSameAs(const TraceView& view) const {
    const auto facts = [](const StateView& s) {
      return std::tuple(s.condition, s.g, s.openedAt, s.closedAt, s.reopened);
    };
    size_t open = 0;
    for (const auto& [key, state] : states_) {
      ASSERT_EQ(facts(view.state(key.second, key.first)), facts(state));
      open += size_t(state.condition == Condition::Open);
    }
    EXPECT_EQ(view.counts().allocated, states_.size());
    EXPECT_EQ(view.openList(9999).size() + view.openList(9999, Side::Backward).size(), open);
  }

 private:
  Verdict whenOpen_;
  std::map<std::pair<Side, StateId>, StateView> states_;
};

void expectEveryMomentReplays(const Trace& trace, Algorithm algorithm) {
  Replay replay(TraceView(trace, {0}), algorithm == Algorithm::DepthFirst ? Verdict::Requeued : Verdict::Improved);
  for (uint32_t expansion = 1; expansion <= trace.expansions(); ++expansion) {
    const TraceView whole(trace, {expansion});
    const StateView current = *whole.current();
    EXPECT_EQ(TraceView(trace, {expansion - 1}).openList(3, current.side).at(0).state, current.state);
    replay.close(current, expansion);
    uint32_t handled = 0;
    for (const Neighbour& neighbour : whole.neighbours()) {
      replay.expectSameAs(TraceView(trace, {expansion, handled++}));
      replay.handle(current.side, neighbour, expansion);
    }
    replay.expectSameAs(whole);
  }
}

TEST(Trace, EveryMomentMatchesAReplayAndTheLiveCounts) {
  Random random(41);
  GridSearch search;
  Trace trace;
  uint32_t reopened = 0;
  for (int round = 0; round < 900 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const CostMap map(randomSearchGrid(random, 16), costTable(randomClass(random)));
    GridQuery query = randomQuery(random, map);
    if (random.percent(20)) query.costLimit = random.below(120);
    SearchSettings settings = randomSettings(random, kAlgorithms[size_t(round) % kAlgorithms.size()]);
    if (random.percent(40)) settings.heuristic = Heuristic::Inconsistent;
    search.begin(map, query, settings, &trace);
    std::vector<SearchCounts> live{search.result().counts};
    while (search.result().status == SearchStatus::Running) {
      search.advance(1);
      live.push_back(search.result().counts);
      EXPECT_EQ(TraceView(trace, {9999}).counts(), live.back());
    }
    for (const SearchCounts& counts : live) EXPECT_EQ(TraceView(trace, {counts.expanded}).counts(), counts);
    expectEveryMomentReplays(trace, settings.algorithm);
    reopened += live.back().reopened;
  }
  EXPECT_GT(reopened, 20U);
}

TEST(Trace, ListsNeighboursClockwiseWithTheirVerdicts) {
  GridSearch search;
  Trace trace;
  search.run(walkerMap({"...", "..9"}), {.goals = {{2, 1}}, .costLimit = 110}, {Algorithm::Dijkstra}, &trace);
  const TraceView view(trace, {2});
  std::vector<std::tuple<StateId, Verdict, double>> seen;
  for (const Neighbour& neighbour : view.neighbours())
    seen.emplace_back(neighbour.state, neighbour.verdict, neighbour.g);
  const decltype(seen) expected{{2, Verdict::New, 20},
                                {5, Verdict::OverLimit, 136},
                                {4, Verdict::Rejected, 20},
                                {3, Verdict::Rejected, 24},
                                {0, Verdict::Rejected, 20}};
  EXPECT_EQ(seen, expected);
  EXPECT_EQ(view.pathBack(2), (std::vector<StateId>{2, 1, 0}));
  EXPECT_TRUE(view.pathBack(5).empty());
  EXPECT_EQ(TraceView(trace, {99}).pathBack(5), (std::vector<StateId>{5, 4, 0}));
}

TEST(Trace, TiesGoByHThenByCell) {
  const auto order = [](TieBreak tieBreak) {
    GridSearch search;
    Trace trace;
    search.run(walkerMap({"...", "...", "..."}, {Moves::Four}), {{2, 0}, {{0, 2}}}, {.tieBreak = tieBreak}, &trace);
    std::vector<StateId> cells;
    for (uint32_t i = 1; i <= trace.expansions(); ++i) cells.push_back(TraceView(trace, {i}).current()->state);
    return cells;
  };
  EXPECT_EQ(order(TieBreak::LowestH), (std::vector<StateId>{2, 1, 0, 3, 6}));
  EXPECT_EQ(order(TieBreak::HighestH), (std::vector<StateId>{2, 1, 5, 0, 4, 8, 3, 7, 6}));
  EXPECT_EQ(order(TieBreak::FirstIn), (std::vector<StateId>{2, 5, 1, 8, 4, 0, 7, 3, 6}));
}

TEST(Trace, StaysUnder150BytesAnExpansion) {
  GridSearch search;
  Trace trace;
  search.run(CostMap(Grid(200, 200), costTable(kNonSwimmer)), {{0, 0}, {{199, 199}}}, {Algorithm::Dijkstra}, &trace);
  EXPECT_EQ(trace.expansions(), 40'000U);
  EXPECT_LT(trace.bytes(), 150U * 40'000);
  EXPECT_EQ(TraceView(trace, {39'999}).openList(5).at(0).g, 199 * 14);
}

std::string exported(const std::string& row, Algorithm algorithm, uint32_t maxExpansions = 99) {
  const CostMap map = walkerMap({row});
  const GridQuery query{{0, 0}, {{map.width() - 1, 0}}};
  GridSearch search;
  Trace trace;
  return posthocTrace(trace, map, query, search.run(map, query, {algorithm}, &trace), maxExpansions);
}

TEST(Posthoc, WritesEventsInStepsWithStringIds) {
  const std::string json = exported(".=", Algorithm::AStar);
  EXPECT_TRUE(json.starts_with(R"({"version":"1.4.0","views":{"main":[{"$":"rect")"));
  EXPECT_NE(json.find(R"(}]},"pivot":{"x":"${{ $.x + 0.5 }}","y":"${{ $.y + 0.5 }}","scale":1},)"), std::string::npos);
  EXPECT_EQ(json.substr(json.find("\"events\"")), R"("events":[
{"type":"source","id":"0","x":0,"y":0,"g":0,"f":0.5},
{"type":"destination","id":"1","x":1,"y":0},
{"type":"expanding","id":"0","x":0,"y":0,"g":0,"f":0.5},
{"type":"generating","id":"1","x":1,"y":0,"pId":"0","g":0.5,"f":0.5},
{"type":"closing","id":"0","x":0,"y":0,"g":0,"f":0.5},
{"type":"expanding","id":"1","x":1,"y":0,"pId":"0","g":0.5,"f":0.5},
{"type":"closing","id":"1","x":1,"y":0,"pId":"0","g":0.5,"f":0.5},
{"type":"end","id":"1","x":1,"y":0,"pId":"0","g":0.5,"f":0.5}
]}
)");
  EXPECT_EQ(exported(".=", Algorithm::AStar, 1).find("\"end\""), std::string::npos);
}

TEST(Posthoc, LinksABidirectionalPathFromEndToEnd) {
  EXPECT_TRUE(exported(".....", Algorithm::Bidirectional).ends_with(R"(
{"type":"updating","id":"3","x":3,"y":0,"pId":"2","g":3,"f":4},
{"type":"updating","id":"4","x":4,"y":0,"pId":"3","g":4,"f":4},
{"type":"end","id":"4","x":4,"y":0,"pId":"3","g":4,"f":4}
]}
)"));
}

}  // namespace
}  // namespace wayfield::test
