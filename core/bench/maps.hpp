// The maps that the benchmarks run on.
#pragma once

#include <string>

#include "wayfield/grid/grid.hpp"

namespace wayfield::bench {

struct NamedMap {
  std::string name;
  Grid grid;
};

/// One 512 x 512 map of each common kind, the same every time.
std::vector<NamedMap> generatedMaps();
/// Every file in a folder that reads as a map, by name.
std::vector<NamedMap> mapsIn(const std::string& folder);

}  // namespace wayfield::bench
