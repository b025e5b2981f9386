// Line of sight, for any-angle paths.
#pragma once

#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

/// It walks each line cell by cell until that has cost as much as reading the whole map. From then on it looks long
/// lines up in a summed-area table of the obstacles, so short searches stay cheap and long ones do not grow cubically.
class LineOfSight {
 public:
  /// The map has moves 8 and does not wrap. It must not change while this is in use.
  void reset(const CostMap& map);
  /// Whether the segment between two passable cells' centres touches no obstacle, even at a corner.
  bool isClear(Cell from, Cell to);

 private:
  bool walk(Cell from, Cell to, Point span);
  bool lookUp(Point from, Point span, int first, int last) const;
  void countObstacles();
  bool hasObstacle(Point corner, Point opposite) const;

  const CostMap* map_ = nullptr;
  size_t cellsWalked_ = 0;
  std::vector<uint32_t> obstacles_;  ///< For each corner of a cell: how many lie above it and to its left.
};

}  // namespace wayfield
