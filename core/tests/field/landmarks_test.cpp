#include "wayfield/field/landmarks.hpp"

#include <gtest/gtest.h>

#include "support/grids.hpp"

namespace wayfield::test {
namespace {

std::optional<Trip> tripOn(const std::vector<std::string>& rows) {
  return suggestTrip(CostMap(drawn(rows), costTable(kNonSwimmer)));
}

TEST(SuggestedTrip, CrossesTheLargestRegion) {
  const std::optional<Trip> trip = tripOn({".#.....#.#...###"});
  EXPECT_EQ(trip->start, (Point{2, 0}));
  EXPECT_EQ(trip->goal, (Point{6, 0}));
}

TEST(SuggestedTrip, DoesNotExistWithoutLand) {
  EXPECT_FALSE(tripOn({"#~"}));
}

}  // namespace
}  // namespace wayfield::test
