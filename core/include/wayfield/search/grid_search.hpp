// Searches on a cost map. Keep one GridSearch per thread, and steady use allocates nothing.
#pragma once

#include <memory>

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

class GridSearch : public Search {
 public:
  GridSearch();
  GridSearch(GridSearch&& other) noexcept;
  GridSearch& operator=(GridSearch&& other) noexcept;
  ~GridSearch() override;

  /// Drops any search under way. `map` must not change, and `trace` must last, for as long as this one is advanced.
  void begin(const CostMap& map, const GridQuery& query, const SearchSettings& settings = {}, Trace* trace = nullptr);

  const SearchResult& run(const CostMap& map, const GridQuery& query, const SearchSettings& settings = {},
                          Trace* trace = nullptr) {
    begin(map, query, settings, trace);
    return finish();
  }

 private:
  void conclude(const Runner& runner, SearchResult& result) override;

  struct Scratch;
  std::unique_ptr<Scratch> scratch_;
};

}  // namespace wayfield
