// A* under moves 4, on a map of one cost without wrap, arrows or portals.
//
// A step towards the goal keeps f, and any other adds two steps to it. So the open list is two stacks, and no cell
// needs a g: it is enough to know whether it has been taken.
#pragma once

#include "kernel.hpp"

namespace wayfield {

class TwoStackSearch {
 public:
  explicit TwoStackSearch(const CostMap& map);

  /// The cells in `area` have changed.
  void update(const Rect& area);
  KernelResult run(const KernelQuery& query, std::vector<Point>& path);

 private:
  /// The row above 16 bits and the column below, both from 1.
  using Place = uint32_t;

  const CostMap& map_;
  uint32_t stride_;
  /// 1 for a passable cell that is not yet taken, 0 for an obstacle, and for a taken cell an even code of the step that
  /// led to it. It has a border of obstacles.
  std::vector<uint8_t> fresh_;
  std::vector<Place> stack_;     ///< The cells of the present f.
  std::vector<Place> expanded_;  ///< In order. Their other neighbours are the next f.
};

}  // namespace wayfield
