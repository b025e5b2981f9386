// The one entry point for map files. Formats are told apart by content; docs/formats.md describes them.
#pragma once

#include <optional>

#include "wayfield/maps/result.hpp"
#include "wayfield/maps/sketch.hpp"
#include "wayfield/sim/plan.hpp"

namespace wayfield {

struct MapFile {
  Grid grid;
  std::vector<Point> starts;
  std::vector<Point> goals;
  std::vector<std::string> notices;  ///< Whatever was skipped or rounded, for the user.
  std::optional<Sketch> sketch;      ///< Only from a matrix, whose grid is a first guess.

  // Only from a file that holds a colony.
  std::string name;
  std::vector<Patch> layers;  ///< Those that are not empty, each of the whole map.
  std::optional<Plan> plan;

  /// The grid with the layers on it.
  World world() const;
};

/// `bytes` is the whole file, already unpacked.
Result<MapFile> readMapFile(std::span<const uint8_t> bytes);

}  // namespace wayfield
