#include <gtest/gtest.h>

#include "support/games.hpp"

namespace wayfield::test {
namespace {

// Whole rows go through SIMD registers, and single cells do not.
TEST(CostMap, IsTheSameMadeWholeOrCellByCell) {
  Random random(83);
  for (int round = 0; round < 120 && !HasFailure(); ++round) {
    const Lattice lattice(random.between(1, 90), random.between(1, 6), {Moves(random.below(8))});
    const int cheapest = random.between(1, kDearestCell);
    const uint32_t walls = random.below(50);
    std::vector<uint8_t> costs(lattice.size());
    for (uint8_t& cost : costs) cost = uint8_t(random.percent(walls) ? 0 : random.between(cheapest, kDearestCell));
    const auto costAt = [&](Cell cell) { return costs[cell]; };

    const CostMap whole(lattice, costAt);
    CostMap byCells(lattice, [](Cell) { return uint8_t{0}; });
    forEachPoint(lattice.bounds(), [&](Point at) { byCells.update(cellBounds(at), costAt); });
    EXPECT_TRUE(std::ranges::equal(whole.steps(), byCells.steps())) << round;
    EXPECT_EQ(std::tuple(whole.cheapest(), whole.dearest(), whole.branching()),
              std::tuple(byCells.cheapest(), byCells.dearest(), byCells.branching()));
  }
}

}  // namespace
}  // namespace wayfield::test
