// Somewhere to start and somewhere to go, on a map that came with neither.
#pragma once

#include <optional>

#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

struct Trip {
  Point start;
  Point goal;
};

/// Two cells far apart in one large connected region. None if no cell is passable.
std::optional<Trip> suggestTrip(const CostMap& map);

}  // namespace wayfield
