// Moving AI `.scen` files: queries on one map, each with the length of its shortest path.
#pragma once

#include <span>
#include <vector>

#include "wayfield/grid/geometry.hpp"
#include "wayfield/maps/result.hpp"

namespace wayfield {

struct ScenarioRow {
  int line = 0;  ///< In the file, from 1.
  int bucket = 0;
  int mapWidth = 0;
  int mapHeight = 0;
  Point start;  ///< Either end may lie beyond the map.
  Point goal;
  double length = 0;  ///< In steps, with exact costs.

  bool expectsPath() const { return length > 0 || start == goal; }
};

struct Scenario {
  std::string mapPath;  ///< As the first row gives it; it rarely says where the map is now.
  std::vector<ScenarioRow> rows;
};

/// `bytes` is the whole file, already unpacked.
Result<Scenario> readScenario(std::span<const uint8_t> bytes);

}  // namespace wayfield
