// What an algorithm or a fast path needs of a map and a query. Each table of fast paths is read by firstThatFits().
#pragma once

#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

/// A set, joined with |.
enum class Needs : uint32_t {
  Nothing = 0,

  // Of a map.
  NoWrap = 1U << 0,
  NoPortals = 1U << 1,
  NoArrows = 1U << 2,
  OneCost = 1U << 3,  ///< All passable cells cost the same.
  FourWay = 1U << 5,
  Diagonals = 1U << 6,
  NoCornerCutting = 1U << 7,
  NoWeights = 1U << 8,
  UsualDiagonal = 1U << 9,   ///< Or there are no diagonals.
  ShortDiagonal = 1U << 10,  ///< Likewise. It is cheaper than two straight steps.
  Squares = 1U << 11,        ///< The cells are not hexagons. FourWay and Diagonals each imply it.
  PlainCosts = NoWeights | UsualDiagonal,

  // Of any query.
  NoExtra = 1U << 15,

  // Of a search.
  OneGoal = 1U << 16,
  NoClosest = 1U << 17,
  NoTurnCost = 1U << 18,
  UsualHeuristic = 1U << 19,  ///< The one that Heuristic::Auto stands for.
  Untraced = 1U << 20,
  TiesByH = 1U << 21,   ///< And nothing reopens.
  AnyOrder = 1U << 22,  ///< Only the path and its cost matter, and the caller keeps the fast paths' tables.

  // Of a field.
  Stepping = 1U << 24,  ///< It is not free.
  AnyAngle = 1U << 25,  ///< It is.
  Inward = 1U << 26,
  NearSeeds = 1U << 27,     ///< Their costs fit in 16 bits.
  FewLoops = 1U << 28,      ///< The map is a maze.
  AnyKernel = 1U << 29,     ///< The caller has named none.
  TilesAllowed = 1U << 30,  ///< The caller has not asked for the reference.
  CountsSteps = 1U << 31,   ///< The caller has asked for a classic field.
};

constexpr Needs operator|(Needs a, Needs b) {
  return Needs(uint32_t(a) | uint32_t(b));
}
constexpr Needs metIf(bool condition, Needs needs) {
  return condition ? needs : Needs::Nothing;
}
constexpr bool meets(Needs met, Needs needs) {
  return (met | needs) == met;
}

inline Needs needsMetBy(const CostMap& map) {
  using enum Needs;
  const int diagonal = map.hasDiagonals() ? map.rules().diagonal : kUsualDiagonal;
  return metIf(!map.rules().wrap, NoWrap) | metIf(!map.hasPortals(), NoPortals) | metIf(!map.hasArrows(), NoArrows) |
         metIf(map.uniform(), OneCost) | metIf(!map.isHex(), Squares | (map.hasDiagonals() ? Diagonals : FourWay)) |
         metIf(!map.cutsCorners(), NoCornerCutting) | metIf(!map.hasWeights(), NoWeights) |
         metIf(diagonal == kUsualDiagonal, UsualDiagonal) | metIf(diagonal < 20, ShortDiagonal);
}

/// The first row whose `needs` are met and that passes `wanted(row)`. The last is the reference, which needs nothing.
template <class Table, class Wanted>
constexpr const auto& firstThatFits(const Table& table, Needs met, Wanted wanted) {
  return *std::find_if(table.begin(), table.end() - 1,
                       [&](const auto& row) { return meets(met, row.needs) && wanted(row); });
}

template <class Table>
constexpr const auto& firstThatFits(const Table& table, Needs met) {
  return firstThatFits(table, met, [](const auto& /*row*/) { return true; });
}

}  // namespace wayfield
