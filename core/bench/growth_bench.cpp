// How time and memory grow with the map, and with the crowd.
#include "benchmarks.hpp"
#include "measure.hpp"
#include "wayfield/field/field_builder.hpp"
#include "wayfield/sim/simulation.hpp"

namespace wayfield::bench {
namespace {

/// For one cell, or for one unit in one tick.
struct Share {
  double nanoseconds;
  double bytes;
};

/// From a corner, so that the largest map needs 32 bits under moves 4.
Share fieldShare(int side, Moves moves) {
  Random random(4);
  Grid grid = scattered(random, side);
  forEachPoint({0, 0, 8, 8}, [&](Point at) { grid.set(at, Terrain::Plain); });
  grid.setRules({moves, false});
  const double before = bytesInUse();
  const CostMap map(grid, costTable(kNonSwimmer));
  FieldBuilder builder;
  Field field;
  const double ms = bestInTurn(side > 1024 ? 4 : 21, [&] { builder.build(map, std::array{Seed{}}, field); })[0];
  return {ms * 1e6 / double(map.size()), (bytesInUse() - before) / double(map.size())};
}

Share tickShare(const World& world, const Plan& plan) {
  const double before = bytesInUse();
  Simulation sim(world, plan);
  constexpr int kTicks = 96;
  const double ms = bestInTurn(5, [&] {
    for (int tick = 0; tick < kTicks; ++tick) sim.step();
  })[0];
  const auto units = double(sim.units().size());
  return {ms * 1e6 / kTicks / units, (bytesInUse() - before) / units};
}

/// Ten squads that march across 1,024 x 1,024 cells.
Share unitShare(int units) {
  Random random(5);
  const Grid grid = scattered(random, 1024);
  Plan plan;
  for (int i = 0; i < 10; ++i) {
    plan.squads.push_back({.id = i, .at = {100, 60 + 100 * i}, .size = units / 10});
    plan.goals.push_back({{900, 60 + 100 * i}});
  }
  return tickShare(World(grid), plan);
}

/// More units than the map holds, all on one marker.
Share squadShare(int squads) {
  Plan plan{.goals = {{{199, 199}}}};
  for (int id = 0; id < squads; ++id) plan.squads.push_back({.id = id, .at = {50, 50}, .size = 49'920 / squads});
  return tickShare(World(Grid(200, 200)), plan);
}

/// 48 workers to each building, on a map of one size. There is no wood, so every building asks in every round.
Share idleShare(int buildings) {
  Plan plan{.squads = {{.at = {150, 150}, .size = 48 * buildings, .role = Role::Worker}},
            .routing = {.fieldBudget = 256U << 20}};
  for (int id = 0; id < buildings; ++id) {
    plan.buildings.push_back({id, 0, cellBounds({4 + id % 32 * 9, 4 + id / 32 * 9}), resourceBit(Resource::Wood), 2});
  }
  return tickShare(World(Grid(300, 300)), plan);
}

/// For one cell of the map. Both searches expand a fixed share of the cells, whatever its size.
Share searchShare(const Grid& grid, const GridQuery& query, Algorithm algorithm) {
  const CostMap map(grid, costTable(kNonSwimmer));
  const double before = bytesInUse();
  GridSearch search;
  const double ms = bestInTurn(3, [&] { search.run(map, query, {algorithm}); })[0];
  return {ms * 1e6 / double(map.size()), (bytesInUse() - before) / double(map.size())};
}

/// A tenth of the cells are goals, behind a wall.
Share goalsShare(int side) {
  Grid grid(side, side);
  GridQuery query;
  const int wall = side - side / 10 - 1;
  forEachPoint({wall, 0, 1, side}, [&](Point at) { grid.set(at, Terrain::Wall); });
  forEachPoint({wall + 1, 0, side / 10, side}, [&](Point at) { query.goals.push_back(at); });
  return searchShare(grid, query, Algorithm::AStar);
}

/// Open ground, with the goal walled in.
Share sightShare(int side) {
  Grid grid(side, side);
  forEachPoint({side - 2, side - 2, 2, 2}, [&](Point at) { grid.set(at, Terrain::Wall); });
  grid.set({side - 1, side - 1}, Terrain::Plain);
  return searchShare(grid, {.goals = {{side - 1, side - 1}}}, Algorithm::Theta);
}

void compare(const std::string& work, Share small, Share large) {
  Report::row({work, figure(small.nanoseconds), figure(large.nanoseconds),
               figure(large.nanoseconds / small.nanoseconds), figure(small.bytes), figure(large.bytes),
               figure(large.bytes / small.bytes)});
}

}  // namespace

void benchGrowth() {
  Report::table("Growth", {"Work", "ns, small", "ns, large", "Ratio", "Bytes, small", "Bytes, large", "Ratio"});
  compare("A field's cell, 256 to 4,096 a side", fieldShare(256, Moves::Eight), fieldShare(kMaxSide, Moves::Eight));
  compare("The same under moves `4`, into 32 bits", fieldShare(256, Moves::Four), fieldShare(kMaxSide, Moves::Four));
  compare("A cell of A\\*, 10,000 goals to 100,000", goalsShare(316), goalsShare(1000));
  compare("A cell of Theta\\*, 324 to 1,024 a side", sightShare(324), sightShare(1024));
  compare("A unit, 5,000 to 50,000", unitShare(5'000), unitShare(50'000));
  compare("A unit, in 1 squad to 256", squadShare(1), squadShare(256));
  compare("An idle worker, with 100 buildings to 1,000", idleShare(100), idleShare(1'000));
}

}  // namespace wayfield::bench
