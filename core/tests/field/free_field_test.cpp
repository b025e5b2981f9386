#include <gtest/gtest.h>

#include <numbers>

#include "support/games.hpp"
#include "wayfield/field/bulk_reads.hpp"
#include "wayfield/field/live_field.hpp"
#include "wayfield/field/wave.hpp"
#include "wayfield/search/range.hpp"

namespace wayfield::test {
namespace {

constexpr Rules kFree{Moves::Free};

double distance(Point a, Point b) {
  return std::hypot(a.x - b.x, a.y - b.y);
}

double degreesBetween(Vec2 a, Vec2 b) {
  return std::abs(std::atan2(a.x * b.y - a.y * b.x, dot(a, b))) * 180 / std::numbers::pi;
}

Vec2 directionAt(const FieldView& view, Vec2 position) {
  std::array pair{position.x, position.y};
  readDirections(view, pair, pair);
  return {pair[0], pair[1]};
}

Vec2 somewhereIn(Random& random, Point cell) {
  return {float(cell.x) + float(random.below(1000)) / 1000, float(cell.y) + float(random.below(1000)) / 1000};
}

Point cellAt(Vec2 position) {
  return {int(std::floor(position.x)), int(std::floor(position.y))};
}

void setMoves(World& world, Moves moves) {
  world.setRules({moves, world.grid().rules().wrap, world.grid().rules().diagonal});
}

World randomFreeGame(Random& random) {
  World world = random.percent(50) ? randomGame(random) : randomWeightedGame(random);
  setMoves(world, Moves::Free);
  return world;
}

/// The order of updates may change a float's last bits.
void expectSame(const Field& field, const Field& expected) {
  for (Cell cell = 0; cell < expected.values<float>().size(); ++cell)
    ASSERT_FLOAT_EQ(field.values<float>()[cell], expected.values<float>()[cell]) << cell;
}

TEST(FreeField, OnOpenGroundCostsAndDirectionsAreThoseOfAStraightLine) {
  World world(Grid(300, 260, kFree));
  const Point goal{123, 131};
  LiveField live(world, kNonSwimmer, {{goal}});
  const FieldView view = live.view();
  Random random(1);
  forEachPoint(world.grid().bounds(), [&](Point at) {
    const double away = distance(at, goal);
    const double share = away <= 4 ? 1e-6 : away <= 100 ? 0.015 : 0.005;
    EXPECT_NEAR(view.distance(view.map->cell(at)), 10 * away, 10 * away * share);
    if (away <= 20 || (away > 40 && !random.percent(10))) return;
    const Vec2 position = somewhereIn(random, at);
    EXPECT_LT(degreesBetween(directionAt(view, position), middleOf(goal) - position), 3);
  });
  EXPECT_EQ(view.field->bytes(), 4 * view.map->size());
}

/// By the best point at which to cross the shore, which lies between two columns.
double refracted(Point from, Point to, double shore, double nearCost, double farCost) {
  const auto via = [&](double y) {
    return nearCost * std::hypot(from.x - shore, from.y - y) + farCost * std::hypot(to.x - shore, to.y - y);
  };
  double low = std::min(from.y, to.y);
  double high = std::max(from.y, to.y);
  while (high - low > 1e-3) {
    const double third = (high - low) / 3;
    via(low + third) < via(high - third) ? high -= third : low += third;
  }
  return via(low);
}

TEST(FreeField, RoutesBendAtAShoreBySnellsLaw) {
  for (const float weight : {0.33F, 0.5F, 1.3F, 2.F, 3.F, 9.F}) {
    World world(Grid(100, 120, kFree));
    world.paste({Layer::Weight, {50, 0, 50, 120}, {}, std::vector<float>(size_t{50} * 120, weight)});
    // From just behind the shore, a wave comes out as from a point, where no exact distances help it.
    for (const auto& [goal, share] : {std::pair{Point{75, 20}, 0.015}, {{60, 20}, 0.015}, {{53, 20}, 0.018}}) {
      LiveField live(world, kNonSwimmer, {{goal}});
      forEachPoint({0, 0, 50, 120}, [&, goal = goal, share = share](Point at) {
        if (distance(at, goal) <= 20) return;
        const double exact = refracted(at, goal, 49.5, 10, 10 * weight);
        EXPECT_NEAR(live.view().distance(world.grid().cell(at)), exact, exact * share) << weight;
      });
    }
  }
}

/// The shortest ways among rectangles, by their corners. Positions are in cells, from the middle of the first.
class VisibilityGraph {
 public:
  using Place = std::array<double, 2>;

