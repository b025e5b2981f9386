// Grids for tests: drawn as text, or random from a seed.
#pragma once

#include <string>
#include <vector>

#include "support/cubes.hpp"
#include "wayfield/base/detail/random.hpp"
#include "wayfield/grid/grid.hpp"

namespace wayfield::test {

/// `#` wall, `~` water, `=` road, `2` to `9` rough ground; anything else is plain.
inline Grid drawn(const std::vector<std::string>& rows, Rules rules = {}) {
  Grid grid(int(rows[0].size()), int(rows.size()), rules);
  forEachPoint(grid.bounds(), [&](Point at) {
    const char symbol = rows[size_t(at.y)][size_t(at.x)];
    if (symbol == '#') grid.set(at, Terrain::Wall);
    if (symbol == '~') grid.set(at, Terrain::Water);
    if (symbol == '=') grid.set(at, Terrain::Road);
    if (symbol >= '2' && symbol <= '9') grid.set(at, landOfWeight(symbol - '0'));
  });
  return grid;
}

inline Point randomPoint(Random& random, const Lattice& lattice) {
  return {random.between(0, lattice.width() - 1), random.between(0, lattice.height() - 1)};
}

inline SwimClass randomClass(Random& random) {
  return SwimClass(random.below(kSwimClassCount));
}

/// Colonies and free movement need squares.
enum class Cells : uint8_t { Any, Squares };

/// Any rule of stepping. One in four has hexagons, if it may.
inline Moves randomMoves(Random& random, Cells cells = Cells::Any) {
  if (cells == Cells::Squares) return Moves(random.below(3));
  const uint32_t drawn = random.below(16);
  return drawn < 12 ? Moves(drawn % 3) : kHexMoves[drawn - 12];
}

/// Rules that a map of this size can have.
inline Rules randomRules(Random& random, int width, int height, uint32_t wrapPercent, Cells cells = Cells::Any) {
  const Moves moves = randomMoves(random, cells);
  const bool canWrap = Topology(width, height, {moves}).canWrap();
  return {moves, random.percent(hasHexagons(moves) ? 2 * wrapPercent : wrapPercent) && canWrap};
}

/// Any rules, any terrain in patches and specks, and a side of 1, 2 or 3 quite often.
inline Grid randomGrid(Random& random, int maxSide = 40, Cells cells = Cells::Any) {
  const auto side = [&] { return random.between(1, random.percent(15) ? 3 : maxSide); };
  const int width = side();
  const int height = side();
  Grid grid(width, height, randomRules(random, width, height, 50, cells));
  for (uint32_t patches = random.below(6); patches > 0; --patches) {
    const Point corner = randomPoint(random, grid);
    const Rect patch{corner.x, corner.y, random.between(1, maxSide / 2), random.between(1, maxSide / 2)};
    const auto terrain = random.percent(40) ? Terrain::Water : Terrain(random.below(kTerrainCount));
    forEachPoint(intersection(patch, grid.bounds()), [&](Point at) { grid.set(at, terrain); });
  }
  const uint32_t walls = random.percent(30) ? 0 : random.below(40);
  const uint32_t specks = random.percent(50) ? 0 : random.below(60);
  forEachPoint(grid.bounds(), [&](Point at) {
    if (random.percent(specks)) grid.set(at, Terrain(random.below(kTerrainCount)));
    if (random.percent(walls)) grid.set(at, Terrain::Wall);
  });
  return grid;
}

/// One corridor that winds through every other row, starting at (0, 0).
inline Grid serpentine(int width, int height, Rules rules = {}) {
  Grid grid(width, height, rules);
  forEachPoint(grid.bounds(), [&](Point at) {
    if (at.y % 2 == 1 && at.x != (at.y % 4 == 1 ? width - 1 : 0)) grid.set(at, Terrain::Wall);
  });
  return grid;
}

}  // namespace wayfield::test
