// What the search tests share.
#pragma once

#include <cmath>

#include "search/algorithms.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace wayfield::test {

inline constexpr auto kAlgorithms = [] {
  std::array<Algorithm, kAlgorithmTable.size()> all{};
  for (size_t i = 0; i < all.size(); ++i) all[i] = Algorithm(i);
  return all;
}();

inline CostMap walkerMap(const std::vector<std::string>& rows, Rules rules = {}) {
  return {drawn(rows, rules), costTable(kNonSwimmer)};
}

/// Walls on plain land with no wrap, which every algorithm can search under some moves.
inline Grid randomWalls(Random& random, Moves moves, int maxSide = 24) {
  const int width = random.between(1, maxSide);
  Grid grid(width, random.between(1, maxSide), {moves, false});
  const uint32_t walls = random.below(40);
  forEachPoint(grid.bounds(), [&](Point at) { grid.set(at, random.percent(walls) ? Terrain::Wall : Terrain::Plain); });
  return grid;
}

inline Grid randomSearchGrid(Random& random, int maxSide = 24) {
  return random.percent(40) ? randomWalls(random, randomMoves(random), maxSide) : randomGrid(random, maxSide);
}

inline GridQuery randomQuery(Random& random, const Lattice& lattice) {
  GridQuery query{randomPoint(random, lattice)};
  query.goals.resize(random.percent(70) ? 1 : 3);
  for (Point& goal : query.goals) goal = randomPoint(random, lattice);
  return query;
}

inline SearchSettings randomSettings(Random& random, Algorithm algorithm) {
  SearchSettings settings{algorithm};
  if (random.percent(60)) settings.heuristic = Heuristic(random.below(uint32_t(Heuristic::Misplaced)));
  settings.weight = 1 + random.below(9) / 4.0;
  settings.tieBreak = TieBreak(random.below(4));
  if (random.percent(30)) settings.reopen = random.percent(50);
  return settings;
}

/// The cost from the start to the nearest goal.
inline Cost optimum(const Grid& grid, SwimClass swim, const GridQuery& query) {
  std::vector<Seed> seeds;
  for (const Point goal : query.goals) seeds.push_back({grid.cell(goal)});
  return Oracle(grid, swim).solve(seeds)[grid.cell(query.start)];
}

/// Each cell's cost from `start`, or a negative number, by relaxing every step until nothing changes.
inline std::vector<double> costsFrom(const Grid& grid, SwimClass swim, Point start, bool exact) {
  const Oracle oracle(grid, swim);
  std::vector<double> costs(grid.size(), -1);
  costs[grid.cell(start)] = 0;
  for (std::queue<Point> changed({start}); !changed.empty(); changed.pop()) {
    const Point at = changed.front();
    for (const Point offset : kOffsets) {
      const std::optional<Cost> step = oracle.step(at.x, at.y, offset.x, offset.y);
      if (!step) continue;
      const Cell to = *grid.find(at + offset);
      const double stretched =
          oracle.enter(at.x + offset.x, at.y + offset.y) * lengthOf(oracle.moves(), at, at + offset);
      const double total = costs[grid.cell(at)] + (exact ? stretched : *step);
      if (costs[to] >= 0 && costs[to] < total + 1e-9) continue;
      costs[to] = total;
      changed.push(grid.point(to));
    }
  }
  return costs;
}

/// Whether the segment between two cells' centres touches a cell's closed square, by separating axes.
inline bool touches(Point from, Point to, Point cell) {
  const Point span = to - from;
  const int cross = span.x * (cell.y - from.y) - span.y * (cell.x - from.x);
  return hull({from.x, from.y, 1, 1}, {to.x, to.y, 1, 1}).contains(cell) &&
         2 * std::abs(cross) <= std::abs(span.x) + std::abs(span.y);
}

}  // namespace wayfield::test
