// A* over any state: the one search loop. Keep an engine and reuse it, and steady use allocates nothing.
//
// A problem provides:
//   using State;     copyable, with ==
//   using Distance;  a signed number
//   bool isGoal(State);
//   Distance estimate(State);
//   void successors(State, visit);  calls visit(State, Distance step) for each; no step is negative
// One that needs to know where it came from has successors(State, State parent, visit) instead, where a start is its
// own parent. It may call visit(State, Distance step, From::Parent) to link a successor straight to that parent.
// One that ends by costs has isGoal(State, Distance g, Distance h).
#pragma once

#include <optional>

#include "wayfield/search/detail/outcome.hpp"
#include "wayfield/search/node_table.hpp"
#include "wayfield/search/open_heap.hpp"

namespace wayfield {

enum class From : uint8_t { Here, Parent };

template <class Distance>
struct AStarOptions {
  Order order;
  std::optional<Distance> costLimit;   ///< No dearer path is followed.
  bool limitByEstimate = true;         ///< Holds g + h to the limit, and not g alone. It needs an admissible h.
  std::optional<uint32_t> nodeBudget;  ///< The search ends when it needs more nodes than this.
  /// A poor estimate can reopen each node thousands of times. With this, once there have been so many reopenings and
  /// two more for each node, the search goes on by g alone. It then expands no node twice, and finds a cheapest path.
  std::optional<uint32_t> spareReopenings;
};

/// The calls that a listener gets. These compile to nothing.
struct NoListener {
  void started(const auto& /*state*/, auto /*h*/) {}
  void expanding(const auto& /*state*/) {}
  /// `g` is the cost on offer. `h` is 0 for a rejected successor, whose estimate is never asked for.
  void offered(const auto& /*state*/, const auto& /*parent*/, auto /*g*/, auto /*h*/, Verdict /*verdict*/) {}
};

/// With `kConsistent`, closed nodes are skipped unread; without it, they reopen when a cheaper way turns up.
template <class Problem, bool kConsistent = true, class Table = HashedTable, class Listener = NoListener,
          template <class, class> class OpenList = OpenHeap>
class AStar {
 public:
  using State = typename Problem::State;
  using Distance = typename Problem::Distance;
  using Node = SearchNode<State, Distance>;
  using Options = AStarOptions<Distance>;
  static_assert(std::is_signed_v<Distance>, "Distance must be a signed integer or a floating-point type");

  explicit AStar(Problem problem = {}, Listener listener = {})
      : problem_(std::move(problem)), listener_(std::move(listener)) {}

  /// Change the problem only between searches.
  Problem& problem() { return problem_; }
  Listener& listener() { return listener_; }

  /// Drops the last search, whether or not it had ended.
  void begin(const State& start, const Options& options = {}) {
    table_.reset(problem_, pool_);
    pool_.releaseAll();
    open_.clear();
    options_ = options;
    counts_ = {};
    status_ = SearchStatus::Running;
    limit_ = SearchLimit::None;
    goal_ = kNoNode;
    addStart(start);
  }

  /// A further start, given before the first advance().
  void addStart(const State& start) {
    if (find(start) != kNoNode || !withinBudget()) return;
    const Distance h = problem_.estimate(start);
    allocate(start, kNoNode, Distance{}, h);
    listener_.started(start, h);
  }

  /// Expands up to `expansions` nodes. The outcome does not depend on how a search is sliced.
  SearchStatus advance(uint32_t expansions) {
    for (; expansions > 0 && status_ == SearchStatus::Running; --expansions) expand();
    return status_;
  }

  /// A whole search.
  SearchStatus run(const State& start, const Options& options = {}) {
    begin(start, options);
    while (status_ == SearchStatus::Running) advance(0xFFFFFFFF);
    return status_;
  }

  void cancel() {
    if (status_ == SearchStatus::Running) status_ = SearchStatus::Cancelled;
  }

  void setNodeBudget(uint32_t nodes) { options_.nodeBudget = nodes; }

  SearchStatus status() const { return status_; }
  /// The limit that ended the search, or that has kept it from some state.
  SearchLimit limit() const { return limit_; }
  const SearchCounts& counts() const { return counts_; }
  /// While the search is running, no open node has a lower f. With OpenHeap, the next to be expanded has this one.
  Distance lowestF() const { return SortKey<Distance>::value(open_.lowest().f); }

  const NodePool<Node>& nodes() const { return pool_; }
  NodeId find(const State& state) const { return table_.find(problem_, pool_, state); }
  /// kNoNode unless the status is Found.
  NodeId goal() const { return goal_; }

