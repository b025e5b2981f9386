// Which cells can reach each other, so that a hopeless search need not flood the map to find out.
#pragma once

#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

class Regions {
 public:
  explicit Regions(const CostMap& map);

  /// An obstacle is joined to itself alone.
  bool joined(Cell a, Cell b) const { return labels_[a] == labels_[b]; }

 private:
  Cell rootOf(Cell cell);

  std::vector<Cell> labels_;  ///< By cell: the lowest cell of its region.
};

}  // namespace wayfield
