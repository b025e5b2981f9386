#pragma once

#include "marshal.hpp"
#include "wayfield/grid/world.hpp"

namespace wayfield::bindings {

template <>
inline constexpr std::array kNames<Moves>{"4", "8", "8-cut"};
template <>
inline constexpr std::array kNames<Terrain>{"plain",  "wall",   "water",  "road",   "mud",    "rough3",
                                            "rough4", "rough5", "rough6", "rough7", "rough8", "rough9"};
template <>
inline constexpr std::array kNames<Layer>{"terrain", "resource", "amount", "forbidden", "guard", "clear"};
template <>
inline constexpr std::array kNames<Resource>{"none",  "wood",   "wheat",  "papyrus", "stone",
                                             "algae", "cherry", "orange", "prune"};
template <>
inline constexpr const char* kTypedArray<Terrain> = "Uint8Array";

/// A world as it is drawn, without its rules, as plain data. A layer with nothing in it may be empty.
struct MapData {
  int width = 0;
  int height = 0;
  std::vector<Terrain> terrain;
  std::vector<uint16_t> resource;
  std::vector<uint16_t> amount;
  std::vector<uint16_t> forbidden;
  std::vector<uint16_t> guard;
  std::vector<uint16_t> clear;

  static MapData of(const World& world);
  World toWorld(Rules rules = {}) &&;
};

}  // namespace wayfield::bindings
