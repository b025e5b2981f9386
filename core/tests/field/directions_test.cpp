// Agents that follow a field's directions from any position.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "support/games.hpp"
#include "wayfield/field/bulk_reads.hpp"
#include "wayfield/field/live_field.hpp"

namespace wayfield::test {
namespace {

using Position = std::array<float, 2>;

Position directionAt(const FieldView& view, Position at) {
  Position way{};
  readDirections(view, at, way);
  return way;
}

/// The cell where the directions end, or nothing if they lead into an obstacle or on for ever.
std::optional<Cell> follow(const FieldView& view, Position at, float stride) {
  const CostMap& map = *view.map;
  const Position sides{float(map.width()) * map.pitch().x, float(map.height()) * map.pitch().y};
  for (int step = 0; step < 20'000; ++step) {
    const Point point = map.resolve(map.cellAt({at[0], at[1]})).value_or(Point{-1, -1});
    if (!map.passable(point)) return std::nullopt;
    if (!view.extra.empty() && std::isinf(view.extra[map.cell(point)])) return std::nullopt;
    const Position way = directionAt(view, at);
    if (way[0] == 0 && way[1] == 0) return map.cell(point);
    if (std::abs(std::hypot(way[0], way[1]) - 1) > 1e-4) return std::nullopt;
    for (size_t i = 0; i < 2; ++i) {
      at[i] += stride * way[i];
      if (map.rules().wrap && at[i] < 0) at[i] = std::min(at[i] + sides[i], std::nextafter(sides[i], 0.0F));
      if (map.rules().wrap && at[i] >= sides[i]) at[i] -= sides[i];
    }
  }
  return std::nullopt;
}

TEST(Directions, LeadToAGoalOrAPortalWithoutEnteringAnObstacle) {
  Random random(55);
  int walks = 0;
  for (int round = 0; round < 900; ++round) {
    const bool weighted = round >= 600;
    World world = weighted ? randomWeightedGame(random, 20) : randomGame(random, 20);
    std::vector<FieldGoal> goals(size_t(random.between(1, 3)));
    for (FieldGoal& goal : goals) goal.at = randomPoint(random, world.grid());
    LiveField live(world, randomMover(random, world), goals);
    if (weighted && random.percent(50)) live.setExtra(randomExtra(random, world.grid()));
    const FieldView view = live.view();
    for (const float stride : {0.05F, 0.11F, 0.25F, 0.45F, 0.49F}) {
      const Point start = randomPoint(random, world.grid());
      if (!view.field->reaches(view.map->cell(start))) continue;
      if (!view.extra.empty() && std::isinf(view.extra[view.map->cell(start)])) continue;
      const uint32_t parts = random.percent(50) ? 2 : 100;
      const auto within = [&](float middle) { return middle - 0.5F + float(random.below(parts)) / float(parts); };
      const Position from{within(view.map->centre(start).x), within(view.map->centre(start).y)};
      if (view.map->cellAt({from[0], from[1]}) != start) continue;
      const std::optional<Cell> end = follow(view, from, stride);
      ASSERT_TRUE(end) << round;
      EXPECT_TRUE(view.distance(*end) == 0 || view.next(*end)->portal != 0) << round;
      ++walks;
    }
  }
  EXPECT_GT(walks, 1000);
}

TEST(Directions, PassALoneCornerFromEveryPlaceOnACellsEdge) {
  for (const Moves moves : {Moves::Four, Moves::Eight, Moves::EightCut}) {
    Grid grid(5, 5, {moves});
    grid.set({2, 2}, Terrain::Wall);
    World world(grid);
    forEachPoint(grid.bounds(), [&](Point goal) {
      LiveField live(world, kNonSwimmer, {{goal}});
      forEachPoint({0, 0, 10, 10}, [&](Point half) {
        if (!live.view().field->reaches(grid.cell({half.x / 2, half.y / 2}))) return;
        EXPECT_EQ(follow(live.view(), {float(half.x) / 2, float(half.y) / 2}, 0.25F), grid.cell(goal));
      });
    });
  }
}

TEST(Directions, PointWithinThirtyDegreesOfTheGoalOnOpenGround) {
  for (const Moves moves : {Moves::Eight, Moves::EightCut}) {
    for (const Point goal : {Point{20, 20}, Point{0, 7}}) {
      World world(Grid(41, 41, {moves}));
      LiveField live(world, kNonSwimmer, {{goal}});
      double worst = 0;
      forEachPoint({0, 0, 123, 123}, [&](Point third) {
        const auto place = [](int thirds) { return std::floor(float(thirds) / 3) + 0.499F * float(thirds % 3); };
        const Position at{place(third.x), place(third.y)};
        const std::array<double, 2> toGoal{goal.x + 0.5 - at[0], goal.y + 0.5 - at[1]};
        const double distance = std::hypot(toGoal[0], toGoal[1]);
        const Position way = directionAt(live.view(), at);
        const double cosine = std::min(1.0, (way[0] * toGoal[0] + way[1] * toGoal[1]) / distance);
        if (distance > 5) worst = std::max(worst, std::acos(cosine) * 180 / std::numbers::pi);
      });
      EXPECT_LT(worst, 23);
    }
  }
}

TEST(Directions, PassALoneHexagonFromEveryCornerAndKeepNearTheStraightLine) {
  for (const Moves moves : kHexMoves) {
    Grid grid(6, 6, {moves});
    grid.set({2, 2}, Terrain::Wall);
    World world(grid);
    World open(Grid(41, 41, {moves}));
    LiveField far(open, kNonSwimmer, {{{20, 20}}});
    forEachPoint(grid.bounds(), [&](Point goal) {
      if (goal == Point{2, 2}) return;
      LiveField live(world, kNonSwimmer, {{goal}});
      for (int corner = 0; corner < 12 * 36; ++corner) {
        const Point start = grid.point(Cell(corner / 12));
        const float angle = float(corner % 12) * std::numbers::pi_v<float> / 6;
        const float reach = (corner % 2 == 0) == grid.hasFlatTops() ? 0.5773F : 0.4999F;
        const Vec2 from = grid.centre(start) + Vec2{std::cos(angle), std::sin(angle)} * reach;
        if (start == Point{2, 2}) continue;
        EXPECT_EQ(follow(live.view(), {from.x, from.y}, 0.49F), grid.cell(goal));
        EXPECT_EQ(lineFrom(live.view(), from).back(), grid.centre(goal));
      }
    });
    forEachPoint(open.grid().bounds(), [&](Point at) {
      if (at == Point{20, 20}) return;
      const Vec2 from = grid.centre(at);
      const auto [x, y] = directionAt(far.view(), {from.x, from.y});
      EXPECT_GT(dot({x, y}, normalised(grid.centre({20, 20}) - from)), std::cos(std::numbers::pi / 6));
    });
    LiveField live(world, kNonSwimmer, {{{0, 0}}});
    const Vec2 out = grid.stepVector({2, 2}, Direction::E);
    const Vec2 inWall = grid.centre({2, 2}) + out * 0.3F;
    EXPECT_EQ(directionAt(live.view(), {inWall.x, inWall.y}), (Position{out.x, out.y}));
  }
}

TEST(Directions, LeadOutOfAWallByTheNearerSide) {
  World world(drawn({"..#..###", "..#..###", ".....###"}));
  LiveField live(world, kNonSwimmer, {{{4, 0}}});
  EXPECT_EQ(directionAt(live.view(), {2.1F, 0.5F}), (Position{-1, 0}));
  EXPECT_EQ(directionAt(live.view(), {2.5F, 0.5F}), (Position{1, 0}));
  EXPECT_EQ(directionAt(live.view(), {2.5F, 1.9F}), (Position{0, 1}));
  EXPECT_EQ(directionAt(live.view(), {7.5F, 1.5F}), (Position{0, 0}));
}

}  // namespace
}  // namespace wayfield::test
