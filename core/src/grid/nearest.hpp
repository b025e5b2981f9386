// Finding cells by their distance from a point, as the crow flies.
#pragma once

#include <limits>

#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

/// The nearest cell that `fits(Cell)`, the lowest on a tie. Each cell examined takes one from `effort`, and the
/// search gives up once that is spent.
template <class Fits>
std::optional<Cell> nearestCell(const Lattice& lattice, Point centre, Fits fits, int64_t& effort) {
  std::optional<std::pair<int, Cell>> best;
  const auto examine = [&](Point offset) {
    const std::optional<Cell> cell = lattice.find(centre + offset);
    if (!cell || !fits(*cell)) return;
    const Point apart = lattice.doubled(centre + offset) - lattice.doubled(centre);
    const std::pair candidate{lattice.isHex() ? Topology::hexSquaredLength(apart) : squaredLength(apart), *cell};
    if (!best || candidate < *best) best = candidate;
  };

  examine({0, 0});
  const int reach = std::max(lattice.width(), lattice.height());
  const int quarters = lattice.isHex() ? 3 : 4;  // Of the squared distance between two lines of cells.
  for (int ring = 1; ring < reach && (best ? ring * ring * quarters / 4 <= best->first : effort > 0); ++ring) {
    effort -= int64_t{8} * ring;
    for (int along = -ring; along < ring; ++along) {
      for (const Point offset : {Point{along, -ring}, {ring, along}, {-along, ring}, {-ring, -along}}) examine(offset);
    }
  }
  return best ? std::optional(best->second) : std::nullopt;
}

inline std::optional<Cell> nearestPassable(const CostMap& map, Point centre) {
  int64_t effort = std::numeric_limits<int64_t>::max();
  return nearestCell(
      map, centre, [&](Cell cell) { return map.passable(cell); }, effort);
}

}  // namespace wayfield
