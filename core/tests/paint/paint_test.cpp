#include <gtest/gtest.h>

#include <set>

#include "paint/colony_layer.hpp"
#include "paint/field_layer.hpp"
#include "paint/image_changes.hpp"
#include "paint/search_layer.hpp"
#include "paint/sprites.hpp"
#include "support/grids.hpp"
#include "wayfield/search/grid_search.hpp"

namespace wayfield::test {
namespace {

Viewport whole(const Grid& grid, int scale) {
  return {0, 0, double(scale), grid.width() * scale, grid.height() * scale};
}

TEST(TerrainLayer, RepaintingAnEditEqualsPaintingAfresh) {
  Random random(31);
  for (int round = 0; round < 60; ++round) {
    World world(randomGrid(random, 20));
    const Viewport view{random.below(30) / 10.0, random.below(30) / 10.0, random.between(5, 80) / 10.0, 70, 50};
    TerrainLayer kept;
    kept.update(world.grid(), view);
    EXPECT_FALSE(kept.update(world.grid(), view));
    const Point at = randomPoint(random, world.grid());
    world.paint({at, at, random.between(1, 3), Terrain(random.below(5))});
    kept.update(world.grid(), view);
    TerrainLayer fresh;
    fresh.update(world.grid(), view);
    ASSERT_TRUE(kept.image().pixels == fresh.image().pixels) << "round " << round;
  }
}

TEST(TerrainLayer, RepaintingAStrokeOfWeightEqualsPaintingAfresh) {
  Random random(30);
  World world(randomGrid(random, 60));
  for (int round = 0; round < 30; ++round) {
    const Viewport view{0, 0, random.between(3, 40) / 10.0, 70, 50};
    TerrainLayer kept;
    kept.update(world.grid(), view, {}, world.weights());
    const Point at = randomPoint(random, world.grid());
    world.paint({.from = at, .to = at, .size = 5, .layer = Layer::Weight, .weight = float(random.between(1, 40)) / 4});
    kept.update(world.grid(), view, {}, world.weights());
    TerrainLayer fresh;
    fresh.update(world.grid(), view, {}, world.weights());
    ASSERT_TRUE(kept.image().pixels == fresh.image().pixels) << "round " << round;
  }
}

TEST(TerrainLayer, LevelGroundHasTheColourOfItsWeightInTheKey) {
  const Grid grid(90, 1);
  std::vector<float> weights(90, 1);
  std::fill_n(weights.begin() + 60, 30, 9);
  std::fill_n(weights.begin() + 75, 15, 10);
  TerrainLayer layer;
  layer.update(grid, whole(grid, 1), {}, weights);
  const std::vector<WeightScale::Stop> key = WeightScale(grid, weights).key();
  EXPECT_EQ(std::pair(key.front().weight, key.back().weight), std::pair(1.0, 10.0));
  EXPECT_EQ(layer.image().pixels[5], pack(rgb(Terrain::Plain)));
  EXPECT_EQ(layer.image().pixels[5], pack(rgb(key.front().colour)));
  EXPECT_EQ(layer.image().pixels[85], pack(rgb(key.back().colour)));
}

TEST(TerrainLayer, ShowsEachCellAsItIsAtItsCentre) {
  Random random(32);
  for (const int scale : {1, 3, 9}) {
    for (int round = 0; round < 20; ++round) {
      const Grid grid = randomGrid(random, 12);
      TerrainLayer layer;
      forEachPoint(grid.bounds(), [&](Point at) {
        layer.update(grid, {grid.centre(at).x - 0.5, grid.centre(at).y - 0.5, double(scale), scale, scale});
        const size_t centre = layer.image().index(scale / 2, scale / 2);
        ASSERT_EQ(layer.wall()[centre], grid[at] == Terrain::Wall ? 255 : 0);
        ASSERT_EQ(layer.water()[centre], grid[at] == Terrain::Water ? 255 : 0);
      });
    }
  }
}

TEST(TerrainLayer, ShowsAThinWallFromAfar) {
  for (int column = 20; column < 28; ++column) {
    World world(Grid(64, 64));
    world.paint({{column, 0}, {column, 63}});
    TerrainLayer layer;
    layer.update(world.grid(), {0, 0, 0.125, 8, 8});
    EXPECT_GT(*std::max_element(layer.wall().begin(), layer.wall().end()), 64) << "column " << column;
  }
}

TEST(TerrainLayer, JoinsWallsAtACornerOnlyWhereNoUnitCanPass) {
  for (const Moves moves : {Moves::Eight, Moves::EightCut}) {
    const Grid grid = drawn({"#.", ".#"}, {moves, false});
    TerrainLayer layer;
    layer.update(grid, whole(grid, 40));
    EXPECT_EQ(layer.wall()[layer.image().index(40, 40)], moves == Moves::Eight ? 255 : 0);
  }
}

/// How much more red than blue a cell's middle is. Timber is warm, and paving is nearly grey.
int warmthAt(const Grid& grid, Point cell) {
  TerrainLayer layer;
  layer.update(grid, whole(grid, 20));
  const Pixel pixel = layer.image().pixels[layer.image().index(cell.x * 20 + 5, cell.y * 20 + 5)];
  return int(pixel & 255) - int(pixel >> 16 & 255);
}

TEST(TerrainLayer, PlanksARoadOnlyWhereWaterLiesOnBothSides) {
  const Grid eastWest = drawn({"...~~~...~~~", "============", "============", "...~~~......"});
  EXPECT_GT(warmthAt(eastWest, {4, 2}), 60);
  EXPECT_LT(std::abs(warmthAt(eastWest, {1, 2})), 25);
  EXPECT_LT(std::abs(warmthAt(eastWest, {10, 2})), 25) << "a road along a shore";
  EXPECT_GT(warmthAt(drawn({"~==~", "~==~", "~==~"}), {2, 1}), 60);
  EXPECT_LT(std::abs(warmthAt(drawn({"~=======~", "~=======~", "~=======~"}), {4, 1})), 25) << "too wide to span";
}

TEST(TerrainLayer, LaysPlanksAcrossABridge) {
  const auto colours = [](const Grid& grid, Point step) {
    TerrainLayer layer;
    layer.update(grid, whole(grid, 20));
    std::set<Pixel> seen;
    for (int i = 0; i < 30; ++i)
      seen.insert(layer.image().pixels[layer.image().index(35 + step.x * i, 35 + step.y * i)]);
    return seen.size();
  };
  const Grid eastWest = drawn({"~~~~~", "=====", "=====", "=====", "~~~~~"});
  EXPECT_GT(colours(eastWest, {1, 0}), 2U);
  EXPECT_EQ(colours(eastWest, {0, 1}), 1U);
  const Grid northSouth = drawn(std::vector<std::string>(5, "~===~"));
  EXPECT_EQ(colours(northSouth, {1, 0}), 1U);
  EXPECT_GT(colours(northSouth, {0, 1}), 2U);
}

TEST(TerrainLayer, RepaintsAWholeBridgeWhenTheWaterOnOneSideGoes) {
  Grid grid = drawn(std::vector<std::string>(5, "..~======~.."));
  TerrainLayer kept;
  kept.update(grid, whole(grid, 12));
  grid.set({2, 2}, Terrain::Plain);
  kept.update(grid, whole(grid, 12));
  TerrainLayer fresh;
  fresh.update(grid, whole(grid, 12));
  EXPECT_TRUE(kept.image().pixels == fresh.image().pixels);
}

TEST(FieldLayer, MarksReachedAndCutOffGroundButNotWallsOrWhatTheWaveHasYetToReach) {
  const Grid grid = drawn({"......#.."});
  Simulation sim(grid, {{{{0, 0}}}, {{}}});
  TerrainLayer terrain;
  terrain.update(grid, whole(grid, 20));
  const auto marked = [&](const FieldStyle& style, int cell) {
    Image image;
    paintField(terrain, sim.squadField(0), style, image);
    const auto first = ptrdiff_t(image.index(cell * 20 + 2, 10));
    return !std::equal(image.pixels.begin() + first, image.pixels.begin() + first + 16,
                       terrain.image().pixels.begin() + first);
  };
  EXPECT_FALSE(marked({}, 4));
  EXPECT_TRUE(marked({.heatRange = 50}, 4));
  EXPECT_TRUE(marked({.contourStep = 20}, 4));
  EXPECT_FALSE(marked({.contourStep = 20}, 3));
  EXPECT_FALSE(marked({.heatRange = 50, .wavefront = 20}, 4));
  EXPECT_FALSE(marked({.heatRange = 50}, 6));
  EXPECT_TRUE(marked({}, 8));
}

TEST(FieldLayer, RepaintingEditsEqualsPaintingAfresh) {
  Random random(33);
  for (int round = 0; round < 60; ++round) {
    const Grid grid = randomGrid(random);
    Simulation sim(grid, {.goals = {{randomPoint(random, grid)}}, .routing = {.classicFields = random.percent(20)}});
    const Viewport view{random.below(30) / 10.0, random.below(30) / 10.0, random.between(5, 90) / 10.0, 120, 170};
    FieldStyle style{.heatRange = 400, .contourStep = 30};
    TerrainLayer terrain;
    FieldLayer kept;
    for (int edit = 0; edit < 6; ++edit) {
      const Point at = randomPoint(random, grid);
      sim.paint({at, at, random.between(1, 3), Terrain(random.below(5)), Layer(random.below(2))});
      terrain.update(sim.grid(), view);
      if (random.percent(15)) continue;
      if (random.percent(15)) style.heatRange += 100;
      Image fresh;
      paintField(terrain, sim.look({}), style, fresh);
      ASSERT_TRUE(kept.update(terrain, *sim.look({}).field, style).pixels == fresh.pixels) << "round " << round;
      ASSERT_TRUE(kept.repeat(terrain).pixels == fresh.pixels);
    }
  }
}

TEST(ImageChanges, KeepACopyUpToDateWithTheLeastThatCoversThem) {
  Random random(34);
  ImageChanges changes;
  Image image;
  Image copy;
  for (int round = 0; round < 200; ++round) {
    Rect expected;
    if (round % 20 == 0) {
      expected = {0, 0, 1 + round / 20, random.between(1, 9)};
      for (Image* each : {&image, &copy}) each->resize(expected.width, expected.height);
    }
    for (uint32_t dots = random.below(3); dots > 0; --dots) {
      const Point at{random.between(0, image.width - 1), random.between(0, image.height - 1)};
      ++image.pixels[image.index(at.x, at.y)];
      expected = hull(expected, cellBounds(at));
    }
    const Rect area = changes.update(image);
    ASSERT_EQ(area, expected);
    auto pixel = changes.part().pixels.begin();
    forEachPoint(area, [&](Point at) { copy.pixels[copy.index(at.x, at.y)] = *pixel++; });
    ASSERT_EQ(copy.pixels, image.pixels);
  }
}

TEST(SearchLayer, TellsClosedOpenAndUnseenCellsApart) {
  const CostMap map(Grid(6, 1), costTable(kNonSwimmer));
  Trace trace;
  GridSearch().run(map, {{0, 0}, {{5, 0}}}, {}, &trace);
  const TraceView view(trace, {2});
  Image image;
  paintSearch(view, map, map.bounds(), 1, image);
  const auto alpha = [&](size_t x) { return image.pixels[x] >> 24; };
  EXPECT_GT(alpha(0), 0U);
  EXPECT_GT(alpha(1), alpha(0));
  EXPECT_GT(alpha(2), alpha(1));
  EXPECT_EQ(alpha(3), 0U);
  EXPECT_EQ(sampleSearch(view, map, map.bounds().grown(3)).size(), 3U);
}

TEST(ColonyLayer, DrawsResourcesWhileTheyLastAndTrafficWhereItPassed) {
  World world(Grid(5, 1));
  world.paint({.from = {1, 0}, .to = {1, 0}, .layer = Layer::Resource, .amount = 1});
  for (const int scale : {1, 9}) {
    const auto drawnOn = [&](int cell, const auto& paint) {
      Image image;
      image.resize(5 * scale, scale);
      std::fill(image.pixels.begin(), image.pixels.end(), 0xFFFFFFFF);
      paint(whole(world.grid(), scale), image);
      return image.pixels[image.index(cell * scale + scale / 2, scale / 2)] != 0xFFFFFFFF;
    };
    const auto layers = [&](const Viewport& view, Image& image) { paintLayers(world, 0, view, image); };
    world.setTaken(1, 0);
    EXPECT_TRUE(drawnOn(1, layers));
    EXPECT_FALSE(drawnOn(3, layers));
    world.setTaken(1, 1);
    EXPECT_FALSE(drawnOn(1, layers));

    Congestion congestion(world.grid());
    congestion.notePass(3);
    const auto traffic = [&](const Viewport& view, Image& image) {
      paintCongestion(congestion, world.grid(), view, image);
    };
    EXPECT_TRUE(drawnOn(3, traffic));
    EXPECT_FALSE(drawnOn(1, traffic));
  }
}

TEST(ColonyLayer, RoundsOnlyTheOuterCornersOfAPatch) {
  World world(Grid(4, 3));
  world.paint({.from = {1, 1}, .to = {2, 1}, .layer = Layer::Resource, .amount = 1});
  Image image;
  image.resize(160, 120);
  std::ranges::fill(image.pixels, 0xFFFFFFFF);
  paintLayers(world, 0, whole(world.grid(), 40), image);
  EXPECT_EQ(image.pixels[image.index(40, 40)], 0xFFFFFFFF);
  EXPECT_NE(image.pixels[image.index(79, 40)], 0xFFFFFFFF);
}

TEST(Sprites, FromAfarAreOneForEachSquareThatHoldsAny) {
  const Simulation sim(Grid(6, 4), {.squads = {{.size = 24}}});
  std::vector<Sprite> sprites;
  for (const auto& [spacing, count] : {std::pair(1, 24U), {2, 6U}, {5, 2U}}) {
    collectSprites(sim, sim.grid().bounds(), 1, sprites, spacing);
    EXPECT_EQ(sprites.size(), count);
  }
}

TEST(Sprites, GlideEvenlyAlongAStraightRoute) {
  Simulation sim(Grid(9, 1), {{{{8, 0}}}, {{.speeds = {21, 0}}}});
  std::vector<Sprite> sprites;
  for (int tick = 0; tick < 60; ++tick) {
    sim.step();
    collectSprites(sim, sim.grid().bounds(), 0.5F, sprites);
    ASSERT_NEAR(sprites.at(0).x, 0.5 + (tick + 0.5) * 21 / 256, 1e-4);
  }
}

}  // namespace
}  // namespace wayfield::test
