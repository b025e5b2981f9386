#include <gtest/gtest.h>

#include "support/grids.hpp"
#include "support/oracle.hpp"
#include "wayfield/field/field_builder.hpp"

namespace wayfield::test {
namespace {

/// A field that follows edits by repairs alone.
struct Patient {
  Grid grid;
  SwimClass swim;
  std::vector<Seed> seeds;
  Cost cap = kNoRoute;
  CostMap map{grid, costTable(swim)};
  FieldBuilder builder;
  Field field;

  /// Checks the outcome, and returns whether it took no build.
  bool edit(const Rect& area, Terrain terrain, const std::vector<Seed>& newSeeds) {
    forEachPoint(area, [&](Point at) { grid.set(at, terrain); });
    map.update(area, [&](Cell cell) { return costTable(swim)[grid[cell]]; });
    std::vector<Rect> changed{area};
    for (const auto& [these, those] : {std::pair(seeds, newSeeds), std::pair(newSeeds, seeds)}) {
      for (const Seed seed : these) {
        if (std::count(those.begin(), those.end(), seed) == 0) changed.push_back(cellBounds(grid.point(seed.cell)));
      }
    }
    const bool repaired = builder.repair(map, newSeeds, changed, field, {cap});
    seeds = newSeeds;

    Field rebuilt;
    builder.build(map, seeds, rebuilt, {cap, Kernel::Dial});
    EXPECT_TRUE(field == rebuilt);
    std::vector<Cost> costs(grid.size());
    for (Cell cell = 0; cell < grid.size(); ++cell) costs[cell] = field.cost(cell);
    EXPECT_EQ(costs, Oracle(grid, swim).solve(seeds, cap));
    return repaired;
  }
};

TEST(Repair, EqualsARebuildAfterAnyEditOfGroundOrSeeds) {
  Random random(11);
  int repairs = 0;
  int wideRepairs = 0;
  for (int round = 0; round < 250 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Cost base = random.percent(30) ? 64'900 + random.below(420) : 0;
    Patient patient{randomGrid(random, 28), randomClass(random), {}, random.percent(25) ? base + 300 : kNoRoute};
    const Grid& grid = patient.grid;
    for (int edit = 0; edit < 12; ++edit) {
      std::vector<Seed> seeds = patient.seeds;
      std::erase_if(seeds, [&](Seed /*seed*/) { return random.percent(15); });
      while (random.percent(40)) seeds.push_back({grid.cell(randomPoint(random, grid)), base + random.below(12) * 10});
      const Point corner = randomPoint(random, grid);
      const Rect area = intersection({corner.x, corner.y, random.between(0, 4), random.between(1, 4)}, grid.bounds());
      const bool repaired = patient.edit(area, Terrain(random.below(random.percent(60) ? 2 : kTerrainCount)), seeds);
      repairs += int(repaired);
      wideRepairs += int(repaired && patient.field.isWide());
    }
  }
  EXPECT_GT(repairs, 2500);
  EXPECT_GT(wideRepairs, 100);
}

TEST(Repair, WidensAndNarrowsAsARebuildWould) {
  Patient patient{drawn({"....."}), kNonSwimmer, {{0, FieldCode<uint16_t>::kRange - 40}}};
  patient.edit({}, Terrain::Plain, patient.seeds);
  EXPECT_FALSE(patient.field.isWide());
  patient.edit(cellBounds({2, 0}), Terrain::Mud, patient.seeds);
  EXPECT_TRUE(patient.field.isWide());
  patient.edit(cellBounds({2, 0}), Terrain::Road, patient.seeds);
  EXPECT_FALSE(patient.field.isWide());
}

TEST(Repair, GivesWayToABuildWhenMostOfTheFieldChanges) {
  Patient patient{serpentine(161, 161), kNonSwimmer, {{0}}};
  patient.edit({}, Terrain::Plain, patient.seeds);
  EXPECT_TRUE(patient.edit(cellBounds({80, 160}), Terrain::Wall, patient.seeds));
  EXPECT_FALSE(patient.edit(cellBounds({5, 0}), Terrain::Wall, patient.seeds));
  EXPECT_FALSE(patient.edit(cellBounds({5, 0}), Terrain::Plain, patient.seeds));
}

}  // namespace
}  // namespace wayfield::test
