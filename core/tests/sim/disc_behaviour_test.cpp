// Crowds of discs against measurements of people. A cell is half a metre, and people walk at 1.34 m/s.
#include <gtest/gtest.h>

#include "support/crowd_scenes.hpp"

namespace wayfield::test {
namespace {

/// With no squeezing, nobody is let off the distance.
void expectOrderly(const Walkers& scene) {
  EXPECT_EQ(scene.crowd.trades(), 0U);
  EXPECT_GE(scene.closest, 0.75);
  EXPECT_LE(scene.deepestInWall, 0.001);
}

/// The share of agents' ticks in which one turned straight back, at more than 5 cm a second each way.
double jitterOver(Walkers& scene, int ticks) {
  size_t reversals = 0;
  size_t seen = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    const std::vector<Vec2> before = scene.velocities;
    scene.step();
    for (size_t i = 0; i < before.size(); ++i) {
      if (!scene.isThere(i)) continue;
      const Vec2 now = scene.velocities[i];
      ++seen;
      reversals += size_t(dot(before[i], now) < 0 && std::min(lengthOf(before[i]), lengthOf(now)) > 0.1F);
    }
  }
  return double(reversals) / double(seen);
}

TEST(People, PassDoorsAtTheMeasuredRate) {
  for (const int cells : {2, 3, 4, 5}) {
    const Scene scene = doorScene(cells, uint64_t(cells));
    ASSERT_LT(scene->clear(), 200);
    const float forEachMetre = scene->flow() / (float(cells) / kCellsPerMetre);
    EXPECT_GE(forEachMetre, 1.4) << cells;
    EXPECT_LE(forEachMetre, 2.5) << cells;
    expectOrderly(*scene);
  }
}

TEST(People, Rimea1WalkACorridorAtTheirSpeed) {
  Walkers scene(81, 4);
  scene.add({0.4F, 2}, scene.addField({{80, 0, 1, 4}}), 0.4F, 1.33F * kCellsPerMetre);
  EXPECT_NEAR(scene.clear(), 30, 0.5);  // The test allows from 26 to 34.
}

TEST(People, Rimea6RoundACornerWithoutEnteringAWall) {
  Walkers scene(24, 24);
  scene.fill({0, 0, 20, 20});
  scene.scatter({0, 20, 12, 4}, 20, scene.addField({{20, 0, 4, 1}}));
  EXPECT_LT(scene.clear(), 30);
  expectOrderly(scene);
}

TEST(People, Rimea9TakeAboutTwiceAsLongByHalfTheDoors) {
  const float ratio = hallScene(false, 1)->clear() / hallScene(true, 1)->clear();
  EXPECT_GE(ratio, 1.6);
  EXPECT_LE(ratio, 2.4);
}

TEST(People, SlowDownWithDensityAsWeidmannFound) {
  const std::array<std::pair<float, float>, 5> speeds{{{0.5F, 1.30F}, {1, 1.06F}, {2, 0.61F}, {3, 0.33F}, {4, 0.16F}}};
  float last = 1.35F;
  for (const auto& [density, measured] : speeds) {
    const float speed = speedAtDensity(density, 1);
    EXPECT_NEAR(speed, measured, 0.25) << density;
    EXPECT_LT(speed, std::exchange(last, speed));
  }
}

/// Of each agent in the middle and the nearest one in the same file, the share that go the same way.
double laneOrder(const Walkers& scene) {
  double alike = 0;
  double pairs = 0;
  for (size_t i = 0; i < scene.positions.size(); ++i) {
    if (!(std::abs(scene.positions[i].x - 40) < 8)) continue;
    for (size_t j = 0; j < scene.positions.size(); ++j) {
      const Vec2 apart = scene.positions[j] - scene.positions[i];
      if (j == i || !(std::abs(apart.x) < 3 && std::abs(apart.y) < 0.4F)) continue;
      ++pairs;
      alike += double(scene.follows[i] == scene.follows[j]);
    }
  }
  return alike / pairs;
}

TEST(People, FormLanesWhenTheyMeetHeadOn) {
  for (uint64_t seed = 1; seed <= 3; ++seed) {
    const Scene twoWay = corridorScene(8, true, seed);
    while (twoWay->time < 18) twoWay->step();
    EXPECT_GT(laneOrder(*twoWay), 0.85) << seed;  // Mixed at random, it would be a half.
    const Scene oneWay = corridorScene(8, false, seed);
    EXPECT_LE(twoWay->clear(), 1.6 * oneWay->clear()) << seed;
    EXPECT_GE(twoWay->closest, 0.75);
  }
}

TEST(People, SqueezePastInACorridorForOne) {
  const Scene scene = corridorScene(1, true, 1);
  EXPECT_LT(scene->clear(), 60);
  EXPECT_GT(scene->crowd.trades(), 0U);
  EXPECT_GE(scene->closest, 0.75);
  EXPECT_LE(scene->deepestInWall, 0.001);

  const Scene strict = corridorScene(1, true, 1);
  strict->crowd.allowSqueezing(false);
  strict->clear(60);
  EXPECT_TRUE(strict->arrivals.empty());
  expectOrderly(*strict);
}

TEST(People, RoundACornerSeveralAbreast) {
  const Scene scene = cornerScene(6, 130, 1);
  std::array<int, 6> byColumn{};  // Who leaves the bend, by how far from the inner wall.
  while (scene->arrivals.size() < 130 && scene->time < 100) {
    const std::vector<Vec2> before = scene->positions;
    scene->step();
    for (size_t i = 0; i < before.size(); ++i) {
      if (before[i].y >= 20 && scene->positions[i].y < 20) ++byColumn[size_t(scene->positions[i].x) - 40];
    }
  }
  EXPECT_GE(std::count_if(byColumn.begin(), byColumn.end(), [](int people) { return people >= 13; }), 3);
  expectOrderly(*scene);
}

TEST(People, DoNotJitterInAQueue) {
  EXPECT_LT(jitterOver(*doorScene(2, 1), 1000), 0.002);
}

TEST(People, ComeToRestRoundAGoal) {
  Walkers scene(40, 40);
  scene.arrivalsLeave = false;
  scene.scatter({0, 0, 40, 40}, 200, scene.addField({{20, 20, 1, 1}}));
  while (scene.time < 25) scene.step();
  const std::vector<Vec2> settled = scene.positions;
  EXPECT_LT(jitterOver(scene, 125), 0.002);
  float moved = 0;
  for (size_t i = 0; i < settled.size(); ++i) moved += lengthOf(scene.positions[i] - settled[i]);
  EXPECT_LT(moved / 200, 0.05);
  expectOrderly(scene);
}

TEST(People, WhoHaveArrivedLeaveRoomInAWideGoal) {
  Walkers scene(40, 40);
  scene.arrivalsLeave = false;
  scene.scatter({0, 0, 12, 40}, 80, scene.addField({{20, 14, 12, 12}}));
  while (scene.time < 48) scene.step();
  for (size_t i = 0; i < 80; ++i) EXPECT_EQ(scene.crowd.report(i).state, DiscState::Arrived);
}

TEST(People, WhoStandMakeWayAndThenKeepStill) {
  Walkers scene(40, 12);
  scene.scatter({10, 0, 16, 12}, 120, Agents::kStandsStill);
  const std::vector<Vec2> start = scene.positions;
  for (int tick = 0; tick < 25; ++tick) scene.step();
  EXPECT_EQ(scene.positions, start);

  scene.scatter({0, 0, 4, 12}, 12, scene.addField({{39, 0, 1, 12}}));
  while (scene.time < 30) scene.step();
  EXPECT_EQ(scene.arrivals.size(), 12U);
  for (size_t i = 0; i < 120; ++i) EXPECT_EQ(scene.velocities[i], Vec2{});
  expectOrderly(scene);
}

}  // namespace
}  // namespace wayfield::test