  /// Each block of cells is taken to reach `margin` beyond the middles of its outermost ones.
  VisibilityGraph(const std::vector<Rect>& blocks, double margin, Point goal) {
    nodes_.push_back({double(goal.x), double(goal.y)});
    for (const Rect& block : blocks) {
      const Place low{block.x - margin, block.y - margin};
      const Place high{block.right() - 1 + margin, block.bottom() - 1 + margin};
      boxes_.emplace_back(low, high);
      nodes_.insert(nodes_.end(), {low, high, {low[0], high[1]}, {high[0], low[1]}});
    }
    lengths_.assign(nodes_.size(), kNoDistance);
    lengths_[0] = 0;
    for (size_t round = 0; round < nodes_.size(); ++round) {
      for (size_t node = 1; node < nodes_.size(); ++node) lengths_[node] = lengthFrom(nodes_[node]);
    }
  }

  double lengthFrom(Place from) const {
    double best = kNoDistance;
    for (size_t node = 0; node < nodes_.size(); ++node) {
      const double length = lengths_[node] + std::hypot(from[0] - nodes_[node][0], from[1] - nodes_[node][1]);
      if (length < best && sees(from, nodes_[node])) best = length;
    }
    return best;
  }

 private:
  bool sees(Place from, Place to) const {
    return std::none_of(boxes_.begin(), boxes_.end(), [&](const auto& box) {
      double enters = 0;
      double leaves = 1;
      for (size_t axis = 0; axis < 2; ++axis) {
        const double first = (box.first[axis] + 1e-6 - from[axis]) / (to[axis] - from[axis]);
        const double second = (box.second[axis] - 1e-6 - from[axis]) / (to[axis] - from[axis]);
        enters = std::max(enters, std::min(first, second));
        leaves = std::min(leaves, std::max(first, second));
      }
      return enters < leaves;
    });
  }

