// What is in a unit's range: where it gets on a budget, and what it sees. Time and memory follow the cells reached.
#pragma once

#include <limits>

#include "wayfield/grid/world.hpp"

namespace wayfield {

/// Cells of the map, for one call. A large unit is on all that it covers.
struct RangeOptions {
  std::span<const Point> blocked;   ///< As in GridQuery.
  std::span<const Point> passOnly;  ///< Crossed, but left out of the answer. Those under the start are exempt.
  std::span<const Point> stopAt;    ///< Entered but not left, unless the unit starts there.
};

struct Range {
  std::vector<Cell> cells;       ///< Positions, the cheapest first; the lowest on a tie.
  std::vector<Cost> costs;       ///< From the start to each, rounded to whole tenths.
  std::vector<float> distances;  ///< The same, not rounded.
  std::vector<Cell> reached;     ///< As `cells`, with those that can only be crossed.
  std::vector<Cell> parents;  ///< For each of `reached`, an earlier one that it is entered from. The start's is itself.

  /// The positions of a cheapest way, with both ends. It is empty unless `end` is one of `cells`.
  std::vector<Cell> pathTo(Cell end) const;
};

/// Every position that costs at most `budget` tenths to reach. It is empty if the unit cannot stand at `from`.
Range rangeFrom(const CostMap& map, Point from, double budget, const RangeOptions& options = {});

// Sight is by symmetric shadowcasting, so between clear cells it is mutual. Walls and opaque terrains block it, and can
// be seen. It goes the short way round if the map wraps, and not through portals. Points lie on the map.

/// The cells in sight, of which some are listed twice. `radius` is between cells' middles; on hexagons it counts steps.
std::vector<Cell> fieldOfView(const World& world, Point from, double radius = std::numeric_limits<double>::infinity());
/// Whether `to` is in the field of view of `from`.
bool lineOfSight(const World& world, Point from, Point to);

}  // namespace wayfield
