// Where discs have lately been held up.
#pragma once

#include "terrain_layer.hpp"
#include "wayfield/sim/detail/jams.hpp"

namespace wayfield {

/// Tints all but the walls the more, the more a jam adds to a cell's cost.
void paintJams(const Jams& jams, const TerrainLayer& terrain, Image& image);

}  // namespace wayfield
