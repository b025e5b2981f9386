// The topology of hexagons, against cube coordinates. The property tests of fields, searches and runs draw hexagons
// too.
#include <gtest/gtest.h>

#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace wayfield::test {
namespace {

/// Calls `check(Topology)` for each layout, with and without wrap.
template <class Check>
void forEachLayout(Check check) {
  for (const Moves moves : kHexMoves) {
    for (const bool wrap : {false, true}) {
      SCOPED_TRACE(int(moves) * 10 + int(wrap));
      const bool rows = moves <= Moves::HexEvenR;
      check(Grid(rows ? 7 : 6, rows ? 6 : 7, {moves, wrap}));
    }
  }
}

TEST(Hexagons, AreAsFarApartAsTheirCubes) {
  forEachLayout([](const Grid& grid) {
    const Moves moves = grid.rules().moves;
    forEachPoint(grid.bounds(), [&](Point from) {
      const std::vector<Cost> costs = Oracle(grid, kNonSwimmer).solve({{grid.cell(from)}});
      forEachPoint(grid.bounds(), [&](Point to) {
        EXPECT_EQ(Cost(grid.stepsBetween(from, to)) * kPlainCost, costs[grid.cell(to)]);
        double length = lengthOf(moves, from, to);
        for (const Point side : kOffsets) {
          const Point image = to + Point{side.x * grid.width(), side.y * grid.height()};
          if (grid.rules().wrap) length = std::min(length, lengthOf(moves, from, image));
        }
        EXPECT_NEAR(grid.squaredDistance(from, to), length * length, 1e-9);
      });
    });
  });
}

TEST(Hexagons, ConvertToAxialCoordinatesAndBack) {
  forEachLayout([](const Grid& grid) {
    forEachPoint(grid.bounds().grown(3), [&](Point at) {
      const auto [q, r] = cubeOf(grid.rules().moves, at);
      EXPECT_EQ(grid.toAxial(at), (Point{q, r}));
      EXPECT_EQ(grid.fromAxial({q, r}), at);
    });
  });
}

TEST(Hexagons, TileThePlaneAndFillItsExtent) {
  Random random(90);
  forEachLayout([&](const Grid& grid) {
    const Moves moves = grid.rules().moves;
    Spot farthest{};
    forEachPoint(grid.bounds(), [&](Point at) {
      const Spot middle = spotOf(moves, at);
      EXPECT_LT(std::hypot(grid.centre(at).x - middle.x, grid.centre(at).y - middle.y), 1e-6);
      farthest = {std::max(farthest.x, middle.x), std::max(farthest.y, middle.y)};
    });
    EXPECT_NEAR(grid.extent().x - farthest.x, grid.hasFlatTops() ? 0.57735 : 0.5, 1e-5);
    EXPECT_NEAR(grid.extent().y - farthest.y, grid.hasFlatTops() ? 0.5 : 0.57735, 1e-5);
    for (int round = 0; round < 500; ++round) {
      const auto anywhere = [&] { return (float(random.between(-100, 800)) + 0.37F) / 100; };
      const Vec2 point{anywhere(), anywhere()};
      EXPECT_EQ(grid.cellAt(point), cellHolding(moves, {point.x, point.y}));
    }
  });
}

TEST(Hexagons, WrapOnlyWithAnEvenNumberOfLines) {
  EXPECT_TRUE(Topology(3, 4, {Moves::HexEvenR}).canWrap());
  EXPECT_FALSE(Topology(4, 3, {Moves::HexOddR}).canWrap());
  EXPECT_TRUE(Topology(4, 3, {Moves::HexOddQ}).canWrap());
  EXPECT_FALSE(Topology(3, 4, {Moves::HexEvenQ}).canWrap());
  EXPECT_TRUE(Topology(3, 3, {}).canWrap());
}

}  // namespace
}  // namespace wayfield::test
