// A* and its relatives: the AStar loop from one start. They differ in their successors and in how they rank nodes.
#include "graph_problem.hpp"
#include "grid_problem.hpp"
#include "runner.hpp"

namespace wayfield::detail {
namespace {

template <class Problem, bool kConsistent, class Table>
class BestFirstRunner final : public RunnerFor<Problem> {
 public:
  void begin(const Problem& problem, StateId start, const ScoreOptions& options, Trace* trace) override {
    search_.problem() = problem;
    search_.listener() = {trace};
    search_.begin(start, options);
  }

  SearchStatus advance(uint32_t expansions) override { return search_.advance(expansions); }
  SearchLimit limit() const override { return search_.limit(); }
  SearchCounts counts() const override { return search_.counts(); }
  void path(std::vector<StateId>& states) const override { search_.nodes().pathTo(search_.goal(), states); }
  const ScoreNodes& nodes() const override { return search_.nodes(); }

 private:
  AStar<Problem, kConsistent, Table, Recorder> search_;
};

template <class Problem, class Table>
std::unique_ptr<RunnerFor<Problem>> bestFirst(bool reopen) {
  if (reopen) return std::make_unique<BestFirstRunner<Problem, false, Table>>();
  return std::make_unique<BestFirstRunner<Problem, true, Table>>();
}

}  // namespace

std::unique_ptr<RunnerFor<GridProblem>> bestFirstOnGrid(bool reopen) {
  return bestFirst<GridProblem, FlatTable>(reopen);
}
std::unique_ptr<RunnerFor<GridProblem>> bestFirstHashedOnGrid(bool reopen) {
  return bestFirst<GridProblem, HashedTable>(reopen);
}
std::unique_ptr<RunnerFor<GraphProblem>> bestFirstOnGraph(bool reopen) {
  return bestFirst<GraphProblem, HashedTable>(reopen);
}

}  // namespace wayfield::detail
