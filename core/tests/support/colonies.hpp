// Colonies for tests: drawn as text, or random from a seed.
#pragma once

#include "support/grids.hpp"
#include "support/runs.hpp"

namespace wayfield::test {

inline Stroke sowing(Point at, Resource kind, int amount = kMaxAmount) {
  return {.from = at, .to = at, .layer = Layer::Resource, .resource = kind, .amount = amount};
}

inline Stroke area(Layer layer, Point from, Point to, int team = 0) {
  return {.from = from, .to = to, .layer = layer, .team = team};
}

inline Stroke erasing(Stroke stroke) {
  stroke.erase = true;
  return stroke;
}

/// As drawn(), with `w` one load of wood, `W` nine, `h` wheat, `s` stone and `a` algae in water.
inline World drawnWorld(const std::vector<std::string>& rows, Rules rules = {}) {
  World world(drawn(rows, rules));
  forEachPoint(world.grid().bounds(), [&](Point at) {
    const char symbol = rows[size_t(at.y)][size_t(at.x)];
    if (symbol == 'w' || symbol == 'W') world.paint(sowing(at, Resource::Wood, symbol == 'w' ? 1 : kMaxAmount));
    if (symbol == 'h') world.paint(sowing(at, Resource::Wheat));
    if (symbol == 's') world.paint(sowing(at, Resource::Stone, 1));
    if (symbol == 'a') world.paint({at, at, 1, Terrain::Water});
    if (symbol == 'a') world.paint(sowing(at, Resource::Algae));
  });
  return world;
}

inline Squad workers(int id, Point at, int size = 1, Speeds speeds = {}, int team = 0) {
  return {.id = id, .at = at, .size = size, .speeds = speeds, .role = Role::Worker, .team = team};
}

inline Squad warriors(int id, Point at, int size = 1, Speeds speeds = {}, int team = 0) {
  return {.id = id, .at = at, .size = size, .speeds = speeds, .role = Role::Warrior, .team = team};
}

/// A building of one cell.
inline Building hut(int id, Point at, Resource wants, int hires = 1, int team = 0) {
  return {id, team, cellBounds(at), resourceBit(wants), hires};
}

inline Point placeOf(const Simulation& sim, UnitId id) {
  return sim.grid().point(sim.units()[id].cell);
}

/// Returns whether `done()` came true within `limit` ticks.
template <class Done>
bool runUntil(Simulation& sim, Tick limit, Done done) {
  for (Tick i = 0; i < limit && !done(); ++i) sim.step();
  return done();
}

/// Never of arrows, among which units may pass through each other.
inline Stroke randomStroke(Random& random, const Lattice& lattice) {
  const Point from = randomPoint(random, lattice);
  return {from,
          from + Point{random.between(-4, 4), random.between(-4, 4)},
          random.between(1, 3),
          Terrain(random.below(4)),
          Layer(random.below(uint32_t(Layer::OneWay))),
          Resource(random.between(1, 5)),
          random.between(1, 3),
          random.between(0, 2),
          random.percent(25)};
}

inline World randomWorld(Random& random, int maxSide = 24) {
  World world(randomGrid(random, maxSide, Cells::Squares));
  for (int i = 0; i < 25; ++i) world.paint(randomStroke(random, world.grid()));
  return world;
}

/// Ids come from a small range, so that two such plans share some.
inline Plan randomColony(Random& random, const Lattice& lattice) {
  Plan plan{.goals = {{randomPoint(random, lattice)}}, .seed = random.below(1000)};
  const auto side = [&](int limit) { return random.between(1, std::min(3, limit)); };
  for (int id = 7; id >= 0; --id) {
    const Speeds speeds{random.between(16, 60), 10 * random.between(0, 3)};
    const Role role = random.percent(50) ? Role::Worker : Role(random.below(3));
    const Point at = randomPoint(random, lattice);
    const Point site = randomPoint(random, lattice);
    const Rect footprint{site.x, site.y, side(lattice.width()), side(lattice.height())};
    const int team = random.percent(80) ? id % 2 : 2;
    if (random.percent(70))
      plan.squads.push_back({id, at, random.between(0, 5), speeds, 0, random.percent(70), role, team});
    if (random.percent(50))
      plan.buildings.push_back({id, team, footprint, ResourceMask(random.below(32)), random.between(0, 6)});
    if (random.percent(20)) plan.flags.push_back({id, team, FlagKind(random.below(2)), site, random.between(0, 5), 2});
  }
  plan.routing = {random.percent(30), random.percent(50), random.percent(30) ? random.below(4000) : 1U << 20};
  return plan;
}

}  // namespace wayfield::test
