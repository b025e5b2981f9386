#include "wayfield/search/range.hpp"

#include <gtest/gtest.h>

#include "support/trips.hpp"

namespace wayfield::test {
namespace {

/// One unit's turn among others.
struct Turn {
  explicit Turn(Random& random, World game)
      : world(std::move(game)),
        mover(randomMover(random, world)),
        from(randomPoint(random, world.grid())),
        blocked(randomCells(random, world.grid(), 10, from)),
        passOnly(randomCells(random, world.grid(), 10, from)),
        stopAt(randomCells(random, world.grid(), 10, from)) {}

  Range range(double budget) { return rangeFrom(world.costs(mover), from, budget, {blocked, passOnly, stopAt}); }

  std::vector<Point> under(Point position) const { return cellsUnder(world.grid(), position, world.mover(mover).size); }
  bool canEnter(Point at) const { return !anyAmong(under(at), without(blocked, under(from))); }
  bool canEnd(Point at) const { return !anyAmong(under(at), without(passOnly, under(from))); }
  bool canLeave(Point at) const { return at == from || !anyAmong(under(at), stopAt); }

  /// By relaxing every move until nothing changes.
  std::vector<double> costs(const Oracle& oracle) const {
    const Grid& grid = world.grid();
    std::vector<double> found(grid.size(), HUGE_VAL);
    if (oracle.enter(from.x, from.y) != 0) found[grid.cell(from)] = 0;
    for (std::queue<Point> changed({from}); !changed.empty(); changed.pop()) {
      if (!canLeave(changed.front())) continue;
      for (const Oracle::Move& move : oracle.movesFrom(changed.front())) {
        if (found[move.from] + move.weighted >= found[move.to] || !canEnter(grid.point(move.to))) continue;
        found[move.to] = found[move.from] + move.weighted;
        changed.push(grid.point(move.to));
      }
    }
    return found;
  }

  /// What a path costs, having checked that it keeps to the rules.
  double walk(const Oracle& oracle, const std::vector<Cell>& cells) const {
    std::vector<Point> path;
    path.reserve(cells.size());
    for (const Cell cell : cells) path.push_back(world.grid().point(cell));
    EXPECT_EQ(path.front(), from);
    EXPECT_TRUE(std::ranges::all_of(path, [&](Point at) { return canEnter(at); }));
    EXPECT_TRUE(std::all_of(path.begin(), path.end() - 1, [&](Point at) { return canLeave(at); }));
    return oracle.walkWeighted(path);
  }

  World world;
  MoverId mover;
  Point from;
  std::vector<Point> blocked;
  std::vector<Point> passOnly;
  std::vector<Point> stopAt;
};

TEST(Range, AmongFoesFriendsAndZonesOfControlEqualsTheOracleAndItsPathsCostWhatItSays) {
  Random random(63);
  size_t paths = 0;
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Turn turn(random, randomAnyGame(random, 14));
    const double budget = random.percent(30) ? 1e12 : random.below(200) + 0.001;
    const Range range = turn.range(budget);
    const Oracle oracle(turn.world, turn.mover);
    const std::vector<double> expected = turn.costs(oracle);
    for (Cell cell = 0; cell < expected.size(); ++cell) {
      const auto index = size_t(std::ranges::find(range.cells, cell) - range.cells.begin());
      const std::vector<Cell> path = range.pathTo(cell);
      ASSERT_EQ(index < range.cells.size(), expected[cell] <= budget && turn.canEnd(turn.world.grid().point(cell)));
      ASSERT_EQ(path.empty(), index == range.cells.size());
      if (path.empty()) continue;
      EXPECT_NEAR(range.distances[index], expected[cell], 1e-6 * expected[cell]);
      EXPECT_NEAR(turn.walk(oracle, path), expected[cell], 1e-6 * expected[cell]);
      EXPECT_EQ(path.back(), cell);
      ++paths;
    }
  }
  EXPECT_GT(paths, 3000U);
}

TEST(Range, UnderFreeMovementReachesWhatStepsDoByLegalPaths) {
  Random random(64);
  for (int round = 0; round < 200 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    World stepped = randomAnyGame(random, 14);
    stepped.setRules({Moves::Eight, stepped.grid().rules().wrap});
    Turn turn(random, stepped);
    turn.world.setRules({Moves::Free, stepped.grid().rules().wrap});
    const Range range = turn.range(1e30);
    const Oracle oracle(stepped, turn.mover);
    const std::vector<double> bySteps = turn.costs(oracle);
    for (Cell cell = 0; cell < bySteps.size(); ++cell) {
      const std::vector<Cell> path = range.pathTo(cell);
      ASSERT_EQ(!path.empty(), bySteps[cell] < HUGE_VAL && turn.canEnd(stepped.grid().point(cell)));
      if (!path.empty()) {
        EXPECT_LT(turn.walk(oracle, path), HUGE_VAL);
      }
    }
  }
}

TEST(Range, UnderFreeMovementNoStraightLineCrossesAFoeOrAZoneOfControl) {
  World world(Grid(5, 3, {Moves::Free}));
  const std::array between{Point{1, 1}};
  const auto costBehind = [&](const RangeOptions& options) {
    const Range range = rangeFrom(world.costs(kNonSwimmer), {0, 1}, 100, options);
    return range.distances[size_t(std::ranges::find(range.cells, world.grid().cell({2, 1})) - range.cells.begin())];
  };
  EXPECT_EQ(costBehind({.passOnly = between}), 20);
  EXPECT_NEAR(costBehind({.blocked = between}), 28.28, 0.01);
  EXPECT_NEAR(costBehind({.stopAt = between}), 28.28, 0.01);
}

}  // namespace
}  // namespace wayfield::test
