// The one entry point for map files. The formats that it reads are in formats.hpp.
#pragma once

#include <optional>

#include "wayfield/base/result.hpp"
#include "wayfield/grid/world.hpp"
#include "wayfield/io/raw_level.hpp"
#include "wayfield/scene/plan.hpp"

namespace wayfield {

struct MapFile {
  Grid grid;
  std::vector<Point> starts;
  std::vector<Point> goals;
  std::vector<std::string> notices;  ///< Whatever was skipped or rounded, for the user.
  std::optional<RawLevel> sketch;    ///< Only from a matrix, whose grid is a first guess.

  // Only from a file that holds a colony.
  std::string name;
  std::vector<Patch> layers;  ///< Those that are not empty, each of the whole map.
  std::optional<Plan> plan;

  /// The grid with the layers on it.
  World world() const {
    World drawn(grid);
    for (const Patch& layer : layers) drawn.paste(layer);
    return drawn;
  }
};

/// `bytes` is the whole file, already unpacked.
Result<MapFile> readMapFile(std::span<const uint8_t> bytes);

}  // namespace wayfield
