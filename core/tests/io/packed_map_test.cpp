#include "wayfield/io/packed_map.hpp"

#include <gtest/gtest.h>

#include "support/grids.hpp"

namespace wayfield::test {
namespace {

World randomWorld(Random& random) {
  World world(randomGrid(random));
  for (uint32_t strokes = random.below(30); strokes > 0; --strokes) {
    world.paint({.from = randomPoint(random, world.grid()),
                 .to = randomPoint(random, world.grid()),
                 .size = random.between(1, 5),
                 .layer = Layer(random.below(kLayerCount)),
                 .resource = Resource(random.between(1, kResourceCount)),
                 .amount = random.between(1, kMaxAmount),
                 .team = random.between(0, kMaxTeams - 1)});
  }
  return world;
}

/// With the checksum that makes them pass for a packed map.
std::vector<uint8_t> sealed(std::vector<uint8_t> bytes) {
  uint32_t hash = 2166136261U;
  for (const uint8_t byte : bytes) hash = (hash ^ byte) * 16777619U;
  for (const int shift : {0, 8, 16, 24}) bytes.push_back(uint8_t(hash >> shift));
  return bytes;
}

TEST(PackedMap, AnyWorldComesBack) {
  Random random(5);
  for (int round = 0; round < 60; ++round) {
    const World world = randomWorld(random);
    const Result<World> back = unpackMap(packMap(world));
    ASSERT_TRUE(back);
    ASSERT_EQ(back->grid().width(), world.grid().width());
    ASSERT_EQ(back->grid().height(), world.grid().height());
    EXPECT_TRUE(back->changesTo(world).empty());
  }
}

TEST(PackedMap, AChangedOrMissingByteIsNoticed) {
  Random random(6);
  const std::vector<uint8_t> bytes = packMap(randomWorld(random));
  for (size_t at = 0; at < bytes.size(); ++at) {
    std::vector<uint8_t> changed = bytes;
    changed[at] ^= 4;
    EXPECT_FALSE(unpackMap(changed));
    EXPECT_FALSE(unpackMap(std::span(bytes).first(at)));
  }
}

TEST(PackedMap, ARightChecksumDoesNotLiftTheLimits) {
  EXPECT_EQ(unpackMap(sealed({1, 16, 1, 0, 0})).error().message,
            "its map is not from 1 to the limit of 4,096 cells a side.");
  EXPECT_EQ(unpackMap(sealed({1, 4, 1, 0, 0})).error().message,
            "its map has resources or areas, for which the limit is 1,024 cells a side.");
  // No further layers; not like its neighbours; and then 15, in full.
  EXPECT_EQ(unpackMap(sealed({1, 0, 1, 0, 0b11111100, 0})).error().message, "its map has a cell of no known kind.");
}

}  // namespace
}  // namespace wayfield::test
