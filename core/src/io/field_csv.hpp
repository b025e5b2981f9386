#pragma once

#include <string>

#include "wayfield/field/field_view.hpp"

namespace wayfield {

/// A row of the map a line, with no header. Each value is the cost to the goal in steps, to one decimal;
/// `inf` where there is no route; and empty on an obstacle.
std::string fieldCsv(const FieldView& view);

/// A table that opens as the same costs again. Each value is a cell's weight times its terrain's cost in steps, or
/// `inf` on an obstacle.
std::string weightsCsv(const CostMap& map);

}  // namespace wayfield
