#include "wayfield/search/regions.hpp"

namespace wayfield {

Regions::Regions(const CostMap& map) : labels_(map.size()) {
  // Union-find, in which every link points to a lower cell. So one pass in order then flattens it.
  for (Cell cell = 0; cell < labels_.size(); ++cell) {
    Cell root = labels_[cell] = cell;
    map.forEachStep(cell, [&](Direction /*direction*/, Cell beside) {
      if (beside >= cell || labels_[beside] == root) return;
      const Cell other = rootOf(beside);
      labels_[std::max(root, other)] = std::min(root, other);
      root = std::min(root, other);
    });
  }
  for (Cell& label : labels_) label = labels_[label];
}

Cell Regions::rootOf(Cell cell) {
  while (labels_[cell] != cell) cell = labels_[cell] = labels_[labels_[cell]];
  return cell;
}

}  // namespace wayfield
