// Bidirectional search: two loops that take turns, one from the start and one from the goals.
#pragma once

#include <limits>
#include <span>

#include "runner.hpp"

namespace wayfield {

template <class Problem>
struct TwoWayPlan {
  Problem forward;
  Problem backward;  ///< Its steps cost what they do when walked the other way, and no state is its goal.
  StateId start;
  std::span<const StateId> goals;  ///< At least one.
  bool blind;                      ///< Whether both estimates are always 0.
  bool exhaustive;                 ///< If there is no path, whether the forward side still has to reach all it can.
};

template <class Problem, bool kConsistent>
class TwoWayRunner final : public Runner {
 public:
  Runner& begin(const TwoWayPlan<Problem>& plan, const ScoreOptions& options, Trace* trace) {
    options_ = options;
    blind_ = plan.blind;
    exhaustive_ = plan.exhaustive;
    best_ = kNoMeeting;
    forward_.problem() = plan.forward;
    backward_.problem() = plan.backward;
    forward_.listener() = {trace, Side::Forward, &reached_};
    backward_.listener() = {trace, Side::Backward, &reached_};

    forward_.begin(plan.start, options);
    ScoreOptions rest = options;
    if (rest.nodeBudget) *rest.nodeBudget -= forward_.counts().allocated;
    backward_.begin(plan.goals.front(), rest);
    for (const StateId goal : plan.goals) backward_.addStart(goal);
    takeStock();
    return *this;
  }

  SearchStatus advance(uint32_t expansions) override {
    for (; expansions > 0 && status_ == SearchStatus::Running; --expansions) {
      const bool backwards = running(backward_) && backward_.counts().expanded < forward_.counts().expanded;
      Engine& side = backwards ? backward_ : forward_;
      const Engine& other = backwards ? forward_ : backward_;
      if (options_.nodeBudget) side.setNodeBudget(*options_.nodeBudget - other.counts().allocated);
      side.advance(1);
      takeStock();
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
  using Engine = AStar<Problem, kConsistent, FlatTable, Recorder>;
  static constexpr Score kNoMeeting = std::numeric_limits<Score>::max();

  static bool running(const Engine& side) { return side.status() == SearchStatus::Running; }

  void takeStock() {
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
      status_ = exhaustive_ ? forward_.status() : spent.status();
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
  Score lowerBound() const {
    return blind_ ? forward_.lowestF() + backward_.lowestF() : std::max(forward_.lowestF(), backward_.lowestF());
  }

  Engine forward_;
  Engine backward_;
  std::vector<StateId> reached_;
  ScoreOptions options_;
  bool blind_ = false;
  bool exhaustive_ = false;
  Score best_ = kNoMeeting;
  StateId meeting_ = 0;
  SearchStatus status_ = SearchStatus::Cancelled;
  SearchLimit limit_ = SearchLimit::None;
};

template <class Problem>
using TwoWayRunners = RunnerPair<TwoWayRunner<Problem, true>, TwoWayRunner<Problem, false>>;

}  // namespace wayfield
