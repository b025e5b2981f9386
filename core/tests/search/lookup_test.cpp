// The structures that keep many goals and long lines of sight cheap, against a look at everything.
#include <gtest/gtest.h>

#include "search/metric.hpp"
#include "search/point_tree.hpp"
#include "search/sight.hpp"
#include "searches.hpp"

namespace wayfield::test {
namespace {

TEST(PointTree, FindsTheNearestUnderEveryHeuristic) {
  Random random(72);
  PointTree tree;
  for (int round = 0; round < 200 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const CostMap map(randomGrid(random, 60), costTable(randomClass(random)));
    const Metric metric(map, {.exact = random.percent(50)}, Successors::Steps);
    const bool diagonal = random.percent(30);
    std::vector<Point> points(1 + random.below(120));
    for (Point& point : points) {
      point = randomPoint(random, map);
      if (diagonal) point.y = point.x % map.height();
    }
    tree.assign(map, points);
    const auto check = [&](auto measure) {
      const Point from = randomPoint(random, map);
      double best = HUGE_VAL;
      for (const Point point : points) best = std::min<double>(best, measure(map.gap(from, point)));
      EXPECT_EQ(tree.nearest(map, from, measure), best);
    };
    for (uint32_t query = 0; query < 80; ++query) {
      check([&](Point gap) { return metric.estimate(Heuristic(1 + query % 4), gap); });
      check([&](Point gap) { return metric.estimate(metric.automatic(), gap); });
      check(squaredLength);
    }
  }
}

TEST(LineOfSight, IsClearExactlyWhenTheSegmentTouchesNoWall) {
  Random random(73);
  LineOfSight sight;
  std::array<int, 2> answers{};
  for (int round = 0; round < 60 && !HasFailure(); ++round) {
    Grid grid(random.between(1, 70), 50);
    std::vector<Point> walls(random.below(40));
    for (Point& wall : walls) grid.set(wall = randomPoint(random, grid), Terrain::Wall);
    const CostMap map(grid, costTable(kNonSwimmer));
    sight.reset(map);
    // The first few hundred are walked, and the rest are looked up.
    for (int line = 0; line < 2000; ++line) {
      const Point from = randomPoint(random, grid);
      const Point to = randomPoint(random, grid);
      if (!map.passable(from) || !map.passable(to)) continue;
      const bool clear = std::none_of(walls.begin(), walls.end(), [&](Point wall) { return touches(from, to, wall); });
      ASSERT_EQ(sight.isClear(map.cell(from), map.cell(to)), clear) << round << ", " << line;
      ++answers[size_t(clear)];
    }
  }
  EXPECT_GT(std::min(answers[0], answers[1]), 10'000);
}

}  // namespace
}  // namespace wayfield::test
