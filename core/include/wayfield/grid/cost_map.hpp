// A map as one kind of traveller sees it. Fields and searches read nothing else.
#pragma once

#include <bit>
#include <concepts>

#include "wayfield/grid/grid.hpp"

namespace wayfield {

class CostMap : public Lattice {
 public:
  CostMap(const Grid& grid, const CostTable& table);

  /// Takes every cell's cost from `costAt(Cell)`.
  template <std::invocable<Cell> CostAt>
  CostMap(const Lattice& lattice, CostAt costAt) : Lattice(lattice), costs_(size()), steps_(size()) {
    census_[0] = size();
    update(bounds(), costAt);
  }

  /// The cost of a straight step into `cell`; 0 for an obstacle.
  Cost cost(Cell cell) const { return costs_[cell]; }
  Cost stepCost(Cell entered, Direction direction) const {
    return isDiagonal(direction) ? diagonalCost(cost(entered)) : cost(entered);
  }
  bool passable(Cell cell) const { return costs_[cell] != 0; }
  /// False beyond the edges, even if the map wraps.
  bool passable(Point point) const { return contains(point) && passable(cell(point)); }
  std::span<const uint8_t> costs() const { return costs_; }

  /// A bit for each direction in which the rules allow a step. Steps are legal both ways or neither.
  unsigned steps(Cell cell) const { return steps_[cell]; }
  bool canStep(Cell cell, Direction direction) const { return (steps(cell) >> int(direction) & 1) != 0; }

  /// Calls `visit(Direction, Cell)` for each legal step, in the order of Direction.
  template <class Visit>
  void forEachStep(Cell from, Visit visit) const {
    const bool seam = onSeam(from);
    for (unsigned left = steps(from); left != 0; left &= left - 1) {
      const auto direction = Direction(std::countr_zero(left));
      visit(direction, seam ? neighbour(from, direction) : from + stride(direction));
    }
  }

  /// The lowest cost among the passable cells present; kPlainCost if there are none.
  Cost cheapest() const;
  /// The highest, likewise.
  Cost dearest() const;
  /// Whether all passable cells cost the same.
  bool uniform() const;
  /// Straight steps for each passable cell: 4 on open ground, and just under 2 in a maze without loops.
  double branching() const;

  /// Takes the costs in `area` from `costAt(Cell)`.
  template <class CostAt>
  void update(const Rect& area, CostAt costAt) {
    if (area.empty()) return;
    for (int y = area.y; y < area.bottom(); ++y) {
      const Cell first = cell({area.x, y});
      const std::span row = std::span(costs_).subspan(first, size_t(area.width));
      count(row, -1);
      for (Cell x = 0; x < row.size(); ++x) row[x] = costAt(first + x);
      count(row, 1);
    }
    updateSteps(area.grown(1));
  }

 private:
  void count(std::span<const uint8_t> costs, int sign);
  void updateSteps(const Rect& area);
  void updateInnerSteps(Cell first, size_t length);
  uint8_t legalSteps(Point point) const;

  std::vector<uint8_t> costs_;
  std::vector<uint8_t> steps_;
  std::array<size_t, kDearestCell + 1> census_{};  ///< Cells by cost.
  size_t straightSteps_ = 0;
};

}  // namespace wayfield
