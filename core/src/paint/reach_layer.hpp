// Where a unit can go, and what it sees. The painters draw over an image of the viewport.
#pragma once

#include "image.hpp"
#include "wayfield/search/range.hpp"

namespace wayfield {

/// Shades the cells that a large unit could enter if it were small, but that no position of it covers.
void paintTooNarrow(const CostMap& map, const Viewport& view, Image& image);

/// Lights up every cell that the unit can cover within its range, and outlines them. Returns their number.
size_t paintRange(const CostMap& map, const Range& range, const Viewport& view, Image& image);

/// Darkens the cells that can be seen from none of `eyes`. Those that lie beyond the map see nothing.
void paintUnseen(const World& world, std::span<const Point> eyes, const Viewport& view, Image& image);

struct RangeSample {
  Point at;
  double cost = 0;
};

/// The positions of a range that lie inside `area`.
std::vector<RangeSample> sampleRange(const Lattice& map, const Range& range, const Rect& area);

}  // namespace wayfield