  /// The goal's g, once it is found. If h overestimates and nodes reopen, path() may be cheaper still.
  Distance cost() const { return pool_[goal_].g; }
  /// From the start to the goal; empty if none was found.
  std::vector<State> path() const {
    std::vector<State> states;
    pool_.pathTo(goal_, states);
    return states;
  }

 private:
  void expand() {
    const NodeId id = open_.pop(pool_);
    const Node node = pool_[id];  // A copy, since the pool may grow.
    ++counts_.expanded;
    listener_.expanding(node.state);
    if (isGoal(node)) {
      goal_ = id;
      status_ = SearchStatus::Found;
      return;
    }

    const NodeId parent = node.parent == kNoNode ? id : node.parent;
    const auto visit = [&](const State& next, Distance step, From from = From::Here) {
      if (status_ != SearchStatus::Running) return;
      from == From::Here ? offer(next, id, node.g + step) : offer(next, parent, pool_[parent].g + step);
    };
    if constexpr (requires { problem_.successors(node.state, node.state, visit); }) {
      problem_.successors(node.state, State(pool_[parent].state), visit);
    } else {
      problem_.successors(node.state, visit);
    }

    if constexpr (!kConsistent) {
      const uint64_t earned = 2 * uint64_t{counts_.allocated};
      if (options_.spareReopenings && counts_.reopened > *options_.spareReopenings + earned) dropEstimates();
    }
    if (status_ == SearchStatus::Running && open_.empty()) {
      status_ = limit_ == SearchLimit::None ? SearchStatus::Unreachable : SearchStatus::Limit;
    }
  }

  bool isGoal(const Node& node) {
    if constexpr (requires { problem_.isGoal(node.state, node.g, node.h); }) {
      return problem_.isGoal(node.state, node.g, node.h);
    } else {
      return problem_.isGoal(node.state);
    }
  }

  void dropEstimates() {
    options_.spareReopenings.reset();
    options_.order.weight = 0;
    pool_.forEach([this](NodeId id) {
      if (!pool_[id].closed()) promote(id);
    });
    if constexpr (requires { listener_.droppedEstimates(); }) listener_.droppedEstimates();
  }

  void offer(const State& state, NodeId parent, Distance g) {
    const NodeId id = find(state);
    if (id == kNoNode) return discover(state, parent, g);

    Node& node = pool_[id];
    if ((kConsistent && node.closed()) || g >= node.g || options_.order.priority == Priority::Arrival) {
      ++counts_.rejected;
      return report(state, parent, g, Distance{}, Verdict::Rejected);
    }
    node.g = g;
    node.parent = parent;
    if (!node.closed()) {
      promote(id);
      return report(state, parent, g, node.h, Verdict::Improved);
    }
    ++counts_.reopened;
    enqueue(id);
    report(state, parent, g, node.h, Verdict::Reopened);
  }

  void discover(const State& state, NodeId parent, Distance g) {
    const Distance h = problem_.estimate(state);
    if (options_.costLimit && (options_.limitByEstimate ? g + h : g) > *options_.costLimit) {
      limit_ = SearchLimit::CostLimit;
      return report(state, parent, g, h, Verdict::OverLimit);
    }
    if (!withinBudget()) return;
    allocate(state, parent, g, h);
    report(state, parent, g, h, Verdict::New);
  }

  /// Ends the search if there is no room for another node.
  bool withinBudget() {
    if (!options_.nodeBudget || pool_.size() < *options_.nodeBudget) return true;
    status_ = SearchStatus::Limit;
    limit_ = SearchLimit::NodeBudget;
    return false;
  }

  void allocate(const State& state, NodeId parent, Distance g, Distance h) {
    const NodeId id = pool_.allocate(state, parent, g, h);
    table_.insert(problem_, state, id);
    ++counts_.allocated;
    enqueue(id);
  }

  void enqueue(NodeId id) {
    const Node& node = pool_[id];
    open_.push(pool_, id, options_.order.rank(node.state, node.g, node.h, counts_.allocated + counts_.reopened));
  }

  void promote(NodeId id) {
    const Node& node = pool_[id];
    open_.promote(pool_, id, options_.order.rank(node.state, node.g, node.h, open_.rankOf(node).serial));
  }

  void report(const State& state, NodeId parent, Distance g, Distance h, Verdict verdict) {
    ++counts_.generated;
    listener_.offered(state, pool_[parent].state, g, h, verdict);
  }

  Problem problem_;
  [[no_unique_address]] Listener listener_;
  NodePool<Node> pool_;
  Table table_;
  OpenList<Node, Distance> open_;
  Options options_;
  SearchCounts counts_;
  SearchStatus status_ = SearchStatus::Cancelled;
  SearchLimit limit_ = SearchLimit::None;
  NodeId goal_ = kNoNode;
};

}  // namespace wayfield
