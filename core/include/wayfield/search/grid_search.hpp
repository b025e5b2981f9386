// Searches on a cost map. Keep one GridSearch per thread, and steady use allocates nothing.
#pragma once

#include "wayfield/grid/cost_map.hpp"
#include "wayfield/search/search.hpp"

namespace wayfield {

struct GridQuery {
  Point start;
  std::vector<Point> goals;  ///< The path leads to the one that is cheapest to reach.
  bool exact = false;        ///< Whether a diagonal costs the square root of 2 times a straight step.
  /// If no goal is reached, end on the cell nearest to one in a straight line; then the cheapest; then the lowest.
  bool closest = false;
  std::optional<double> costLimit;  ///< In tenths. A path may cost exactly this.
  std::optional<uint32_t> nodeBudget;
};

Assessment assess(const CostMap& map, const GridQuery& query, const SearchSettings& settings);

class GridSearch : public SearchOn<CostMap, GridQuery> {
 public:
  GridSearch();
};

}  // namespace wayfield
