// Hexagons in cube coordinates, and the plane of any map, sharing no logic with the library.
#pragma once

#include <cmath>

#include "wayfield/grid/topology.hpp"

namespace wayfield::test {

inline constexpr std::array kHexMoves{Moves::HexOddR, Moves::HexEvenR, Moves::HexOddQ, Moves::HexEvenQ};

inline bool hasHexagons(Moves moves) {
  return std::ranges::count(kHexMoves, moves) > 0;
}

/// The third coordinate is -q - r.
struct Cube {
  int q;
  int r;
};

inline Cube cubeOf(Moves moves, Point at) {
  const int oddRow = std::abs(at.y % 2);
  const int oddColumn = std::abs(at.x % 2);
  if (moves == Moves::HexOddR) return {at.x - (at.y - oddRow) / 2, at.y};
  if (moves == Moves::HexEvenR) return {at.x - (at.y + oddRow) / 2, at.y};
  return {at.x, at.y - (moves == Moves::HexOddQ ? at.x - oddColumn : at.x + oddColumn) / 2};
}

inline int cubeDistance(Moves moves, Point from, Point to) {
  const int q = cubeOf(moves, to).q - cubeOf(moves, from).q;
  const int r = cubeOf(moves, to).r - cubeOf(moves, from).r;
  return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2;
}

struct Spot {
  double x;
  double y;
};

/// A cell's middle, for squares too.
inline Spot spotOf(Moves moves, Point at) {
  if (!hasHexagons(moves)) return {at.x + 0.5, at.y + 0.5};
  const auto [q, r] = cubeOf(moves, at);
  const double root = std::sqrt(3.0);
  const double first = moves == Moves::HexOddR || moves == Moves::HexOddQ ? 0.5 : 1;
  if (moves == Moves::HexOddR || moves == Moves::HexEvenR) return {first + q + r / 2.0, 1 / root + r * root / 2};
  return {1 / root + q * root / 2, first + r + q / 2.0};
}

/// From the middle of one cell to that of another.
inline Spot spanOf(Moves moves, Point from, Point to) {
  return {spotOf(moves, to).x - spotOf(moves, from).x, spotOf(moves, to).y - spotOf(moves, from).y};
}

inline double lengthOf(Moves moves, Point from, Point to) {
  return std::hypot(spanOf(moves, from, to).x, spanOf(moves, from, to).y);
}

/// The cell that holds a spot. Among hexagons, it is the one with the nearest middle.
inline Point cellHolding(Moves moves, Spot spot) {
  const Point square{int(std::floor(spot.x)), int(std::floor(spot.y))};
  if (!hasHexagons(moves)) return square;
  const bool rows = moves == Moves::HexOddR || moves == Moves::HexEvenR;
  const Point guess{rows ? square.x : int(spot.x / 0.866), rows ? int(spot.y / 0.866) : square.y};
  const auto away = [&](Point at) { return std::hypot(spotOf(moves, at).x - spot.x, spotOf(moves, at).y - spot.y); };
  Point nearest = guess;
  forEachPoint({guess.x - 2, guess.y - 2, 4, 4}, [&](Point at) { nearest = away(at) < away(nearest) ? at : nearest; });
  return nearest;
}

}  // namespace wayfield::test
