// A game's own numbers for its tiles, turned into terrain.
#pragma once

#include <span>
#include <vector>

#include "wayfield/grid/terrain.hpp"

namespace wayfield {

struct LegendEntry {
  int32_t value = 0;
  Terrain terrain = Terrain::Plain;
};

/// Writes the terrain of each value into `cells`, which is as long. Returns how many it wrote: it stops at a value that
/// the legend lacks.
size_t applyLegend(std::span<const int32_t> values, std::vector<LegendEntry> legend, std::span<Terrain> cells);

}  // namespace wayfield
