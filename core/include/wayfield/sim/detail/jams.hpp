// Where a crowd has lately been held up, as an extra cost for each cell.
#pragma once

#include <span>
#include <vector>

#include "wayfield/base/detail/transient.hpp"
#include "wayfield/grid/lattice.hpp"

namespace wayfield {

/// Its time and memory follow the jammed cells, not the map, so it is cheap to copy.
class Jams {
 public:
  /// An agent in `cell` has lost this share of its speed. It counts at the next update().
  void note(Cell cell, float delay);
  /// Takes what has been noted to have held for `seconds`.
  void update(const Lattice& map, float seconds);

  bool empty() const { return cells_.empty(); }
  /// Holds every cell that has a cost.
  Rect bounds() const;
  /// Writes every cell's cost in tenths, for ExtraCosts. Most are 0.
  void write(std::span<float> byCell) const;
  uint64_t bytes() const { return cells_.size() * sizeof(Entry); }

 private:
  struct Entry {
    Cell cell;
    float cost;  ///< For it and each cell around it.
  };

  Lattice map_{1, 1, {}};
  std::vector<Entry> cells_;                ///< In order.
  Transient<std::vector<uint64_t>> noted_;  ///< A cell above the bits of a cost, so that sorting gives one order.
  Transient<std::vector<Entry>> merged_;
};

}  // namespace wayfield
