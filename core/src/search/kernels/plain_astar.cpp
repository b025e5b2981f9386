#include "plain_astar.hpp"

#include "kernel.hpp"
#include "open_ring.hpp"

namespace wayfield::detail {
namespace {

struct PlainProblem {
  using State = StateId;
  using Distance = Score;

  const CostMap* map = nullptr;
  Point goal;
  Cell goalCell = 0;
  Score straight = 0;
  Score extra = 0;  ///< What the estimate adds for each step of the shorter side of the gap.
  Metric metric;

  size_t stateCount() const { return map->size(); }
  bool isGoal(Cell cell) const { return cell == goalCell; }
  Score estimate(Cell cell) const {
    const Point gap = map->gap(map->point(cell), goal);
    return std::max(gap.x, gap.y) * straight + std::min(gap.x, gap.y) * extra;
  }
  template <class Visit>
  void successors(Cell cell, Visit visit) const {
    map->forEachStep(cell, [&](Direction way, Cell to) { visit(to, metric.step(map->cost(to), isDiagonal(way))); });
  }
};

class PlainRunner final : public RunnerFor<GridProblem> {
 public:
  void begin(const GridProblem& problem, StateId start, const ScoreOptions& options, Trace* /*trace*/) override {
    const Metric& metric = problem.metric;
    const Score extra = metric.estimate(metric.automatic(), {1, 1}) - metric.straight();
    search_.problem() = {problem.map, problem.goals->passable[0], problem.goals->cells[0], metric.straight(), extra,
                         metric};
    search_.begin(start, options);
  }
  WAYFIELD_FLATTENED SearchStatus advance(uint32_t expansions) override { return search_.advance(expansions); }
  SearchLimit limit() const override { return search_.limit(); }
  SearchCounts counts() const override { return search_.counts(); }
  void path(std::vector<StateId>& states) const override { search_.nodes().pathTo(search_.goal(), states); }
  const ScoreNodes& nodes() const override { return search_.nodes(); }

 private:
  AStar<PlainProblem, true, FlatTable, NoListener, OpenRing> search_;
};

}  // namespace

std::unique_ptr<RunnerFor<GridProblem>> plainAStarOnGrid(bool /*reopen*/) {
  return std::make_unique<PlainRunner>();
}

}  // namespace wayfield::detail
