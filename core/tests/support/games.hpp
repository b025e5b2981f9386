// Worlds under every mix of a game's own rules, random from a seed.
#pragma once

#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace wayfield::test {

inline Cost randomCost(Random& random) {
  return random.percent(20) ? 0 : Cost(random.between(1, random.percent(70) ? 20 : kDearestCell));
}

inline Terrain randomTerrain(Random& random, const GameRules& rules) {
  return Terrain(random.below(uint32_t(kTerrainCount + rules.terrains.size())));
}

inline GameRules randomGameRules(Random& random, const Lattice& map) {
  GameRules rules;
  rules.terrains = {{randomCost(random), 'a'}, {randomCost(random), 'b'}};
  for (int left = 3; left > 0; --left) {
    UnitType type{random.percent(40) ? 1 : random.between(2, random.percent(70) ? 2 : 4), randomClass(random)};
    if (map.isHex()) type.size = 1;
    for (size_t i = 1; i < kTerrainCount + rules.terrains.size(); ++i) {
      if (random.percent(15)) type.costs.push_back({Terrain(i), randomCost(random)});
    }
    rules.unitTypes.push_back(type);
  }
  for (int left = random.percent(45) ? 0 : random.between(1, 12); left > 0; --left) {
    const Cost cost = Cost(random.between(1, random.percent(85) ? 60 : kDearestPortal));
    const Portal portal{randomPoint(random, map), randomPoint(random, map), cost, random.percent(40)};
    if (portal.from != portal.to) rules.portals.push_back(portal);
  }
  return rules;
}

inline Stroke arrowAt(Point at, Arrow arrow) {
  return {.from = at, .to = at, .layer = Layer::OneWay, .arrow = arrow};
}

inline World randomGame(Random& random, int maxSide = 30, Cells cells = Cells::Any) {
  const int width = random.between(1, random.percent(10) ? 4 : maxSide);
  const int height = random.between(1, random.percent(10) ? 4 : maxSide);
  World world(Grid(width, height, randomRules(random, width, height, 35, cells)));
  world.setGameRules(randomGameRules(random, world.grid()));
  const uint32_t walls = random.percent(30) ? 0 : random.below(random.percent(60) ? 6 : 30);
  const uint32_t specks = random.percent(40) ? 0 : random.below(25);
  const uint32_t arrows = random.percent(50) || world.grid().isHex() ? 0 : random.below(random.percent(70) ? 4 : 25);
  forEachPoint(world.grid().bounds(), [&](Point at) {
    if (random.percent(specks)) world.paint({at, at, 1, randomTerrain(random, world.gameRules())});
    if (random.percent(walls)) world.paint({at, at});
    if (random.percent(arrows)) world.paint(arrowAt(at, Arrow(random.between(1, 4))));
  });
  return world;
}

inline MoverId randomMover(Random& random, const World& world) {
  return random.percent(25) ? randomClass(random)
                            : unitType(random.below(uint32_t(world.gameRules().unitTypes.size())));
}

/// Changes one thing, as a game does while it is played: a terrain's cost, a type's, or a portal.
inline GameRules slightlyChanged(Random& random, const World& world) {
  GameRules rules = world.gameRules();
  const uint32_t kind = random.below(5);
  const Portal portal{randomPoint(random, world.grid()), randomPoint(random, world.grid()), Cost(random.between(1, 60)),
                      random.percent(40)};
  const auto any = [&](auto& things) { return things.begin() + random.below(uint32_t(things.size())); };
  if (kind < 2 && !rules.terrains.empty()) any(rules.terrains)->cost = randomCost(random);
  if (kind == 2 && !rules.unitTypes.empty())
    any(rules.unitTypes)->costs = {{randomTerrain(random, rules), randomCost(random)}};
  if (kind == 3 && !rules.portals.empty()) rules.portals.erase(any(rules.portals));
  if (kind == 4 && portal.from != portal.to) rules.portals.push_back(portal);
  return rules;
}

/// Mostly walls that come and go; now and then other ground, an arrow, or new rules.
inline void editAtRandom(Random& random, World& world) {
  const Point at = randomPoint(random, world.grid());
  const Point to = at + Point{random.between(-4, 4), random.between(-4, 4)};
  const uint32_t kind = random.below(100);
  if (kind < 35) {
    world.paint({at, to});
  } else if (kind < 62) {
    world.paint({.from = at, .to = to, .size = random.between(1, 3), .erase = true});
  } else if (kind < 72) {
    world.setGameRules(slightlyChanged(random, world));
  } else if (kind < (world.grid().isHex() ? 96 : 85)) {
    world.paint({at, to, 1, randomTerrain(random, world.gameRules())});
  } else if (kind < 96) {
    world.paint(arrowAt(at, Arrow(random.between(1, 4))));
  } else if (kind < 98) {
    // Squares stay squares, since they may have arrows and large units.
    const Rules rules = randomRules(random, world.grid().width(), world.grid().height(), 35);
    if (world.grid().isHex() || !hasHexagons(rules.moves)) world.setRules(rules);
  } else {
    world.setGameRules(randomGameRules(random, world.grid()));
  }
}

/// Whole, in hundredths, or of any size that is allowed.
inline float randomWeight(Random& random, uint32_t kind) {
  if (kind == 0) return float(random.between(1, 9));
  if (kind == 1) return float(random.between(20, 500)) / 100;
  return std::min(float(random.between(100, 999)) / 1e5F * float(std::pow(10, random.below(10))), kHeaviestWeight);
}

/// A game with weights on some or all of its cells, and often another diagonal.
inline World randomWeightedGame(Random& random, int maxSide = 30) {
  World world = randomGame(random, maxSide);
  Rules rules = world.grid().rules();
  if (random.percent(40)) rules.diagonal = random.between(10, 20);
  world.setRules(rules);
  const uint32_t kind = random.below(3);
  const uint32_t share = random.percent(60) ? 100 : random.below(20);
  std::vector<float> weights(world.grid().size());
  for (float& weight : weights) weight = random.percent(share) ? randomWeight(random, kind) : 1;
  world.paste({Layer::Weight, world.grid().bounds(), {}, weights});
  return world;
}

/// As editAtRandom(), or a stroke of weight.
inline void editWeightedAtRandom(Random& random, World& world) {
  if (random.percent(50)) return editAtRandom(random, world);
  const Point at = randomPoint(random, world.grid());
  const Point to = at + Point{random.between(-4, 4), random.between(-4, 4)};
  const int size = random.between(1, 5);
  world.paint(
      {.from = at, .to = to, .size = size, .layer = Layer::Weight, .weight = randomWeight(random, random.below(3))});
}

/// Mostly 0, and now and then infinite.
inline std::vector<float> randomExtra(Random& random, const Lattice& map) {
  std::vector<float> extra(map.size());
  for (float& cost : extra) {
    if (random.percent(30)) cost = random.percent(15) ? HUGE_VALF : float(random.below(800)) / 8;
  }
  return extra;
}

inline std::vector<Point> randomGoals(Random& random, const Lattice& map) {
  std::vector<Point> goals(random.percent(75) ? 1 : 3);
  for (Point& goal : goals) goal = randomPoint(random, map);
  return goals;
}

}  // namespace wayfield::test
