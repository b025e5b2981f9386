// Bidirectional search: two loops that take turns, one from the start and one from the goals.
#include "grid_problem.hpp"
#include "runner.hpp"

namespace wayfield::detail {
namespace {

template <bool kConsistent>
class BidirectionalRunner final : public RunnerFor<GridProblem> {
 public:
  /// At least one goal is passable.
  void begin(const GridProblem& problem, StateId start, const ScoreOptions& options, Trace* trace) override {
    options_ = options;
    toStart_.assign(problem.estimator->source(), std::array{problem.map->point(start)}, true);
    best_ = kNoMeeting;
    forward_.problem() = backward_.problem() = problem;
    backward_.problem().backward = true;
    backward_.problem().estimator = &toStart_;
    forward_.listener() = {trace, Side::Forward, &reached_};
    backward_.listener() = {trace, Side::Backward, &reached_};

    forward_.begin(start, options);
    ScoreOptions rest = options;
    if (rest.nodeBudget) *rest.nodeBudget -= forward_.counts().allocated;
    backward_.begin(problem.goals->cells.front(), rest);
    for (const StateId goal : problem.goals->cells) backward_.addStart(goal);
    updateStatus();
  }

  SearchStatus advance(uint32_t expansions) override {
    for (; expansions > 0 && status_ == SearchStatus::Running; --expansions) {
      const bool backwards = running(backward_) && backward_.counts().expanded < forward_.counts().expanded;
      Engine& side = backwards ? backward_ : forward_;
      const Engine& other = backwards ? forward_ : backward_;
      if (options_.nodeBudget) side.setNodeBudget(*options_.nodeBudget - other.counts().allocated);
      side.advance(1);
      updateStatus();
    }
    return status_;
  }

  SearchLimit limit() const override { return limit_; }
  SearchCounts counts() const override { return forward_.counts() + backward_.counts(); }
  const ScoreNodes& nodes() const override { return forward_.nodes(); }

  void path(std::vector<StateId>& states) const override {
    forward_.nodes().pathTo(forward_.find(meeting_), states);
    const ScoreNodes& rest = backward_.nodes();
    for (NodeId id = rest[backward_.find(meeting_)].parent; id != kNoNode; id = rest[id].parent) {
      states.push_back(rest[id].state);
    }
  }

 private:
  using Engine = AStar<GridProblem, kConsistent, FlatTable, Recorder>;
  static constexpr Score kNoMeeting = std::numeric_limits<Score>::max();

  static bool running(const Engine& side) { return side.status() == SearchStatus::Running; }

  void updateStatus() {
    for (const StateId state : reached_) tryMeeting(state);
    reached_.clear();

    const Engine& spent = running(forward_) ? backward_ : forward_;
    status_ = SearchStatus::Running;
    limit_ = spent.limit();
    if (limit_ == SearchLimit::NodeBudget || backward_.limit() == SearchLimit::NodeBudget) {
      status_ = SearchStatus::Limit;
      limit_ = SearchLimit::NodeBudget;
    } else if (best_ != kNoMeeting) {
      if (!running(spent) || lowerBound() >= best_) status_ = SearchStatus::Found;
    } else {
      // To find the closest cell, the forward side has to reach all that it can.
      status_ = forward_.problem().closest ? forward_.status() : spent.status();
    }
  }

  void tryMeeting(StateId state) {
    const NodeId there = forward_.find(state);
    const NodeId back = backward_.find(state);
    if (there == kNoNode || back == kNoNode) return;
    const Score total = forward_.nodes()[there].g + backward_.nodes()[back].g;
    if (total >= best_ || total > options_.costLimit.value_or(total)) return;
    best_ = total;
    meeting_ = state;
  }

  /// No path that has yet to be met is cheaper. The first contact proves nothing.
  Score lowerBound() {
    const bool blind = toStart_.source().heuristic == Heuristic::None;
    return blind ? forward_.lowestF() + backward_.lowestF() : std::max(forward_.lowestF(), backward_.lowestF());
  }

  Engine forward_;
  Engine backward_;
  std::vector<StateId> reached_;
  ScoreOptions options_;
  GridEstimate toStart_;
  Score best_ = kNoMeeting;
  StateId meeting_ = 0;
  SearchStatus status_ = SearchStatus::Cancelled;
  SearchLimit limit_ = SearchLimit::None;
};

}  // namespace

std::unique_ptr<RunnerFor<GridProblem>> bidirectionalOnGrid(bool reopen) {
  if (reopen) return std::make_unique<BidirectionalRunner<false>>();
  return std::make_unique<BidirectionalRunner<true>>();
}

}  // namespace wayfield::detail
