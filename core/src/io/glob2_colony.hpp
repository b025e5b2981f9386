// A Globulation 2 map has buildings and a handful of units. This gives them a workforce and something to want.
#pragma once

#include "wayfield/grid/world.hpp"
#include "wayfield/scene/plan.hpp"

namespace wayfield {

inline constexpr uint16_t kGlob2Nothing = 0xFFFF;

constexpr int glob2Team(uint32_t id) {
  return int(id / 1024);
}

struct Glob2Things {
  std::vector<uint16_t> buildings;                      ///< By cell: an id, or kGlob2Nothing.
  std::array<std::optional<Point>, kMaxTeams> camps{};  ///< Where each team's first unit stands.
};

Plan planColony(const World& world, const Glob2Things& things);

}  // namespace wayfield
