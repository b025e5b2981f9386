// The steps between which steering may blend.
#pragma once

#include "wayfield/field/field_view.hpp"

namespace wayfield {

/// A bit for each direction in which a step is as good as `best`.
inline unsigned bestSteps(const FieldView& view, Cell cell, Step best) {
  // Routes of one cost may be rounded apart in floats.
  const double least = view.costBy(best) * (view.field->hasFractions() ? 1 + 1e-6 : 1);
  const auto here = view.distance(cell);
  unsigned directions = 0;
  view.map->forEachStep(cell, [&](Direction way, Cell to) {
    if (view.distance(to) < here && view.costBy({way, to}) <= least) directions |= 1U << int(way);
  });
  return directions;
}

}  // namespace wayfield
