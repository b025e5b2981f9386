#include "wayfield/grid/game_rules.hpp"

namespace wayfield {

Mover GameRules::mover(MoverId id) const {
  const bool typed = !isSwimClass(id) && size_t(id) < moverCount();
  const UnitType builtIn{.swim = isSwimClass(id) ? id : kNonSwimmer};
  const UnitType& type = typed ? unitTypes[size_t(id) - kSwimClassCount] : builtIn;

  Mover mover{costTable(type.swim), type.size};
  for (const auto [terrain, cost] : usualCosts) {
    if (terrain != Terrain::Water || type.swim == kNonSwimmer) mover.costs.costs[size_t(terrain)] = uint8_t(cost);
  }
  for (size_t i = 0; i < terrains.size(); ++i) mover.costs.costs[kTerrainCount + i] = uint8_t(terrains[i].cost);
  for (const auto [terrain, cost] : type.costs) mover.costs.costs[size_t(terrain)] = uint8_t(cost);
  return mover;
}

}  // namespace wayfield
