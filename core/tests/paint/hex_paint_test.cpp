#include <gtest/gtest.h>

#include "paint/painter.hpp"
#include "paint/smoothing.hpp"
#include "support/grids.hpp"
#include "wayfield/field/field_builder.hpp"

namespace wayfield::test {
namespace {

World randomHexWorld(Random& random) {
  Grid grid(random.between(1, 14), random.between(1, 14), {Moves(int(Moves::HexOddR) + random.between(0, 3))});
  forEachPoint(grid.bounds(), [&](Point at) { grid.set(at, Terrain(random.below(5))); });
  return World(grid);
}

Viewport randomWindow(Random& random, int leastScale) {
  return {random.below(30) / 10.0, random.below(30) / 10.0, random.between(10 * leastScale, 200) / 10.0, 70, 50};
}

Vec2 placeOf(Point pixel, const Viewport& view) {
  return {float(view.left + (pixel.x + 0.5) / view.scale), float(view.top + (pixel.y + 0.5) / view.scale)};
}

/// Calls `visit(pixel, cell)` for the pixels that are at least `margin` of them inside a hexagon, on the map or not.
template <class Visit>
void forEachInnerPixel(const Topology& map, const Viewport& view, double margin, Visit visit) {
  forEachPoint({0, 0, view.width, view.height}, [&](Point pixel) {
    const Vec2 place = placeOf(pixel, view);
    const Point cell = map.cellAt(place);
    const auto isInside = [&](Point step) {
      return map.cellAt(place + Vec2{float(step.x), float(step.y)} * float(margin / view.scale)) == cell;
    };
    if (std::ranges::all_of(kOffsets, isInside)) visit(pixel, cell);
  });
}

TEST(HexPaint, EachPixelShowsTheHexagonThatHoldsIt) {
  Random random(61);
  for (int round = 0; round < 40; ++round) {
    const World world = randomHexWorld(random);
    const Grid& grid = world.grid();
    const Viewport view = randomWindow(random, 6);
    Painter painter;
    painter.begin(world, view);
    const Image& image = painter.finish(world, 0);
    TerrainLayer layer;
    layer.update(grid, view);
    std::vector<Pixel> colours;
    forEachPoint(grid.bounds(), [&](Point at) { colours.push_back(0x80000000U | grid.cell(at)); });
    Image overlay;
    paintHexagons(colours, grid, grid.bounds(), view, overlay);

    forEachInnerPixel(grid, view, 1.5, [&](Point pixel, Point cell) {
      const size_t index = image.index(pixel.x, pixel.y);
      ASSERT_EQ(overlay.pixels[index], grid.contains(cell) ? colours[grid.cell(cell)] : 0) << round;
      if (!grid.bounds().grown(1).contains(cell)) return;
      ASSERT_EQ(image.pixels[index] >> 24, grid.contains(cell) ? 255U : 0U) << round;
      if (!grid.contains(cell)) return;
      ASSERT_EQ(layer.wall()[index], grid[cell] == Terrain::Wall ? 255 : 0) << round;
      // Water runs on under the edge of a wall.
      if (grid[cell] == Terrain::Wall) return;
      ASSERT_EQ(layer.water()[index], grid[cell] == Terrain::Water ? 255 : 0) << round;
    });
  }
}

TEST(HexPaint, ASlopeStaysASlope) {
  Random random(62);
  for (int round = 0; round < 40; ++round) {
    const Topology map(50, 50, randomHexWorld(random).grid().rules());
    Viewport view = randomWindow(random, 2);
    view.left += 2;
    view.top += 2;
    const Vec2 slope{3, -7};
    Sampling sampling(map, view, {0, 0, view.width, view.height}, Blend::Linear);
    Smoothed heights(sampling, [&](Point at) { return dot(map.centre(at), slope); });
    for (int y = 0; y < view.height; ++y) {
      const float* row = heights.row(size_t(y));
      for (int x = 0; x < view.width; ++x) ASSERT_NEAR(row[x], dot(placeOf({x, y}, view), slope), 1e-3) << round;
    }
  }
}

TEST(HexPaint, RepaintingAnEditEqualsPaintingAfresh) {
  Random random(63);
  for (int round = 0; round < 60; ++round) {
    World world = randomHexWorld(random);
    const Viewport view = randomWindow(random, 1);
    const std::array goal{Seed{world.grid().cell(randomPoint(random, world.grid()))}};
    const auto picture = [&](Painter& painter) {
      const CostMap& map = world.costs({});
      Field field;
      FieldBuilder().build(map, goal, field);
      painter.begin(world, view);
      painter.field({&map, &field}, world.mover({}), {.heatRange = 200, .contourStep = 20});
      return painter.finish(world, 0).pixels;
    };
    Painter kept;
    picture(kept);
    const Point at = randomPoint(random, world.grid());
    world.paint({at, at, random.between(1, 3), Terrain(random.below(5))});
    Painter fresh;
    ASSERT_TRUE(picture(kept) == picture(fresh)) << round;
  }
}

}  // namespace
}  // namespace wayfield::test