  std::vector<std::pair<Place, Place>> boxes_;
  std::vector<Place> nodes_;
  std::vector<double> lengths_;
};

TEST(FreeField, AmongWallsItIsNearAVisibilityGraph) {
  Random random(2);
  for (int round = 0; round < 4; ++round) {
    World world(Grid(120, 120, kFree));
    std::vector<Rect> blocks;
    forEachPoint({0, 0, 3, 3}, [&](Point at) {
      blocks.push_back({at.x * 38 + random.between(4, 14), at.y * 38 + random.between(4, 14), random.between(1, 24),
                        random.between(1, 24)});
      forEachPoint(blocks.back(), [&](Point wall) { world.paint({wall, wall}); });
    });
    const Point goal{39, 39};
    LiveField live(world, kNonSwimmer, {{goal}});
    // A route passes through the middles of the cells beside a wall, and so keeps half a cell clear of it.
    const VisibilityGraph touching(blocks, 0.5, goal);
    const VisibilityGraph clear(blocks, 1, goal);
    for (int sample = 0; sample < 400; ++sample) {
      const Point at = randomPoint(random, world.grid());
      const double cost = live.view().distance(world.grid().cell(at));
      if (cost == kNoDistance || cost < 200) continue;
      EXPECT_GE(cost, 10 * touching.lengthFrom({double(at.x), double(at.y)}) * 0.9999);
      EXPECT_LE(cost, 10 * clear.lengthFrom({double(at.x), double(at.y)}) * 1.02);
    }
  }
}

TEST(FreeField, TilesInAnySlicesAgreeWithTheHeapAndReachWhatEightDoes) {
  Random random(3);
  FieldBuilder builder;
  Field tiles;
  Field other;
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World world = randomFreeGame(random);
    const MoverId mover = randomMover(random, world);
    const CostMap& map = world.costs(mover);
    std::vector<Seed> seeds;
    for (const Point goal : randomGoals(random, map))
      addGoalSeeds(map, goal, random.percent(70) ? 0 : random.below(random.percent(80) ? 200 : kMaxSeedCost), seeds);
    ExtraCosts extra(random.percent(30) ? randomExtra(random, map) : std::vector<float>());
    FieldOptions options{.cap = random.percent(25) ? random.below(900) : kNoRoute, .extra = extra.byPosition(map)};

    builder.begin(map, seeds, tiles, options);
    builder.advance(50);  // This build is cancelled.
    builder.begin(map, seeds, tiles, options);
    while (builder.advance(1 + random.below(200)) < 1) continue;
    options.kernel = Kernel::Dial;
    builder.build(map, seeds, other, options);
    expectSame(tiles, other);

    if (options.cap != kNoRoute) continue;
    setMoves(world, Moves::Eight);
    const std::vector<double> stepped =
        Oracle(world, mover).solveWeighted(seeds, std::vector<float>(extra.byCell().begin(), extra.byCell().end()));
    for (Cell cell = 0; cell < stepped.size(); ++cell) ASSERT_EQ(tiles.reaches(cell), stepped[cell] < kNoDistance);
  }
}

TEST(FreeField, FollowsEditsAsARebuildWould) {
  Random random(4);
  for (int round = 0; round < 80 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World world = randomFreeGame(random);
    const MoverId mover = randomMover(random, world);
    const std::vector<FieldGoal> goals{{randomPoint(random, world.grid())}, {randomPoint(random, world.grid()), 35}};
    LiveField live(world, mover, goals);
    std::vector<float> extra = random.percent(30) ? randomExtra(random, world.grid()) : std::vector<float>();
    for (int edit = 0; edit < 10; ++edit) {
      random.percent(70) ? editAtRandom(random, world) : editWeightedAtRandom(random, world);
      if (!world.grid().movesFreely()) setMoves(world, Moves::Free);
      if (!extra.empty()) extra[random.below(uint32_t(extra.size()))] = random.percent(50) ? 0 : HUGE_VALF;
      LiveField fresh(world, mover, goals);
      live.setExtra(extra);
      fresh.setExtra(extra);
      expectSame(*live.view().field, *fresh.view().field);
    }
  }
}

TEST(FreeField, ASmallEditIsRepaired) {
  World world(Grid(200, 200, kFree));
  const CostMap& map = world.costs(kNonSwimmer);
  const std::array seeds{Seed{0}};
  FieldBuilder builder;
  Field field;
  Field rebuilt;
  builder.build(map, seeds, field);
  for (const bool erase : {false, true}) {
    const Rect changed = world.paint({.from = {180, 170}, .to = {176, 174}, .size = 3, .erase = erase});
    EXPECT_TRUE(builder.repair(map, seeds, std::array{changed}, field));
    builder.build(map, seeds, rebuilt);
    expectSame(field, rebuilt);
  }
}

/// Returns the cell where an agent stops, who takes the portals that the field says.
Cell follow(const FieldView& view, Vec2 position, float stride) {
  const CostMap& map = *view.map;
  Cell cell = map.cell(cellAt(position));
  for (size_t moves = 0; moves < 40 * map.size(); ++moves) {
    const Vec2 direction = directionAt(view, position);
    if (direction == Vec2{}) {
      const std::optional<Step> step = view.next(cell);
      if (!step || step->portal == 0) break;
      position = middleOf(map.point(step->to));
    }
    position = position + direction * stride;
    const std::optional<Point> at = map.resolve(cellAt(position));
    if (!at || !map.passable(*at)) {
      ADD_FAILURE() << "It entered an obstacle.";
      break;
    }
    position = position + (middleOf(*at) - middleOf(cellAt(position)));
    position = {std::min(position.x, float(map.width()) - 1e-4F), std::min(position.y, float(map.height()) - 1e-4F)};
    cell = map.cell(*at);
  }
  return cell;
}

TEST(FreeField, DirectionsLinesAndStepsArriveFromAnywhere) {
  Random random(5);
  for (int round = 0; round < 250 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World world = randomFreeGame(random);
    LiveField live(world, randomMover(random, world),
                   {{randomPoint(random, world.grid())}, {randomPoint(random, world.grid()), random.below(2) * 60}});
    if (random.percent(25)) live.setExtra(randomExtra(random, world.grid()));
    const FieldView view = live.view();
    const CostMap& map = *view.map;
    for (int agent = 0; agent < 12; ++agent) {
      const Point at = randomPoint(random, map);
      const Vec2 start = agent % 4 == 0 ? middleOf(at) : somewhereIn(random, at);
      const std::vector<Vec2> line = lineFrom(view, start);
      ASSERT_EQ(line.empty(), !view.field->reaches(map.cell(at)));
      if (line.empty()) continue;
      EXPECT_TRUE(view.field->endsAt(map.cell(cellAt(line.back()))));
      for (const Vec2 point : line) EXPECT_TRUE(map.passable(cellAt(point)));
      EXPECT_TRUE(view.field->endsAt(map.cell(view.route(map.cell(at)).back())));
      EXPECT_TRUE(view.field->endsAt(follow(view, start, float(random.between(10, 49)) / 100)));
    }
  }
}

TEST(FreeField, DirectionsAreNotBlendedAcrossARidge) {
  World world(Grid(60, 100, kFree));
  LiveField live(world, kNonSwimmer, {{{10, 0}}, {{49, 0}}});
  for (const auto& [x, goal] : {std::pair{29.99F, Point{10, 0}}, std::pair{30.01F, Point{49, 0}}}) {
    const Vec2 position{x, 90.5F};
    EXPECT_LT(degreesBetween(directionAt(live.view(), position), middleOf(goal) - position), 3);
  }
}

TEST(FreeField, RangesAndWavesAreRound) {
  World world(Grid(101, 101, kFree));
  const Point middle{50, 50};
  const CostMap& map = world.costs(kNonSwimmer);
  const Range range = rangeFrom(map, middle, 400);
  EXPECT_TRUE(std::ranges::is_sorted(range.distances));
  for (const Cell cell : range.cells) EXPECT_LE(distance(map.point(cell), middle), 40.001);
  EXPECT_NEAR(double(range.cells.size()), std::numbers::pi * 40 * 40, 70);

  LiveField live(world, kNonSwimmer, {{middle}});
  const Wave wave = waveAt(live.view(), 250, map.bounds());
  ASSERT_GT(wave.waiting.size(), 100U);
  for (const WaitingCell& cell : wave.waiting) {
    EXPECT_GT(cell.cost, *wave.level);
    EXPECT_NEAR(distance(cell.at, middle), *wave.level / 10 + 0.6, 1);
  }
}

TEST(FreeField, ARangeCostsWhatAFieldToEachOfItsCellsDoes) {
  Random random(6);
  for (int round = 0; round < 60 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World world = randomGame(random, 16, Cells::Squares);
    setMoves(world, Moves::Free);
    const CostMap& map = world.costs(randomMover(random, world));
    const Point from = randomPoint(random, map);
    const Range range = rangeFrom(map, from, 1e9);
    for (size_t i = 0; i < range.cells.size(); i += 9) {
      Field back;
      FieldBuilder().build(map, std::array{Seed{range.cells[i]}}, back);
      // The two interpolate from opposite ends.
      EXPECT_NEAR(range.distances[i], back.distance(map.cell(from)), 0.05 * range.distances[i]);
    }
  }
}

}  // namespace
}  // namespace wayfield::test
