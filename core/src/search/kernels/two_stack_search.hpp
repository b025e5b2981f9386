// A* for costs alone under moves 4, on a map of one cost that does not wrap.
//
// A step towards the goal keeps f, and any other adds two steps to it. So the open list is two stacks, and no cell
// needs a g: it is enough to know whether it has been taken.
#pragma once

#include "wayfield/search/batch_search.hpp"

namespace wayfield {

class TwoStackSearch {
 public:
  explicit TwoStackSearch(const CostMap& map);

  /// The goal can be reached.
  BatchResult run(Point start, Point goal);

 private:
  /// The row above 16 bits and the column below, both from 1.
  using Place = uint32_t;

  Cost stepCost_;
  uint32_t stride_;
  std::vector<uint8_t> fresh_;   ///< 1 for a passable cell that is not yet taken. It has a border of obstacles.
  std::vector<Place> stack_;     ///< The cells of the present f.
  std::vector<Place> expanded_;  ///< In order. Their other neighbours are the next f.
};

}  // namespace wayfield
