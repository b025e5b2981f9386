// Searches on a cost map. Keep one GridSearch per thread, and steady use allocates nothing.
#pragma once

#include "wayfield/grid/cost_map.hpp"
#include "wayfield/search/search.hpp"

namespace wayfield {

class Landmarks;
struct OwnHeuristic;

inline constexpr Cost kDearestTurn = 100'000;

/// As in GridQuery.
struct TripOptions {
  std::span<const Point> blocked;
  int within = 0;
};

struct GridQuery {
  Point start;
  std::vector<Point> goals;  ///< The path leads to the one that is cheapest to reach, or for a large unit to cover.
  bool exact = false;        ///< Whether the usual diagonal costs the square root of 2 straight steps.
  /// If no goal is reached, end on the cell nearest to one in a straight line; then the cheapest; then the lowest.
  bool closest = false;
  std::optional<double> costLimit;  ///< In tenths. A path may cost exactly this.
  std::optional<uint32_t> nodeBudget;
  /// Tenths for each 45 degrees between one step and the next, at most kDearestTurn. The first step is free, and so is
  /// the first after a portal.
  Cost turnCost = 0;
  /// For Heuristic::Landmarks; they must hold for the map. Without them, the search makes its own.
  const Landmarks* landmarks = nullptr;
  const OwnHeuristic* ownHeuristic = nullptr;  ///< For Heuristic::Own.
  /// Empty, or as ExtraCosts::byPosition() gives them. They must last for as long as the search is advanced.
  std::span<const float> extra;
  /// Cells that cannot be entered, though a diagonal may pass their corners. Those under the start are exempt.
  std::vector<Point> blocked;
  /// A goal is reached from any cell that would be at most this many steps from it on an empty map.
  int within = 0;

  /// It keeps the lists' memory.
  void setTrip(Point from, std::span<const Point> to, const TripOptions& options) {
    start = from;
    goals.assign(to.begin(), to.end());
    blocked.assign(options.blocked.begin(), options.blocked.end());
    within = options.within;
  }
};

Assessment assess(const CostMap& map, const GridQuery& query, const SearchSettings& settings);

class GridSearch : public SearchOn<CostMap, GridQuery> {
 public:
  GridSearch();
};

}  // namespace wayfield
