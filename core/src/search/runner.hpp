// The search loop as the library's own searches drive it, behind one interface.
#pragma once

#include "wayfield/search/astar.hpp"
#include "wayfield/search/score.hpp"
#include "wayfield/search/trace.hpp"

namespace wayfield {

using ScoreOptions = AStarOptions<Score>;
using ScoreNodes = NodePool<SearchNode<StateId, Score>>;

/// One listener for watched and unwatched searches alike, which halves the compiled copies of the loop.
struct Recorder {
  Trace* trace = nullptr;
  Side side = Side::Forward;
  std::vector<StateId>* reached = nullptr;  ///< Collects each state that gets a new g.

  void started(StateId state, Score h) const {
    if (reached != nullptr) reached->push_back(state);
    if (trace != nullptr) trace->started(side, state, h);
  }
  void expanding(StateId state) const {
    if (trace != nullptr) trace->expanding(side, state);
  }
  void offered(StateId state, StateId parent, Score g, Score h, Verdict verdict) const {
    if (isAccepted(verdict) && reached != nullptr) reached->push_back(state);
    if (trace != nullptr) trace->offered(state, parent, g, h, verdict);
  }
};

class Runner {
 public:
  virtual ~Runner() = default;

  virtual SearchStatus advance(uint32_t expansions) = 0;
  virtual SearchLimit limit() const = 0;
  virtual SearchCounts counts() const = 0;
  /// Overwrites `states` with the path that was found.
  virtual void path(std::vector<StateId>& states) const = 0;
  /// Those reached from the start.
  virtual const ScoreNodes& nodes() const = 0;
};

template <class Problem, bool kConsistent, class Table>
class OneWayRunner final : public Runner {
 public:
  Runner& begin(const Problem& problem, StateId start, const ScoreOptions& options, Trace* trace) {
    search_.problem() = problem;
    search_.listener() = {trace};
    search_.begin(start, options);
    return *this;
  }

  SearchStatus advance(uint32_t expansions) override { return search_.advance(expansions); }
  SearchLimit limit() const override { return search_.limit(); }
  SearchCounts counts() const override { return search_.counts(); }
  void path(std::vector<StateId>& states) const override { search_.nodes().pathTo(search_.goal(), states); }
  const ScoreNodes& nodes() const override { return search_.nodes(); }

 private:
  AStar<Problem, kConsistent, Table, Recorder> search_;
};

/// Turns the compile-time switch into one that settings can throw. The runner that is never chosen stays empty.
template <class Skipping, class Reopening>
struct RunnerPair {
  Skipping skipping;
  Reopening reopening;

  template <class... Arguments>
  Runner& begin(bool reopen, const Arguments&... arguments) {
    return reopen ? reopening.begin(arguments...) : skipping.begin(arguments...);
  }
};

template <class Problem, class Table>
using OneWayRunners = RunnerPair<OneWayRunner<Problem, true, Table>, OneWayRunner<Problem, false, Table>>;

}  // namespace wayfield
