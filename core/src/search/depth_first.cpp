// Depth-first search. It visits states in the order of the recursive form, but keeps its own stack so that it can
// pause.
#include "graph_problem.hpp"
#include "grid_problem.hpp"
#include "runner.hpp"

namespace wayfield::detail {
namespace {

template <class Problem, class Table>
class DepthFirstRunner final : public RunnerFor<Problem> {
 public:
  void begin(const Problem& problem, StateId start, const ScoreOptions& options, Trace* trace) override {
    table_.reset(problem, nodes_);
    nodes_.releaseAll();
    stack_.clear();
    problem_ = problem;
    options_ = options;
    recorder_ = {trace};
    counts_ = {};
    limit_ = SearchLimit::None;
    status_ = SearchStatus::Running;
    if (open(start, kNoNode, 0)) recorder_.started(start, 0);
  }

  SearchStatus advance(uint32_t expansions) override {
    for (; expansions > 0 && status_ == SearchStatus::Running; --expansions) expand();
    return status_;
  }

  SearchLimit limit() const override { return limit_; }
  SearchCounts counts() const override { return counts_; }
  void path(std::vector<StateId>& states) const override { nodes_.pathTo(stack_.back(), states); }
  const ScoreNodes& nodes() const override { return nodes_; }

 private:
  void expand() {
    const NodeId id = stack_.back();
    const StateId state = nodes_[id].state;
    nodes_[id].place = SearchNode<StateId, Score>::kClosed;
    ++counts_.expanded;
    recorder_.expanding(state);
    if (problem_.isGoal(state)) {
      status_ = SearchStatus::Found;
      return;
    }

    steps_.clear();
    problem_.forEachStep(state, [&](StateId next, Score cost) { steps_.emplace_back(next, cost); });
    // The last goes on the stack first, so that the first comes off first.
    for (; !steps_.empty() && status_ == SearchStatus::Running; steps_.pop_back()) {
      offer(steps_.back().first, id, nodes_[id].g + steps_.back().second);
    }
    // A requeued node leaves its old entry behind.
    while (!stack_.empty() && nodes_[stack_.back()].closed()) stack_.pop_back();
    if (status_ != SearchStatus::Running || !stack_.empty()) return;
    status_ = limit_ == SearchLimit::None ? SearchStatus::Unreachable : SearchStatus::Limit;
  }

  void offer(StateId state, NodeId parent, Score g) {
    const NodeId id = table_.find(problem_, nodes_, state);
    const bool tooDear = g > options_.costLimit.value_or(g);
    Verdict verdict = Verdict::New;
    if (id == kNoNode && tooDear) {
      verdict = Verdict::OverLimit;
      limit_ = SearchLimit::CostLimit;
    } else if (id == kNoNode) {
      if (!open(state, parent, g)) return;
    } else if (nodes_[id].closed() || tooDear) {
      verdict = Verdict::Rejected;
      ++counts_.rejected;
    } else {
      verdict = Verdict::Requeued;
      nodes_[id].parent = parent;
      nodes_[id].g = g;
      stack_.push_back(id);
    }
    ++counts_.generated;
    recorder_.offered(state, nodes_[parent].state, g, 0, verdict);
  }

  /// Ends the search, and returns false, if the node budget is spent.
  bool open(StateId state, NodeId parent, Score g) {
    if (nodes_.size() == options_.nodeBudget) {
      status_ = SearchStatus::Limit;
      limit_ = SearchLimit::NodeBudget;
      return false;
    }
    stack_.push_back(nodes_.allocate(state, parent, g, Score{0}, 0U));
    table_.insert(problem_, state, stack_.back());
    ++counts_.allocated;
    return true;
  }

  Problem problem_;
  ScoreOptions options_;
  Recorder recorder_;
  ScoreNodes nodes_;
  Table table_;
  std::vector<NodeId> stack_;  ///< Its top is open, or is the goal once that is found.
  std::vector<std::pair<StateId, Score>> steps_;
  SearchCounts counts_;
  SearchStatus status_ = SearchStatus::Cancelled;
  SearchLimit limit_ = SearchLimit::None;
};

}  // namespace

std::unique_ptr<RunnerFor<GridProblem>> depthFirstOnGrid(bool /*reopen*/) {
  return std::make_unique<DepthFirstRunner<GridProblem, FlatTable>>();
}
std::unique_ptr<RunnerFor<GraphProblem>> depthFirstOnGraph(bool /*reopen*/) {
  return std::make_unique<DepthFirstRunner<GraphProblem, HashedTable>>();
}

}  // namespace wayfield::detail
