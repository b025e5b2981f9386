#include <gtest/gtest.h>

#include <set>

#include "grid/pieces.hpp"
#include "grid/shapes.hpp"
#include "support/grids.hpp"

namespace wayfield::test {
namespace {

using Hexagons = std::set<Cell>;

Grid hexGrid(int round) {
  return {24, 20, {Moves(int(Moves::HexOddR) + round % 4)}};
}

Hexagons hexagonsOf(const Shape& shape, const World& world) {
  Hexagons cells;
  for (const Rect& run : runsOf(shape, world))
    forEachPoint(run, [&](Point at) { EXPECT_TRUE(cells.insert(world.grid().cell(at)).second); });
  return cells;
}

bool touch(const Grid& grid, Cell a, Cell b) {
  const Vec2 apart = grid.centre(grid.point(a)) - grid.centre(grid.point(b));
  return std::abs(dot(apart, apart) - 1) < 0.01F;
}

TEST(HexShapes, ABrushCoversTheMiddlesWithinItsCircle) {
  Random random(71);
  for (int round = 0; round < 120; ++round) {
    const World world(hexGrid(round));
    const Grid& grid = world.grid();
    const Point at = randomPoint(random, grid);
    const int size = random.between(1, 12);
    const float corner = size % 2 == 0 ? float(kHexRadius) : 0;
    const Vec2 middle = grid.centre(at) + (grid.hasFlatTops() ? Vec2{corner, 0} : Vec2{0, corner});
    Hexagons expected;
    forEachPoint(grid.bounds(), [&](Point cell) {
      const Vec2 apart = grid.centre(cell) - middle;
      if (dot(apart, apart) <= float(size * size) / 4 + 0.01F) expected.insert(grid.cell(cell));
    });
    ASSERT_EQ(hexagonsOf({ShapeKind::Line, {at, at, size}}, world), expected) << round;
  }
}

TEST(HexShapes, ALineIsAShortestChainThatKeepsToTheStraightOne) {
  Random random(72);
  for (int round = 0; round < 200; ++round) {
    const World world(hexGrid(round));
    const Grid& grid = world.grid();
    const Point from = randomPoint(random, grid);
    const Point to = randomPoint(random, grid);
    const Hexagons line = hexagonsOf({ShapeKind::Line, {from, to, 1}}, world);
    ASSERT_EQ(int(line.size()), grid.stepsBetween(from, to) + 1) << round;
    if (from == to) continue;
    const Vec2 along = normalised(grid.centre(to) - grid.centre(from));
    for (const Cell cell : line) {
      const Point at = grid.point(cell);
      ASSERT_EQ(std::ranges::count_if(line, [&](Cell other) { return touch(grid, cell, other); }),
                at == from || at == to ? 1 : 2);
      ASSERT_LE(std::abs(dot(grid.centre(at) - grid.centre(from), {-along.y, along.x})), 0.51F) << round;
    }
  }
}

TEST(HexShapes, AThinOutlineHoldsAFillIn) {
  Random random(73);
  for (int round = 0; round < 200; ++round) {
    World world(hexGrid(round));
    const Grid& grid = world.grid();
    Shape shape{ShapeKind(random.between(1, 2)), {randomPoint(random, grid), randomPoint(random, grid), 1}, true};
    shape.stroke.terrain = Terrain::Wall;
    const Hexagons solid = hexagonsOf(shape, world);
    shape.solid = false;
    world.cover(runsOf(shape, world), shape.stroke);
    for (const Cell cell : solid) {
      if (grid[cell] == Terrain::Wall) continue;
      ASSERT_TRUE(std::ranges::includes(solid, hexagonsOf({ShapeKind::Fill, {grid.point(cell)}}, world))) << round;
    }
  }
}

TEST(HexShapes, AFillSpreadsToAllSixNeighbours) {
  for (int round = 0; round < 8; ++round) {
    const Point middle{4 + round / 4, 4 + round / 4};
    for (const Point step : kOffsets) {
      Grid grid = hexGrid(round);
      grid.set(middle, Terrain::Wall);
      grid.set(middle + step, Terrain::Wall);
      const bool joined = touch(grid, grid.cell(middle), grid.cell(middle + step));
      EXPECT_EQ(hexagonsOf({ShapeKind::Fill, {middle}}, World(grid)).size(), joined ? 2U : 1U) << round;
    }
  }
}

}  // namespace
}  // namespace wayfield::test
