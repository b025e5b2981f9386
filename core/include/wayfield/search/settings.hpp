// Which search to run, and what that choice promises.
#pragma once

#include <optional>
#include <string>

#include "wayfield/search/detail/order.hpp"

namespace wayfield {

/// Each has a row in algorithms.hpp.
enum class Algorithm : uint8_t {
  AStar,
  Generic,  ///< A* with the hashed table that any state can use.
  Dijkstra,
  Bidirectional,
  JumpPoint,
  BreadthFirst,
  Greedy,
  Weighted,
  Theta,
  DepthFirst,
};

enum class Heuristic : uint8_t {
  Auto,  ///< The strongest one that is admissible for the problem and the algorithm.
  Octile,
  Manhattan,  ///< Also for the puzzle.
  Euclidean,  ///< Also for the road map.
  Chebyshev,
  None,
  Inconsistent,  ///< The automatic one, lowered by a different amount in each cell.
  Misplaced,     ///< For the puzzle alone.
  Landmarks,     ///< The automatic one, raised by the bounds that fields to and from a few cells give.
  Own,           ///< The one that comes with the query.
  Hex,           ///< Steps between hexagons, which have no octile, Manhattan or Chebyshev distance.
};

inline constexpr double kMaxWeight = 100;

struct SearchSettings {
  Algorithm algorithm = Algorithm::AStar;
  Heuristic heuristic = Heuristic::Auto;  ///< Ignored by an algorithm that uses none.
  double weight = 1.5;                    ///< Read by Weighted alone. From 1 to kMaxWeight.
  TieBreak tieBreak = TieBreak::LowestH;
  /// Whether closed nodes reopen. By default they do under a heuristic that is not known to be consistent, unless the
  /// search is greedy or weighted; and with Heuristic::Own, the work is bounded as by AStarOptions::spareReopenings.
  std::optional<bool> reopen;
};

/// Each names what has to change.
enum class Refusal : uint8_t {
  None,
  Wrap,        ///< Turn wrap off.
  MixedCosts,  ///< Make all passable cells cost the same.
  Moves,       ///< Use moves 8.
  Closest,     ///< Turn "as close as possible" off.
  Weight,      ///< Use a weight from 1 to kMaxWeight.
  Heuristic,   ///< Use the automatic heuristic.
  Algorithm,   ///< Use A*.
  TurnCost,    ///< Set the turn cost to 0.
};

enum class Guarantee : uint8_t { Optimal, WithinWeight, None };

/// Whether settings can run on a problem, and what they promise there. It is known before the search runs.
struct Assessment {
  Refusal refusal = Refusal::None;
  std::string reason;  ///< A sentence for the user; empty unless refused.
  Guarantee guarantee = Guarantee::None;
  Heuristic heuristic = Heuristic::None;  ///< The one that will be used; never Auto.
  bool admissible = true;                 ///< Of the heuristic itself, before any weight.
  bool consistent = true;
  bool reopen = false;
  double straightStep = 0;  ///< On a grid, the heuristic's scale: the cheapest steps present, in tenths.
  double diagonalStep = 0;
};

}  // namespace wayfield
