// The sliding 8-puzzle. Each move costs 1.
#pragma once

#include <string_view>

#include "wayfield/search/graph_search.hpp"

namespace wayfield {

class Puzzle : public Graph {
 public:
  static constexpr std::string_view kSolved = "123456780";

  /// A board is its nine tiles row by row, with 0 for the gap. None unless it has each of 0 to 8 once.
  static std::optional<StateId> stateOf(std::string_view board);
  /// `state` is below stateCount().
  static std::string boardOf(StateId state);

  StateId stateCount() const override;
  /// The gap moves up, right, down, left.
  void forEachEdge(StateId from, const Visit& visit) const override;
  bool uniform() const override { return true; }
  /// Exact: half of all boards can be turned into any given one.
  bool mayConnect(StateId from, StateId to) const override;

  std::span<const Heuristic> heuristics() const override;
  int estimate(Heuristic heuristic, StateId from, StateId to) const override;
};

}  // namespace wayfield
