// The one entry point for map files. Formats are told apart by content; docs/formats.md describes them.
#pragma once

#include <optional>

#include "wayfield/grid/grid.hpp"
#include "wayfield/maps/result.hpp"

namespace wayfield {

struct MapFile {
  Grid grid;
  std::vector<Point> starts;
  std::vector<Point> goals;
  std::vector<std::string> notices;  ///< Whatever was skipped or rounded, for the user.
};

/// `bytes` is the whole file, already unpacked.
Result<MapFile> readMapFile(std::span<const uint8_t> bytes);

}  // namespace wayfield
