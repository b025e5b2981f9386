// Reading much of a field in one call, as a game loop does.
#pragma once

#include "wayfield/field/field_view.hpp"

namespace wayfield {

/// Writes each cell's cost in whole tenths, or kNoRoute; 0 for any below 0. `costs` has room for the whole map.
void readCosts(const Field& field, std::span<Cost> costs);
/// The same unrounded, with infinity where there is no route.
void readCosts(const Field& field, std::span<float> costs);

/// `positions` holds x, y pairs in the map's plane, as Topology::centre() gives them. For each, it writes a unit vector
/// that leads on without entering an obstacle, in moves of less than half a cell. From just inside an obstacle it leads
/// out. It is 0, 0 off the map, at a goal, with no route, and where the way on is a portal. `directions` is as long as
/// `positions`, and may be the same memory.
void readDirections(const FieldView& view, std::span<const float> positions, std::span<float> directions);

/// The points that an agent passes who follows those directions, to the middle of a goal. Empty off the map, and with
/// no route. They are less than 0.75 apart, except through a portal or across the seam.
std::vector<Vec2> lineFrom(const FieldView& view, Vec2 from);

}  // namespace wayfield
