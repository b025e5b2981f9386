// Where a query's path may end, and where it may not go, as positions of its mover.
#pragma once

#include "wayfield/search/grid_search.hpp"

namespace wayfield {

/// Calls `visit(Cell)` for each position that covers one of `cells`, except for the cells that a mover at `self`
/// covers.
template <class Visit>
void forEachPositionOver(const CostMap& map, std::span<const Point> cells, std::optional<Point> self, Visit visit) {
  for (const Point at : cells) {
    const bool isOwn = self && map.covers({self->x, self->y, map.unitSize(), map.unitSize()}, at);
    if (map.contains(at) && !isOwn) map.forEachCell(map.positionsOver(cellBounds(at)), visit);
  }
}

/// Extra costs by position, which may be empty, with infinite ones for the cells that are blocked to a mover at
/// `start`.
std::vector<float> withBlocked(const CostMap& map, std::span<const float> extra, std::span<const Point> blocked,
                               Point start);

/// It takes no memory until a cell is added, and is emptied in time that follows its cells.
class CellSet {
 public:
  void clear() {
    for (const Cell cell : cells_) marks_[cell] = false;
    cells_.clear();
  }
  void add(const Lattice& map, Cell cell) {
    if (marks_.size() < map.size()) marks_.resize(map.size());
    if (!marks_[cell]) cells_.push_back(cell);
    marks_[cell] = true;
  }

  bool empty() const { return cells_.empty(); }
  bool has(Cell cell) const { return !empty() && marks_[cell]; }
  /// In the order in which they were added.
  const std::vector<Cell>& cells() const { return cells_; }

 private:
  std::vector<Cell> cells_;
  std::vector<bool> marks_;
};

namespace detail {

struct Goals {
  std::vector<Point> zone;      ///< The cells of the map that count as a goal.
  std::vector<Point> passable;  ///< The positions that cover one of those, and can be entered.
  std::vector<Cell> cells;      ///< The same, by number.
  std::vector<bool> marks;      ///< The same, by cell.
  CellSet blocked;              ///< Positions.
  uint32_t leftOut = 0;         ///< Goals beyond the map and, without `within`, those that none of `passable` covers.

  void assign(const CostMap& map, const GridQuery& query);
  /// The positions that cover the goals themselves, passable or not.
  std::vector<Point> positions(const CostMap& map) const;
  /// The index of the goal that is fewest steps from a mover at `end`; the first on a tie.
  uint32_t reachedAt(const CostMap& map, Point end) const;

 private:
  void widenZone(const Lattice& map, int steps);

  std::vector<Point> given_;
  CellSet widened_;
};

}  // namespace detail
}  // namespace wayfield
