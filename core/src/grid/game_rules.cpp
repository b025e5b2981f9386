#include "wayfield/grid/game_rules.hpp"

namespace wayfield {

Mover GameRules::mover(MoverId id) const {
  const bool typed = !isSwimClass(id) && size_t(id) < moverCount();
  const UnitType builtIn{.swim = isSwimClass(id) ? id : kNonSwimmer};
  const UnitType& type = typed ? unitTypes[size_t(id) - kSwimClassCount] : builtIn;

  Mover mover{costTable(type.swim), type.size};
  for (size_t i = 0; i < terrains.size(); ++i) mover.costs.costs[kTerrainCount + i] = uint8_t(terrains[i].cost);
  for (const auto [terrain, cost] : type.costs) mover.costs.costs[size_t(terrain)] = uint8_t(cost);
  return mover;
}

std::optional<std::string> checkGameRules(const GameRules& rules, const Lattice& map) {
  const auto& [terrains, unitTypes, portals] = rules;
  if (terrains.size() > kMaxOwnTerrains || unitTypes.size() > kMaxUnitTypes || portals.size() > kMaxPortals) {
    return "The limits are 20 own terrains, 16 unit types and 256 portals.";
  }
  const auto fault = [](const char* thing, size_t index, const char* cause) {
    return std::string(thing) + " " + std::to_string(index) + " " + cause;
  };
  for (size_t i = 0; i < terrains.size(); ++i) {
    if (terrains[i].cost > kDearestCell) return fault("Terrain", i, "costs more than 90.");
  }
  for (size_t i = 0; i < unitTypes.size(); ++i) {
    const UnitType& type = unitTypes[i];
    if (type.size < 1 || type.size > kMaxUnitSize) return fault("Unit type", i, "needs a size from 1 to 4.");
    if (!isSwimClass(type.swim)) return fault("Unit type", i, "needs a swim class from 0 to 6.");
    for (const auto [terrain, cost] : type.costs) {
      if (terrain >= ownTerrain(terrains.size())) return fault("Unit type", i, "has a cost for an unknown terrain.");
      if (cost > kDearestCell) return fault("Unit type", i, "has a cost above 90.");
    }
  }
  for (size_t i = 0; i < portals.size(); ++i) {
    const Portal& portal = portals[i];
    if (!map.contains(portal.from) || !map.contains(portal.to)) return fault("Portal", i, "has an end off the map.");
    if (portal.cost < 1 || portal.cost > kDearestPortal) return fault("Portal", i, "needs a cost from 1 to 10,000.");
  }
  return std::nullopt;
}

}  // namespace wayfield
