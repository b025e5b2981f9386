// What a crowd of discs promises on any map, and with any arrays.
#include <gtest/gtest.h>

#include "sim/disc_bins.hpp"
#include "support/crowd_scenes.hpp"

namespace wayfield::test {
namespace {

TEST(Discs, AllWithARouteArriveAndKeepTheirDistance) {
  size_t arrivals = 0;
  uint32_t trades = 0;
  for (uint64_t seed = 0; seed < 2000; ++seed) {
    const Scene scene = randomScene(seed);
    ASSERT_TRUE(runWithEdits(*scene)) << seed;
    ASSERT_GE(scene->closest, 0.75) << seed;
    ASSERT_LE(scene->deepestInWall, 0.01) << seed;
    arrivals += scene->arrivals.size();
    trades += scene->crowd.trades();
  }
  EXPECT_GT(arrivals, 10'000U);
  EXPECT_GT(trades, 100U);
}

TEST(Discs, BinsFindWhatALookAtEveryPairFinds) {
  Random random(3);
  discs::Bins bins;
  for (int round = 0; round < 40; ++round) {
    Walkers scene(random.between(20, 900), random.between(20, 60), random.percent(50));
    const Grid& map = scene.world.grid();
    std::vector<discs::Body> bodies;
    for (uint32_t slot = 0; slot < 300; ++slot) {
      const Vec2 at =
          middleOf(randomPoint(random, map)) + Vec2{float(random.below(50)), float(random.below(50))} * 0.01F;
      const float radius = random.percent(70) ? 0.4F : float(random.between(5, 160)) / 100;
      bodies.push_back({.at = at, .radius = radius, .tag = slot << discs::Body::kSlotShift});
    }
    bins.sort(map, bodies, 2.75F);
    for (const discs::Body& body : bodies) {
      const auto inReach = [&](float distance, float radius) { return distance < 2.74F * (body.radius + radius); };
      std::vector<uint32_t> expected;
      for (const discs::Body& other : bodies) {
        if (inReach(scene.distance(body.at, other.at), other.radius)) expected.push_back(other.slot());
      }
      std::vector<uint32_t> found;
      for (const uint32_t index : bins.near(body.at, body.radius)) found.push_back(bins.bodies()[index].slot());
      std::sort(found.begin(), found.end());
      ASSERT_TRUE(std::includes(found.begin(), found.end(), expected.begin(), expected.end()));
      ASSERT_TRUE(map.rules().wrap || std::adjacent_find(found.begin(), found.end()) == found.end());
    }
  }
}

TEST(Discs, NeverCrossAThinWall) {
  for (const float seconds : {0.001F, 0.04F, 1.0F, 1000.0F}) {
    for (const float speed : {2.5F, 300.0F, 1e8F}) {
      Walkers scene(12, 12);
      for (int i = 0; i < 12; ++i) scene.fill({i, 11 - i, 1, 1});  // Its cells meet only at their corners.
      scene.arrivalsLeave = false;
      scene.scatter({0, 0, 5, 5}, 22, scene.addField({{5, 5, 1, 1}}));
      std::fill(scene.speeds.begin(), scene.speeds.end(), speed);
      for (int step = 0; step < 12; ++step) {
        if (step % 3 == 0) std::fill(scene.velocities.begin(), scene.velocities.end(), Vec2{1e4F, 1e4F});
        scene.step(seconds);
        for (const Vec2 at : scene.positions) ASSERT_LT(at.x + at.y, 12);
      }
      EXPECT_LE(scene.deepestInWall, 0.001) << seconds << " " << speed;
      EXPECT_GE(scene.closest, 0.75) << seconds << " " << speed;
    }
  }
}

TEST(Discs, TakeTimeInProportionToTheGround) {
  for (const float weight : {0.25F, 1.0F, 7.0F, 3000.0F}) {
    Walkers scene(4096, 1);
    const std::vector<float> weights(4096, weight);
    ASSERT_TRUE(scene.world.setWeights(scene.world.grid().bounds(), weights));
    const float cells = weight > 100 ? 0.5F : 40;
    scene.add({4095 - cells, 0.5F}, scene.addField({{4095, 0, 1, 1}}), 0.4F, 2.5F);
    EXPECT_NEAR(scene.clear(2000) / (cells * weight / 2.5F), 1, 0.03) << weight;
  }
}

TEST(Discs, ComeOutOfAWallOnTheNearerSide) {
  Walkers scene(40, 9);
  scene.fill({10, 0, 1, 9});
  scene.fill({20, 0, 15, 9});
  for (const Vec2 at : {Vec2{10.2F, 2}, {10.8F, 6}, {24, 4}, {-50, 4.5F}}) scene.add(at, Agents::kStandsStill);
  scene.step();
  EXPECT_NEAR(scene.positions[0].x, 9.6, 0.01);
  EXPECT_NEAR(scene.positions[1].x, 11.4, 0.01);
  EXPECT_NEAR(scene.positions[2].x, 19.6, 0.01);
  EXPECT_NEAR(scene.positions[3].x, 0.4, 0.01);
}

TEST(Discs, OnOneSpotGetClear) {
  Walkers scene(60, 60);
  scene.checks = false;
  for (int i = 0; i < 300; ++i) scene.add({30, 30}, Agents::kStandsStill);
  while (scene.time < 12) scene.step();
  for (size_t i = 0; i < 300; ++i) {
    for (size_t j = 0; j < i; ++j) ASSERT_GE(lengthOf(scene.positions[i] - scene.positions[j]), 0.6);
  }
}

TEST(Discs, AKnockDiesAwayAndASetVelocityDoesNotMountUp) {
  Walkers scene(30, 5);
  scene.add({2.5F, 2.5F}, Agents::kStandsStill);
  scene.velocities[0] = {12, 0};
  while (scene.time < 3) scene.step();
  EXPECT_GT(scene.positions[0].x, 2.5 + 12 * 0.25);
  EXPECT_LT(scene.positions[0].x, 2.5 + 12 * (0.25 + kTick));
  EXPECT_EQ(scene.velocities[0], Vec2{});

  for (int tick = 0; tick < 100; ++tick) {
    scene.velocities[0] = {-8, 0};
    scene.step();
  }
  scene.velocities[0] = {8, 0};
  scene.step();
  EXPECT_NEAR(scene.velocities[0].x, 8, 0.5);
}

TEST(Discs, ACopyGoesOnWithTheSameBits) {
  const Scene scene = corridorScene(4, true, 1);
  while (scene->time < 8) scene->step();
  const std::tuple saved{scene->crowd, scene->positions, scene->velocities};
  const auto outcome = [&] {
    for (int tick = 0; tick < 50; ++tick) scene->step();
    std::vector<float> jams(scene->world.grid().size());
    scene->crowd.jams().write(jams);
    return std::pair(scene->positions, jams);
  };
  const auto first = outcome();
  std::tie(scene->crowd, scene->positions, scene->velocities) = saved;
  EXPECT_TRUE(outcome() == first);
}

TEST(Discs, JamsLieWhereTheQueueIsAndThenFade) {
  const Scene scene = doorScene(2, 1);
  scene->checks = false;
  while (scene->time < 20) scene->step();
  const Grid& map = scene->world.grid();
  std::vector<float> jams(map.size());
  scene->crowd.jams().write(jams);
  EXPECT_GT(jams[map.cell({21, 12})], 15);
  EXPECT_LT(jams[map.cell({29, 12})], 1);
  forEachPoint(map.bounds(),
               [&](Point at) { EXPECT_TRUE(jams[map.cell(at)] == 0 || scene->crowd.jams().bounds().contains(at)); });
  for (const float end = scene->clear() + 30; scene->time < end;) scene->step();
  EXPECT_TRUE(scene->crowd.jams().empty());
}

TEST(Discs, BadArraysAreNamed) {
  const auto faultAfter = [](auto spoil) {
    Walkers scene(8, 8);
    scene.scatter({0, 0, 8, 8}, 3, scene.addField({{0, 0, 1, 1}}));
    spoil(scene);
    const std::array views{scene.fields[0].view()};
    return DiscCrowd::fault(views, scene.agents(), kTick).value_or(Error{}).message.substr(0, 28);
  };
  EXPECT_EQ(faultAfter([](Walkers& scene) { scene.remove(1); }), "");
  EXPECT_EQ(faultAfter([](Walkers& scene) { scene.positions[1].y = HUGE_VALF; }), "Agent 1 has a position that ");
  EXPECT_EQ(faultAfter([](Walkers& scene) { scene.velocities[2].x = NAN; }), "Agent 2 has a velocity that ");
  EXPECT_EQ(faultAfter([](Walkers& scene) { scene.speeds[0] = -1; }), "Agent 0 needs a speed from 0");
  EXPECT_EQ(faultAfter([](Walkers& scene) { scene.radii[0] = 0.6F; }), "Agent 0 is wider than the un");
  EXPECT_EQ(faultAfter([](Walkers& scene) { scene.follows[1] = 1; }), "Agent 1 follows field 1, and");
  EXPECT_EQ(faultAfter([](Walkers& scene) { scene.velocities.resize(1); }), "There are positions for 3 ag");
}

}  // namespace
}  // namespace wayfield::test
