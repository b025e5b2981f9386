// What bulk_reads.hpp promises of directions and lines, on hexagons. On a map that wraps, a position a little beyond an
// edge counts as one in the cell across the seam, since the edges are jagged.
#pragma once

#include "wayfield/field/field_view.hpp"

namespace wayfield {

void readHexDirections(const FieldView& view, std::span<const float> positions, std::span<float> directions);
std::vector<Vec2> hexLineFrom(const FieldView& view, Vec2 from);

}  // namespace wayfield
