#include <gtest/gtest.h>

#include "support/grids.hpp"
#include "support/oracle.hpp"
#include "wayfield/field/field_builder.hpp"

namespace wayfield::test {
namespace {

/// Spreads each value in turn, from the highest down.
std::vector<uint8_t> flood(const Grid& grid, SwimClass swim, const std::vector<Seed>& seeds) {
  const Oracle oracle(grid, swim);
  std::vector<uint8_t> values;
  forEachPoint(grid.bounds(), [&](Point at) { values.push_back(uint8_t(oracle.enter(at.x, at.y) != 0)); });
  std::array<std::vector<Point>, 256> offered;
  for (const Seed& seed : seeds) offered[255 - std::min(seed.cost / 10, 255U)].push_back(grid.point(seed.cell));
  for (size_t value = 255; value >= 2; --value) {
    for (const Point at : offered[value]) {
      if (values[grid.cell(at)] != 1) continue;
      values[grid.cell(at)] = uint8_t(value);
      for (const Point way : kOffsets) {
        if (oracle.step(at.x, at.y, way.x, way.y)) offered[value - 1].push_back(grid.point(*grid.find(at + way)));
      }
    }
  }
  return values;
}

TEST(ClassicField, MatchesAFloodOn3000RandomFields) {
  Random random(9);
  Field field;
  for (int round = 0; round < 3000; ++round) {
    const Grid grid = round % 100 == 0 ? serpentine(31, 31, {Moves(round % 3), false}) : randomGrid(random, 24);
    const SwimClass swim = randomClass(random);
    // Some start at the end of the range, or beyond it.
    const Cost base = random.percent(25) ? 2350 + random.below(220) : 0;
    std::vector<Seed> seeds(random.below(5));
    for (Seed& seed : seeds) seed = {grid.cell(randomPoint(random, grid)), base + random.below(3) * 40};
    FieldBuilder::buildClassic(CostMap(grid, costTable(swim)), seeds, field);
    ASSERT_EQ(std::vector(field.classic().begin(), field.classic().end()), flood(grid, swim, seeds))
        << "round " << round;
  }
}

TEST(ClassicField, AndAWeightedOneCanTakeEachOthersPlace) {
  const CostMap map(drawn({"9#."}), costTable(kNonSwimmer));
  Field field;
  FieldBuilder().build(map, std::array{Seed{0}}, field);
  EXPECT_EQ(FieldBuilder::buildClassic(map, std::array{Seed{1}, Seed{2}}, field), 1U);
  EXPECT_EQ(field.bytes(), 3U);
  EXPECT_FALSE(field.reaches(0));
  FieldBuilder().build(map, std::array{Seed{0}}, field);
  EXPECT_EQ(field.bytes(), 6U);
}

}  // namespace
}  // namespace wayfield::test
