// A Pathfinder with its own copy of a map, for the exact costs of a file of queries.
#pragma once

#include "wayfield/search/grid_search.hpp"

namespace wayfield {

struct BatchResult {
  SearchStatus status = SearchStatus::Blocked;
  double cost = 0;        ///< In tenths; 0 unless Found.
  uint32_t expanded = 0;  ///< The same on every machine, but not the count of a watched search.
};

class BatchSearch {
 public:
  /// Prepares the map, in time and memory that are linear in its cells.
  explicit BatchSearch(CostMap map, const SearchSettings& settings = {});
  BatchSearch(BatchSearch&& other) noexcept;
  BatchSearch& operator=(BatchSearch&& other) noexcept;
  ~BatchSearch();

  const CostMap& map() const;
  const Assessment& assessment() const;

  /// A goal that cannot be reached takes no expansions.
  BatchResult run(Point start, Point goal);
  /// The same query in the total order of a watched search. The result lasts until the next query.
  const SearchResult& runWatched(Point start, Point goal);

 private:
  struct Prepared;
  std::unique_ptr<Prepared> prepared_;
};

}  // namespace wayfield
