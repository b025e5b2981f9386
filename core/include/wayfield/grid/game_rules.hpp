// What a game adds to the built-in rules: its own terrains, unit types and portals.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wayfield/grid/lattice.hpp"
#include "wayfield/grid/terrain.hpp"

namespace wayfield {

/// How a terrain is painted. No rule reads it.
enum class TerrainLook : uint8_t { Flat, Trees, Liquid, Solid };

struct OwnTerrain {
  Cost cost = kPlainCost;  ///< At most kDearestCell; 0 if it cannot be entered.
  char symbol = 'f';       ///< In rows of text.
  uint32_t colour = 0;     ///< 0xRRGGBB.
  TerrainLook look = TerrainLook::Flat;
  bool opaque = false;  ///< It blocks sight, as a wall does.

  friend bool operator==(const OwnTerrain&, const OwnTerrain&) = default;
};

struct TerrainCost {
  Terrain terrain = Terrain::Plain;
  Cost cost = 0;  ///< As OwnTerrain::cost.

  friend bool operator==(TerrainCost, TerrainCost) = default;
};

struct UnitType {
  int size = 1;                    ///< From 1 to kMaxUnitSize.
  SwimClass swim = kNonSwimmer;    ///< Gives its cost of water.
  std::vector<TerrainCost> costs;  ///< Where it does not pay the terrain's usual cost.

  friend bool operator==(const UnitType&, const UnitType&) = default;
};

inline constexpr size_t kMaxPortals = 256;
inline constexpr Cost kDearestPortal = 10'000;

/// A step between any two positions, for its own cost alone. It can be taken while both are passable.
struct Portal {
  Point from;
  Point to;
  Cost cost = kPlainCost;  ///< From 1 to kDearestPortal.
  bool twoWay = false;

  friend bool operator==(const Portal&, const Portal&) = default;
};

struct GameRules {
  std::vector<OwnTerrain> terrains;  ///< The one at index i is ownTerrain(i).
  std::vector<UnitType> unitTypes;   ///< The one at index i is unitType(i).
  std::vector<Portal> portals;
  /// Built-in terrains, other than plain land and walls, whose cost is changed. Swimmers keep their cost of water.
  std::vector<TerrainCost> usualCosts;

  size_t moverCount() const { return kSwimClassCount + unitTypes.size(); }
  /// An id that names no mover gives one that cannot swim.
  Mover mover(MoverId id) const;

  friend bool operator==(const GameRules&, const GameRules&) = default;
};

}  // namespace wayfield
