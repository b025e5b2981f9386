// Painting hexagons one at a time. Both of these are for a viewport that showsHexagons().
#pragma once

#include "sampling.hpp"

namespace wayfield {

/// Overwrites `image` with a hexagon for each of `colours`, which are see-through and fill `area` row by row.
void paintHexagons(std::span<const Pixel> colours, const Topology& map, const Rect& area, const Viewport& view,
                   Image& image);

/// Makes the notches along the map's edges transparent.
void clearNotches(const Topology& map, const Viewport& view, Image& image);

}  // namespace wayfield
