#include "grid/shapes.hpp"

#include <gtest/gtest.h>

#include <set>

#include "grid/pieces.hpp"
#include "support/cubes.hpp"
#include "support/grids.hpp"

namespace wayfield::test {
namespace {

using Cells = std::set<Cell>;

Cells cellsOf(const Shape& shape, const World& world) {
  Cells cells;
  for (const Rect& run : runsOf(shape, world)) {
    forEachPoint(
        run, [&](Point at) { EXPECT_TRUE(world.grid().contains(at) && cells.insert(world.grid().cell(at)).second); });
  }
  return cells;
}

template <class Holds>
Cells cellsWhere(const Lattice& lattice, Holds holds) {
  Cells cells;
  forEachPoint(lattice.bounds(), [&](Point at) {
    if (holds(at)) cells.insert(lattice.cell(at));
  });
  return cells;
}

Point pointNear(Random& random, const Lattice& lattice) {
  return {random.between(-6, lattice.width() + 5), random.between(-6, lattice.height() + 5)};
}

Stroke randomStroke(Random& random, const Lattice& lattice) {
  return {pointNear(random, lattice),
          pointNear(random, lattice),
          random.between(1, 7),
          Terrain(random.below(kTerrainCount)),
          Layer(random.below(kLayerCount)),
          Resource(random.between(1, kResourceCount)),
          random.between(1, kMaxAmount),
          random.between(0, 1),
          random.percent(20)};
}

World randomWorld(Random& random) {
  World world(randomGrid(random, 24));
  for (uint32_t strokes = random.below(12); strokes > 0; --strokes) world.paint(randomStroke(random, world.grid()));
  return world;
}

bool inSolid(ShapeKind kind, const Rect& box, Point at) {
  if (!box.contains(at)) return false;
  const double across = (2.0 * (at.x - box.x) + 1) / box.width - 1;
  const double down = (2.0 * (at.y - box.y) + 1) / box.height - 1;
  const bool onAxis = std::abs(2 * (at.x - box.x) + 1 - box.width) <= 1;
  return kind == ShapeKind::Rectangle || onAxis || across * across + down * down <= 1 + 1e-12;
}

TEST(Shapes, RectanglesAndEllipsesMatchTheirDefinitions) {
  Random random(1);
  const World world(Grid(30, 24));
  for (int round = 0; round < 600; ++round) {
    const Shape shape{ShapeKind(random.between(1, 2)), randomStroke(random, world.grid()), random.percent(30)};
    const Rect box = hull(cellBounds(shape.stroke.from), cellBounds(shape.stroke.to));
    const Cells expected = cellsWhere(world.grid(), [&](Point at) {
      const bool onEdge = std::any_of(kOffsets.begin(), kOffsets.end(),
                                      [&](Point step) { return !inSolid(shape.kind, box, at + step); });
      return inSolid(shape.kind, box, at) &&
             (shape.solid || onEdge || !inSolid(shape.kind, box.grown(-shape.stroke.size), at));
    });
    ASSERT_EQ(cellsOf(shape, world), expected) << round;
  }
}

TEST(Shapes, AWideLineIsADiscAtEachCellOfTheThinOne) {
  Random random(2);
  const World world(Grid(24, 20));
  const Grid& grid = world.grid();
  for (int round = 0; round < 200; ++round) {
    Shape line{ShapeKind::Line, {randomPoint(random, grid), randomPoint(random, grid)}};
    const Cells spine = cellsOf(line, world);
    const Point gap = grid.gap(line.stroke.from, line.stroke.to);
    ASSERT_EQ(spine.size(), size_t(gap.x + gap.y + 1));

    const int size = line.stroke.size = random.between(2, 9);
    const int shift = 1 - size % 2;
    const Cells expected = cellsWhere(grid, [&](Point at) {
      return std::any_of(spine.begin(), spine.end(), [&](Cell centre) {
        const Point offset = at - grid.point(centre);
        return squaredLength({2 * offset.x - shift, 2 * offset.y - shift}) <= size * size;
      });
    });
    ASSERT_EQ(cellsOf(line, world), expected) << round;
  }
}

bool fillsAlike(const World& world, const Stroke& ink, Cell a, Cell b) {
  const Grid& grid = world.grid();
  if (grid[a] != grid[b] && (ink.layer == Layer::Terrain || !ink.erase)) return false;
  if (isArea(ink.layer)) return world.inArea(ink.layer, ink.team, a) == world.inArea(ink.layer, ink.team, b);
  if (ink.layer == Layer::Weight) return world.weight(a) == world.weight(b);
  if (ink.layer == Layer::OneWay) return world.plane(ink.layer)[a] == world.plane(ink.layer)[b];
  return ink.layer == Layer::Terrain || world.resource(a) == world.resource(b);
}

TEST(Shapes, AFillMatchesAPlainFlood) {
  Random random(3);
  for (int round = 0; round < 400; ++round) {
    const World world = randomWorld(random);
    const Grid& grid = world.grid();
    const Stroke ink = randomStroke(random, grid);
    Cells expected;
    std::vector<Point> pending;
    if (grid.contains(ink.from)) pending.push_back(ink.from);
    while (!pending.empty()) {
      const std::optional<Cell> cell = grid.find(pending.back());
      pending.pop_back();
      if (!cell || !fillsAlike(world, ink, *cell, grid.cell(ink.from)) || !expected.insert(*cell).second) continue;
      const Point at = grid.point(*cell);
      for (const Point step : kOffsets) {
        if (lengthOf(grid.rules().moves, at, at + step) < 1.01) pending.push_back(at + step);
      }
    }
    ASSERT_EQ(cellsOf({ShapeKind::Fill, ink}, world), expected) << round;
  }
}

std::array<float, kLayerCount> layersAt(const World& world, Point at) {
  std::array<float, kLayerCount> values{};
  values.back() = world.weight(world.grid().cell(at));
  for (size_t i = 0; i < kWholeLayerCount; ++i) values[i] = world.copyLayer(Layer(i), cellBounds(at)).values[0];
  return values;
}

TEST(Pieces, AFrameKeepsEveryLayerAndFillsItsMargin) {
  Random random(4);
  for (int round = 0; round < 100; ++round) {
    const World world = randomWorld(random);
    const Point corner = pointNear(random, world.grid());
    const World piece =
        reframed(world, {corner.x, corner.y, random.between(1, 30), random.between(1, 30)}, Terrain::Water);
    std::array<float, kLayerCount> margin{float(Terrain::Water)};
    margin.back() = 1;
    forEachPoint(piece.grid().bounds(), [&](Point at) {
      ASSERT_EQ(layersAt(piece, at), world.grid().contains(at + corner) ? layersAt(world, at + corner) : margin);
    });
  }
}

TEST(Pieces, AnOverlayReplacesEveryLayerAndReportsWhatChanged) {
  Random random(5);
  for (int round = 0; round < 100; ++round) {
    const World before = randomWorld(random);
    const World piece = randomWorld(random);
    const Point corner = pointNear(random, before.grid());
    World after = before;
    const Rect reported = overlay(after, piece, corner);
    Rect changed;
    forEachPoint(before.grid().bounds(), [&](Point at) {
      ASSERT_EQ(layersAt(after, at),
                piece.grid().contains(at - corner) ? layersAt(piece, at - corner) : layersAt(before, at));
      if (layersAt(after, at) != layersAt(before, at)) changed = hull(changed, cellBounds(at));
    });
    ASSERT_EQ(reported, changed);
  }
}

}  // namespace
}  // namespace wayfield::test
