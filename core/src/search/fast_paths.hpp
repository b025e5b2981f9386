// The table of searches on a grid. Each fast path gives the cost that the reference would.
#pragma once

#include "grid/needs.hpp"
#include "wayfield/search/grid_search.hpp"

namespace wayfield {

enum class SearchKernel : uint8_t { Jumps, Bits, Steps, AnyState, PlainAStar, Reference };

struct FastPath {
  SearchKernel kernel;
  Algorithm algorithm;  ///< The one that it stands in for.
  Needs needs;
};

/// The fastest first.
inline constexpr auto kFastPaths = [] {
  using enum Needs;
  const Needs usual = UsualHeuristic | NoTurnCost;
  const Needs plain = usual | Squares | NoWeights | NoExtra;
  const Needs flat = plain | AnyOrder | NoWrap | NoArrows;
  return std::to_array<FastPath>({
      {SearchKernel::Jumps, Algorithm::JumpPoint, flat | Diagonals | ShortDiagonal | OneCost},
      {SearchKernel::Bits, Algorithm::AStar, flat | NoPortals | FourWay | OneCost},
      {SearchKernel::Steps, Algorithm::AStar, usual | AnyOrder},
      {SearchKernel::AnyState, Algorithm::Generic, flat | NoPortals | FourWay},
      {SearchKernel::PlainAStar, Algorithm::AStar, plain | NoPortals | OneGoal | Untraced | TiesByH},
      {SearchKernel::Reference, {}, Nothing},
  });
}();

/// With no algorithm, any will do.
inline SearchKernel chooseKernel(std::optional<Algorithm> algorithm, Needs met) {
  const auto standsIn = [&](const FastPath& row) { return row.algorithm == algorithm.value_or(row.algorithm); };
  return firstThatFits(kFastPaths, met, standsIn).kernel;
}

/// What holds whatever the start and the goals are.
Needs needsMetBy(const CostMap& map, const GridQuery& query, const SearchSettings& settings);

}  // namespace wayfield
