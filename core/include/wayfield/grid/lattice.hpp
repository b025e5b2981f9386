// A map's shape without its contents: a topology whose cells are numbered.
#pragma once

#include <cstddef>

#include "wayfield/grid/topology.hpp"

namespace wayfield {

/// y * width + x.
using Cell = uint32_t;

class Lattice : public Topology {
 public:
  constexpr Lattice(int width, int height, Rules rules) : Topology(width, height, rules) {
    for (size_t i = 0; i < strides_.size(); ++i) strides_[i] = cell(kOffsets[i]);
  }

  constexpr size_t size() const { return size_t(width()) * size_t(height()); }
  constexpr Cell cell(Point p) const { return Cell(p.y * width() + p.x); }
  constexpr Point point(Cell cell) const { return {int(cell % Cell(width())), int(cell / Cell(width()))}; }

  /// The cell at a point that may lie beyond an edge: across the seam if the map wraps, else none.
  constexpr std::optional<Cell> find(Point p) const {
    const std::optional<Point> at = resolve(p);
    return at ? std::optional(cell(*at)) : std::nullopt;
  }

  /// For fast paths: what a step adds to a cell's number, unless it crosses a seam.
  constexpr Cell stride(Direction direction) const { return strides_[size_t(direction)]; }
  constexpr bool onSeam(Cell cell) const { return rules().wrap && onRim(point(cell)); }

  /// The step must not leave the map.
  constexpr Cell neighbour(Cell from, Direction direction) const {
    return onSeam(from) ? cell(wrapped(point(from) + offsetOf(direction))) : from + stride(direction);
  }

  /// Calls `visit(Cell)` for each cell of an area that may reach beyond an edge.
  template <class Visit>
  constexpr void forEachCell(const Rect& area, Visit visit) const {
    forEachPoint(area, [&](Point p) {
      if (const std::optional<Cell> found = find(p)) visit(*found);
    });
  }

  /// Calls `visit(Direction, Cell)` for each of a set of directions, in their order. None may leave the map.
  template <class Visit>
  constexpr void forEachNeighbour(Cell centre, unsigned directions, Visit visit) const {
    const bool seam = onSeam(centre);
    for (unsigned left = directions; left != 0; left &= left - 1) {
      const auto direction = Direction(std::countr_zero(left));
      visit(direction, seam ? neighbour(centre, direction) : centre + stride(direction));
    }
  }

  /// Calls `visit(Cell)` for each cell that would be one step away on open ground, in the order of Direction.
  template <class Visit>
  constexpr void forEachBeside(Cell centre, Visit visit) const {
    const Point at = point(centre);
    const unsigned onMap = onRim(at) ? neighboursWhere(at, [](Point) { return true; }) : kAllDirections;
    forEachNeighbour(centre, directionsAt(at) & onMap, [&](Direction, Cell next) { visit(next); });
  }

 private:
  std::array<Cell, kDirectionCount> strides_{};
};

}  // namespace wayfield
