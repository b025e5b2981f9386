#include "wayfield/search/range.hpp"

#include "wayfield/search/astar.hpp"

namespace wayfield {
namespace {

struct RangeProblem {
  using State = Cell;
  using Distance = int64_t;

  const CostMap* map = nullptr;

  static bool isGoal(Cell /*cell*/) { return false; }
  static Distance estimate(Cell /*cell*/) { return 0; }
  void successors(Cell cell, auto visit) const {
    map->forEachMove(cell, [&](Step step) { visit(step.to, map->stepCost(step)); });
  }
};

struct ExpansionList : NoListener {
  std::vector<Cell> cells;

  void expanding(Cell cell) { cells.push_back(cell); }
};

}  // namespace

Range rangeFrom(const CostMap& map, Point from, Cost budget) {
  if (!map.passable(from)) return {};
  AStar<RangeProblem, true, HashedTable, ExpansionList> search({&map});
  search.run(map.cell(from), {.costLimit = budget});
  Range range{std::move(search.listener().cells)};
  range.costs.reserve(range.cells.size());
  for (const Cell cell : range.cells) range.costs.push_back(Cost(search.nodes()[search.find(cell)].g));
  return range;
}

}  // namespace wayfield
