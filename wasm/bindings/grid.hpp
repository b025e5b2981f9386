#pragma once

#include "marshal.hpp"
#include "wayfield/grid/world.hpp"

namespace wayfield::bindings {

template <>
inline constexpr std::array kNames<Moves>{"4", "8", "8-cut"};
template <>
inline constexpr std::array kNames<Terrain>{"plain",  "wall",   "water",  "road",   "mud",    "rough3",
                                            "rough4", "rough5", "rough6", "rough7", "rough8", "rough9"};

/// A grid without its rules, as plain data.
struct MapData {
  int width = 0;
  int height = 0;
  std::vector<Terrain> terrain;

  static MapData of(const Grid& grid) {
    return {grid.width(), grid.height(), {grid.cells().begin(), grid.cells().end()}};
  }
  Grid toGrid(Rules rules = {}) && { return {{width, height, rules}, std::move(terrain)}; }
};

}  // namespace wayfield::bindings
