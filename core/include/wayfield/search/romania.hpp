// The road map of Romania from Russell and Norvig's "Artificial Intelligence: A Modern Approach". Costs are kilometres.
#pragma once

#include <string_view>

#include "wayfield/search/graph_search.hpp"

namespace wayfield {

struct City {
  std::string_view name;
  Point at;             ///< For drawing, in about kilometres; y grows southwards.
  int toBucharest = 0;  ///< The textbook's straight-line distance.
};

/// It runs both ways.
struct Road {
  StateId from = 0;
  StateId to = 0;
  int length = 0;
};

class Romania : public Graph {
 public:
  /// In alphabetical order. A city's state is its place here.
  static std::span<const City> cities();
  static std::span<const Road> roads();
  static std::optional<StateId> stateOf(std::string_view name);

  StateId stateCount() const override { return StateId(cities().size()); }
  void forEachEdge(StateId from, const Visit& visit) const override;
  bool uniform() const override { return false; }

  std::span<const Heuristic> heuristics() const override;
  /// The textbook's table if `to` is Bucharest, else the distance as drawn.
  int estimate(Heuristic heuristic, StateId from, StateId to) const override;
};

}  // namespace wayfield
