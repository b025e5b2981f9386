// Where some terrains lie, for a change of their costs.
#pragma once

#include "wayfield/grid/grid.hpp"

namespace wayfield {

/// Rectangles that hold exactly the cells of `terrains`; or, if that takes more than `most`, one that holds them all.
std::vector<Rect> areasOf(const Grid& grid, std::span<const Terrain> terrains, size_t most);

}  // namespace wayfield
