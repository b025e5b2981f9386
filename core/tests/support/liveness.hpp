// Small random scenes in which work must never stop, and how to tell that it has.
#pragma once

#include "support/colonies.hpp"

namespace wayfield::test {

/// From open to cramped, with any rules.
inline Grid smallGrid(Random& random, int minSide, int maxSide) {
  const int width = random.between(minSide, maxSide);
  const int height = random.between(minSide, maxSide);
  Grid grid(width, height, {Moves(random.below(3)), random.percent(20)});
  const uint32_t walls = random.percent(30) ? 0 : random.below(25);
  const uint32_t specks = random.percent(60) ? 0 : random.below(20);
  forEachPoint(grid.bounds(), [&](Point at) {
    if (random.percent(specks)) grid.set(at, Terrain(random.below(kTerrainCount)));
    if (random.percent(walls)) grid.set(at, Terrain::Wall);
  });
  return grid;
}

/// One team that lives on a few patches of wood and wheat, often with far more workers than they need.
inline Simulation smallColony(uint64_t seed) {
  Random random(seed);
  World world(smallGrid(random, 6, 20));
  const Grid& grid = world.grid();
  const auto kind = [&] { return random.percent(70) ? Resource::Wood : Resource::Wheat; };
  for (int left = random.between(1, 3); left > 0; --left) {
    Stroke patch = sowing(randomPoint(random, grid), kind());
    patch.size = random.between(1, 4);
    patch.amount = random.between(1, 4);
    world.paint(patch);
  }
  if (random.percent(15)) {
    const Point from = randomPoint(random, grid);
    world.paint(area(Layer::Forbidden, from, from + Point{2, 1}));
  }

  Plan plan{.seed = random.below(1000)};
  for (int id = random.between(0, 1); id >= 0; --id) {
    const Point at = randomPoint(random, grid);
    const int side = random.between(1, 3);
    const auto wants = ResourceMask(resourceBit(Resource::Wood) | resourceBit(kind()));
    plan.buildings.push_back({id, 0, {at.x, at.y, side, side}, wants, random.between(1, 40)});
  }
  for (int id = random.between(0, 1); id >= 0; --id) {
    plan.squads.push_back(
        {id, randomPoint(random, grid), random.between(1, 20), {random.between(16, 40), 20 * random.between(0, 1)}});
    plan.squads.back().role = Role::Worker;
  }
  if (random.percent(15)) plan.squads.push_back(warriors(2, randomPoint(random, grid), 3));
  plan.routing = {random.percent(15), random.percent(25)};
  return {world, plan};
}

enum class Progress : uint8_t { NeverBegan, Stopped, WentOn };

/// A colony has stopped if it once delivered, and then nothing for four times as long as a load takes to grow.
inline Progress runColony(Simulation& sim, Tick ticks) {
  constexpr Tick kSilence = 4 * Regrowth::kTicks;
  run(sim, ticks - kSilence);
  const uint32_t before = sim.deliveries();
  if (before == 0) return Progress::NeverBegan;
  return runUntil(sim, kSilence, [&] { return sim.deliveries() > before; }) ? Progress::WentOn : Progress::Stopped;
}

/// Squad 0 runs once, across or against one or two squads that loop.
inline Simulation smallStream(uint64_t seed) {
  Random random(seed);
  const Grid grid = smallGrid(random, 3, 9);
  Plan plan{.goals = {{randomPoint(random, grid), 0}, {randomPoint(random, grid), 1}}, .seed = random.below(1000)};
  const bool sameSpeed = random.percent(60);
  for (int id = 0, last = random.between(1, 2); id <= last; ++id) {
    const Speeds speeds{sameSpeed ? 16 : random.between(8, 60), 16 * random.between(0, 1)};
    plan.squads.push_back({id, randomPoint(random, grid), random.between(1, id == 0 ? 3 : 8), speeds, id % 2, id > 0});
  }
  return {grid, plan};
}

/// Whether every unit of squad 0 that has a route arrives within `ticks`.
inline bool getsThrough(Simulation& sim, Tick ticks) {
  const auto settled = [](const Unit& unit) {
    return unit.squad != 0 || !unit.onMap() || unit.activity == Activity::NoRoute;
  };
  return runUntil(sim, ticks, [&] { return std::ranges::all_of(sim.units(), settled); });
}

}  // namespace wayfield::test
