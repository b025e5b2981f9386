// The scenes in which crowds are compared with measurements of people. Lengths are in cells.
#pragma once

#include <memory>

#include "support/games.hpp"
#include "support/walkers.hpp"

namespace wayfield::test {

using Scene = std::unique_ptr<Walkers>;

inline Scene emptyScene(int width, int height, uint64_t seed, bool wrap = false) {
  auto scene = std::make_unique<Walkers>(width, height, wrap);
  scene->random = Random(seed);
  return scene;
}

/// 200 people leave a room by one door.
inline Scene doorScene(int door, uint64_t seed) {
  Scene scene = emptyScene(34, 24, seed);
  scene->fill({24, 0, 1, 24});
  scene->fill({24, 12 - door / 2, 1, door}, Terrain::Plain);
  scene->scatter({2, 0, 20, 24}, 200, scene->addField({{31, 0, 1, 24}}));
  return scene;
}

/// RiMEA's test 9: 1,000 people in 30 x 20 m, with two doors of 1 m in one long wall, or in each.
inline Scene hallScene(bool bothWalls, uint64_t seed) {
  Scene scene = emptyScene(60, 48, seed);
  for (const int y : {3, 44}) {
    scene->fill({0, y, 60, 1});
    for (const int x : {14, 44}) scene->fill({x, y, 2, 1}, y == 3 || bothWalls ? Terrain::Plain : Terrain::Wall);
  }
  scene->scatter({0, 4, 60, 40}, 1000, scene->addField({{0, 0, 60, 1}, {0, 47, 60, 1}}));
  scene->checks = false;
  return scene;
}

/// A corridor that turns left.
inline Scene cornerScene(int width, size_t people, uint64_t seed) {
  Scene scene = emptyScene(40 + width, 20 + width, seed);
  scene->fill({0, 0, 40, 20});
  scene->scatter({0, 20, 30, width}, people, scene->addField({{40, 0, width, 1}}));
  return scene;
}

/// A corridor whose two ends are half full, of one crowd that goes east, and perhaps of one that goes west.
inline Scene corridorScene(int width, bool twoWay, uint64_t seed) {
  Scene scene = emptyScene(80, width, seed);
  scene->scatter({2, 0, 30, width}, 15 * size_t(width), scene->addField({{79, 0, 1, width}}));
  if (twoWay) scene->scatter({48, 0, 30, width}, 15 * size_t(width), scene->addField({{0, 0, 1, width}}));
  return scene;
}

/// The mean speed in metres a second, in an endless corridor 4 m wide. Three fields take turns to lead round it.
inline float speedAtDensity(float peoplePerSquareMetre, uint64_t seed) {
  constexpr int kLength = 36;
  Scene scene = emptyScene(kLength, 9, seed, true);
  scene->fill({0, 8, kLength, 1});
  for (const int x : {0, 12, 24}) scene->addField({{(x + 15) % kLength, 0, 1, 8}});
  scene->scatter({0, 0, kLength, 8}, size_t(peoplePerSquareMetre * kLength * 2), 0);
  scene->checks = false;
  float sum = 0;
  for (int tick = 0; tick < 750; ++tick) {
    for (size_t i = 0; i < scene->follows.size(); ++i) scene->follows[i] = uint16_t(scene->positions[i].x / 12);
    scene->step();
    for (const Vec2 velocity : scene->velocities) sum += tick < 375 ? 0 : velocity.x;
  }
  return sum / 375 / float(scene->positions.size()) / kCellsPerMetre;
}

/// Any rules, sizes and speeds. Weights stay modest, so that no trip takes hours.
inline Scene randomScene(uint64_t seed) {
  Random random(seed);
  auto scene = std::make_unique<Walkers>(randomGame(random, 16, Cells::Squares));
  World& world = scene->world;
  world.setRules({Moves::Free, world.grid().rules().wrap});
  for (uint32_t left = random.percent(30) ? 3 : 0; left > 0; --left) {
    const Point at = randomPoint(random, world.grid());
    world.paint({.from = at, .to = at, .size = 3, .layer = Layer::Weight, .weight = randomWeight(random, 1)});
  }
  for (int squads = random.between(1, 4); squads > 0; --squads) {
    const MoverId mover = random.percent(50) ? randomClass(random) : randomMover(random, world);
    const uint16_t field = scene->addField({cellBounds(randomPoint(random, world.grid()))}, mover);
    const CostMap& map = world.costs(mover);
    const auto size = float(map.unitSize());
    const float speed = float(random.between(15, 60)) / 10;
    for (int left = random.between(1, 14); left > 0; --left) {
      const Point cell = randomPoint(random, map);
      const Vec2 at{std::fmod(float(cell.x) + size / 2, float(map.width())),
                    std::fmod(float(cell.y) + size / 2, float(map.height()))};
      bool fits = map.passable(cell);
      for (size_t i = 0; i < scene->radii.size(); ++i)
        fits = fits && scene->distance(at, scene->positions[i]) >= scene->radii[i] + 0.4F * size;
      if (fits) scene->add(at, field, 0.4F * size, speed);
    }
  }
  scene->random = random;
  return scene;
}

inline bool anyHasRoute(Walkers& scene) {
  for (size_t slot = 0; slot < scene.positions.size(); ++slot) {
    if (!scene.isThere(slot)) continue;
    const FieldView view = scene.fields[scene.follows[slot]].view();
    const float shift = float(view.map->unitSize() - 1) / 2;
    const Vec2 at = scene.positions[slot];
    const std::optional<Cell> cell = view.map->find({int(std::floor(at.x - shift)), int(std::floor(at.y - shift))});
    if (cell && view.field->reaches(*cell)) return true;
  }
  return false;
}

/// Edits it now and then at first. Returns whether everybody with a route arrived.
inline bool runWithEdits(Walkers& scene) {
  const int lastEdit = scene.random.percent(40) ? 100 : 0;
  for (int tick = 1; tick < 200'000; ++tick) {
    const bool edits = tick <= lastEdit && tick % 20 == 0;
    if (edits) {
      editAtRandom(scene.random, scene.world);
      scene.world.setRules({Moves::Free, scene.world.grid().rules().wrap});
      for (size_t slot = 0; slot < scene.radii.size(); ++slot) {
        const CostMap& map = *scene.fields[scene.follows[slot]].view().map;
        const bool hasRoom =
            std::any_of(map.costs().begin(), map.costs().end(), [](uint8_t cost) { return cost != 0; });
        if (!hasRoom || 0.4F * float(map.unitSize()) != scene.radii[slot]) scene.remove(slot);
      }
    }
    const float closest = scene.closest;
    scene.step();
    if (edits) scene.closest = closest;  // A new wall shoves a disc aside, whoever is there.
    if (tick > lastEdit && !anyHasRoute(scene)) return true;
  }
  return false;
}

}  // namespace wayfield::test
