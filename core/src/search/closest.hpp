// Lets a search that gets as close as it can stop once nothing nearer is possible, and not after all that it reaches.
//
// Before the search, one flood goes out from the start and another back from the goals, a cell each in turn. If the
// second runs dry, it goes on from the next nearest cells, until the two meet. So the work follows the smaller side.
#pragma once

#include "goals.hpp"

namespace wayfield::detail {

struct GridProblem;

class ClosestCells {
 public:
  /// Whether it is proved that no goal can be reached, and which cells are the nearest that can. It gives up after
  /// `effort` cells, and once it has seen all that the start reaches: the search is then no dearer.
  bool find(const GridProblem& problem, Cell start, double effort);

  /// A search that expands in the order of a consistent f then goes on until it has the cheapest of those cells.
  /// Any other ends at the first.
  void expectOrder(const GridProblem& problem, const Assessment& assessment);
  /// Whether the search can end at the node that it is expanding.
  bool endsAt(Cell cell, Score g, Score h);

 private:
  struct Flood {
    uint8_t mark;
    Point aim;
    std::vector<Cell>
        nearer;  ///< Reached by a step towards the aim. These go first, so it crosses open ground in a line.
    std::vector<Cell> others;

    bool isDry() const { return nearer.empty() && others.empty(); }
  };

  bool mark(Cell cell, uint8_t bit);
  void take(Flood& flood, Cell cell, bool isNearer);
  void spread(const GridProblem& problem, Flood& flood);

  std::vector<uint8_t> marks_;
  std::vector<Cell> marked_;
  bool met_ = false;

  std::vector<Cell> nearest_;  ///< Equally near to a goal. At least one can be reached.
  size_t unexpanded_ = 0;      ///< Of those.
  Score cheapest_ = 0;
  Score slack_ = 0;  ///< How far f may rise above `cheapest_` before no other of them can be as cheap.
};

}  // namespace wayfield::detail
