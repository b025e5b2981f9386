#include <gtest/gtest.h>

#include "support/trips.hpp"
#include "wayfield/search/range.hpp"

namespace wayfield::test {
namespace {

std::vector<bool> viewFrom(const World& world, Point eye, double radius = HUGE_VAL) {
  std::vector<bool> seen(world.grid().size());
  for (const Cell cell : fieldOfView(world, eye, radius)) seen[cell] = true;
  return seen;
}

/// Walls, smoke that can be entered, and glass that cannot.
World randomScenery(Random& random) {
  const int width = random.between(1, random.percent(15) ? 3 : 14);
  const int height = random.between(1, random.percent(15) ? 3 : 14);
  Grid grid(width, height, randomRules(random, width, height, 30));
  const uint32_t share = random.below(35);
  const std::array kinds{Terrain::Wall, ownTerrain(0), ownTerrain(1), Terrain::Water};
  forEachPoint(grid.bounds(),
               [&](Point at) { grid.set(at, random.percent(share) ? kinds[random.below(4)] : Terrain::Plain); });
  World world(std::move(grid));
  world.setGameRules({.terrains = {{.cost = 10, .symbol = 's', .opaque = true}, {.cost = 0, .symbol = 'g'}}});
  return world;
}

bool isSeeThrough(const Grid& grid, Point at) {
  if (!grid.rules().wrap && !grid.contains(at)) return false;
  const Terrain terrain =
      grid[Point{(at.x + 2 * grid.width()) % grid.width(), (at.y + 2 * grid.height()) % grid.height()}];
  return terrain != Terrain::Wall && terrain != ownTerrain(0);
}

/// Draws the line between two middles, a cell for each step, nudged a hair to one side and then to the other.
bool hasClearLine(const Grid& grid, Point from, Point to) {
  const Moves moves = grid.rules().moves;
  for (const Point image : imagesOf(grid, to)) {
    const Spot span = spanOf(moves, from, image);
    if (std::lround(span.x * span.x + span.y * span.y) != squaredApart(grid, from, to)) continue;
    const int steps =
        hasHexagons(moves) ? cubeDistance(moves, from, image) : int(std::max(std::abs(span.x), std::abs(span.y)));
    for (const double nudge : {-1e-6, 1e-6}) {
      bool clear = true;
      for (int step = 1; step < steps; ++step) {
        const Spot spot{spotOf(moves, from).x + span.x * step / steps - span.y * nudge,
                        spotOf(moves, from).y + span.y * step / steps + span.x * nudge};
        const Point crossed = cellHolding(moves, spot);
        const bool isShortWay =
            std::lround(std::pow(lengthOf(moves, from, crossed), 2)) == squaredApart(grid, from, crossed);
        clear = clear && isShortWay && isSeeThrough(grid, crossed);
      }
      if (clear) return true;
    }
  }
  return false;
}

TEST(FieldOfView, SeesAClearCellIfTheLineToItIsClearAndAgreesWithLineOfSight) {
  Random random(61);
  int hidden = 0;
  for (int round = 0; round < 500 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const World world = randomScenery(random);
    const Grid& grid = world.grid();
    const Point eye = randomPoint(random, grid);
    const double radius = random.below(16) / 2.0;
    const std::vector<bool> seen = viewFrom(world, eye);
    const std::vector<bool> near = viewFrom(world, eye, radius);
    forEachPoint(grid.bounds(), [&](Point at) {
      const bool isSeen = seen[grid.cell(at)];
      // An opaque cell may be seen by its side alone.
      if (isSeeThrough(grid, at) || !isSeen) {
        EXPECT_EQ(isSeen, hasClearLine(grid, eye, at)) << at.x << ", " << at.y;
      }
      EXPECT_EQ(lineOfSight(world, eye, at), isSeen);
      const double away = grid.isHex() ? stepsApart(grid, eye, at) : std::sqrt(squaredApart(grid, eye, at));
      EXPECT_EQ(near[grid.cell(at)], isSeen && away <= radius);
      hidden += int(!isSeen);
    });
  }
  EXPECT_GT(hidden, 3000);
}

TEST(FieldOfView, IsMutualBetweenClearCells) {
  Random random(62);
  for (int round = 0; round < 150 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const World world = randomScenery(random);
    const Grid& grid = world.grid();
    std::vector<std::vector<bool>> views;
    std::vector<Cell> clear;
    forEachPoint(grid.bounds(), [&](Point at) {
      views.push_back(viewFrom(world, at));
      if (isSeeThrough(grid, at)) clear.push_back(grid.cell(at));
    });
    for (const Cell a : clear) {
      for (const Cell b : clear) ASSERT_EQ(views[a][b], views[b][a]) << a << " and " << b;
    }
  }
}

TEST(FieldOfView, ShowsEveryWallOfARoomAndNothingBehindThem) {
  const World world(
      drawn({"##########", "##########", "##......##", "##......##", "##......##", "##########", "##########"}));
  forEachPoint({2, 2, 6, 3}, [&](Point eye) {
    const std::vector<bool> seen = viewFrom(world, eye);
    forEachPoint(world.grid().bounds(),
                 [&](Point at) { EXPECT_EQ(seen[world.grid().cell(at)], !world.grid().onRim(at)); });
  });
}

TEST(FieldOfView, ReachesAcrossTheLargestMap) {
  for (const Moves moves : {Moves::Eight, Moves::HexOddR}) {
    const World world(Grid(kMaxSide, kMaxSide, {moves}));
    EXPECT_TRUE(lineOfSight(world, {0, 0}, {kMaxSide - 1, kMaxSide - 2}));
    EXPECT_TRUE(lineOfSight(world, {0, kMaxSide - 1}, {kMaxSide - 1, 0}));
  }
}

}  // namespace
}  // namespace wayfield::test
