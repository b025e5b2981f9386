// A route must be what the field's cost says it is.
#include <gtest/gtest.h>

#include "support/grids.hpp"
#include "support/oracle.hpp"
#include "wayfield/field/field_builder.hpp"
#include "wayfield/field/field_view.hpp"

namespace wayfield::test {
namespace {

TEST(Route, EndsAtASeedThatIsCheaperThanGoingOn) {
  const CostMap map(drawn({"...9"}), costTable(kNonSwimmer));
  Field field;
  FieldBuilder().build(map, std::array{Seed{2, 5}, Seed{3}}, field);
  EXPECT_EQ((FieldView{&map, &field}.route(0)), (std::vector<Point>{{0, 0}, {1, 0}, {2, 0}}));
}

TEST(Route, DoesNotStartPastTheRangeOfAClassicField) {
  const CostMap map(Grid(300, 1), costTable(kNonSwimmer));
  Field field;
  FieldBuilder::buildClassic(map, std::array{Seed{0}}, field);
  EXPECT_EQ((FieldView{&map, &field}.route(253).size()), 254U);
  EXPECT_TRUE((FieldView{&map, &field}.route(254).empty()));
}

TEST(Route, GoesRoundWhatWasDrawnAfterItsField) {
  Field field;
  FieldBuilder().build(CostMap(drawn({"...", "..."}), costTable(kNonSwimmer)), std::array{Seed{2}}, field);
  const CostMap changed(drawn({".9.", "..."}), costTable(kNonSwimmer));
  EXPECT_EQ((FieldView{&changed, &field}.route(0)), (std::vector<Point>{{0, 0}, {1, 1}, {2, 0}}));
}

TEST(Route, CostsWhatTheFieldSaysUnderSeedCostsAndCaps) {
  Random random(71);
  FieldBuilder builder;
  Field field;
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Grid grid = randomGrid(random, 12);
    const SwimClass swim = randomClass(random);
    const CostMap map(grid, costTable(swim));
    std::vector<Seed> seeds(random.below(12));
    for (Seed& seed : seeds) seed = {grid.cell(randomPoint(random, grid)), random.percent(30) ? 0 : random.below(90)};
    builder.build(map, seeds, field, {random.percent(50) ? kNoRoute : random.below(150)});
    for (Cell cell = 0; cell < grid.size(); ++cell) {
      const std::vector<Point> route = FieldView{&map, &field}.route(cell);
      ASSERT_EQ(!route.empty(), field.reaches(cell));
      if (route.empty()) continue;
      Cost atEnd = kNoRoute;
      for (const Seed seed : seeds) atEnd = seed.cell == grid.cell(route.back()) ? std::min(atEnd, seed.cost) : atEnd;
      ASSERT_NE(atEnd, kNoRoute);
      EXPECT_EQ(Oracle(grid, swim).walk(route), field.cost(cell) - atEnd);
    }
  }
}

}  // namespace
}  // namespace wayfield::test
