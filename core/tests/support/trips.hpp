// Distances on an empty map, and the cells that a mover covers, sharing no logic with the library.
#pragma once

#include "support/games.hpp"

namespace wayfield::test {

/// A cell and, if the map wraps, its copies on the maps around.
inline std::vector<Point> imagesOf(const Grid& grid, Point at) {
  if (!grid.rules().wrap) return {at};
  std::vector<Point> images;
  images.reserve(9);
  for (int k = 0; k < 9; ++k) images.push_back(at + Point{(k % 3 - 1) * grid.width(), (k / 3 - 1) * grid.height()});
  return images;
}

inline int stepsApart(const Grid& grid, Point from, Point to) {
  const Moves moves = grid.rules().moves;
  int fewest = INT32_MAX;
  for (const Point image : imagesOf(grid, to)) {
    const Point gap{std::abs(image.x - from.x), std::abs(image.y - from.y)};
    const int onSquares = moves == Moves::Four ? gap.x + gap.y : std::max(gap.x, gap.y);
    fewest = std::min(fewest, hasHexagons(moves) ? cubeDistance(moves, from, image) : onSquares);
  }
  return fewest;
}

/// Between middles. It is whole on hexagons too.
inline long squaredApart(const Grid& grid, Point from, Point to) {
  double least = HUGE_VAL;
  for (const Point image : imagesOf(grid, to)) least = std::min(least, lengthOf(grid.rules().moves, from, image));
  return std::lround(least * least);
}

inline std::vector<Point> cellsUnder(const Grid& grid, Point position, int size) {
  std::vector<Point> cells;
  for (int k = 0; k < size * size; ++k) {
    const Point at = position + Point{k % size, k / size};
    if (grid.rules().wrap || grid.contains(at)) cells.push_back({at.x % grid.width(), at.y % grid.height()});
  }
  return cells;
}

inline bool anyAmong(const std::vector<Point>& some, const std::vector<Point>& others) {
  return std::ranges::find_first_of(some, others) != some.end();
}

inline std::vector<Point> without(std::vector<Point> cells, const std::vector<Point>& others) {
  std::erase_if(cells, [&](Point at) { return std::ranges::count(others, at) > 0; });
  return cells;
}

/// Up to a share of the map's cells, and often `also`.
inline std::vector<Point> randomCells(Random& random, const Lattice& map, uint32_t oneIn, Point also) {
  std::vector<Point> cells(random.percent(25) ? 0 : random.below(uint32_t(map.size()) / oneIn + 2));
  for (Point& at : cells) at = randomPoint(random, map);
  if (random.percent(30)) cells.push_back(also);
  return cells;
}

/// With or without weights.
inline World randomAnyGame(Random& random, int maxSide) {
  return random.percent(35) ? randomWeightedGame(random, maxSide) : randomGame(random, maxSide);
}

}  // namespace wayfield::test
