#include <gtest/gtest.h>

#include "support/colonies.hpp"

namespace wayfield::test {
namespace {

std::string faultOf(const Plan& plan, int side = 8) {
  return checkPlan(plan, {side, side, {}}).value_or("");
}

TEST(Plan, NamesWhatIsWrongWithIt) {
  EXPECT_EQ(faultOf({.goals = {{{8, 0}}}}), "A goal is off the map: its column is 8, but must be from 0 to 7.");
  EXPECT_EQ(faultOf({.squads = {workers(3, {}, 1, {}, 16)}}), "In squad 3, its team is 16, but must be from 0 to 15.");
  EXPECT_EQ(faultOf({.squads = {workers(3, {}), workers(3, {})}}), "Two squads have the id 3.");
  EXPECT_EQ(faultOf({.squads = {workers(0, {}, 50'000), workers(1, {})}}),
            "The scene has 50001 units, but the limit is 50000.");
  EXPECT_EQ(faultOf({.buildings = {{.area = {7, 7, 9, 1}}}}),
            "In building 0, its width is 9, but must be from 1 to 8.");
  EXPECT_EQ(faultOf({.flags = {{.radius = -1}}}), "In flag 0, its radius is -1, but must be from 0 to 64.");
  EXPECT_EQ(faultOf({.flags = {{}}}, 1025), "A map with a colony has at most 1024 cells a side.");
}

TEST(Plan, MayOverlapCrossTheSeamOrBeLargeWithoutAColony) {
  EXPECT_EQ(faultOf({.buildings = {{.area = {7, 7, 3, 3}}, {.id = 1}}}), "");
  EXPECT_EQ(faultOf({.squads = {{}}}, kMaxSide), "");
}

}  // namespace
}  // namespace wayfield::test
