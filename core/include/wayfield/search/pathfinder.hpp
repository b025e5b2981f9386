// Many paths on one map, by the fastest search that applies. It gives what GridSearch does, but breaks ties as it
// likes.
#pragma once

#include "wayfield/base/result.hpp"
#include "wayfield/search/grid_search.hpp"

namespace wayfield {

struct PathfinderOptions {
  /// By default, jump point search wherever it applies, and otherwise A*.
  std::optional<SearchSettings> settings;
  bool exact = false;  ///< As in GridQuery.
  /// Up to kMaxLandmarks, built for the first query. Without this or `settings`, they are built once they pay; and so
  /// which of two equal paths is found may depend on the queries before.
  std::optional<size_t> landmarks;
};

class Pathfinder {
 public:
  /// `map` must outlast it. It prepares the map at the first query, in time and memory that are linear in its cells.
  explicit Pathfinder(const CostMap& map, PathfinderOptions options = {});
  Pathfinder(Pathfinder&& other) noexcept;
  Pathfinder& operator=(Pathfinder&& other) noexcept;
  ~Pathfinder();

  // World::replayChanges() calls these two.

  /// The cells in `area` have been edited. It takes time in proportion to the rows and columns that they lie in.
  void update(const Rect& area);
  /// Anything may have changed, except the map's size.
  void reset();

  /// Copies a cost for each cell, as ExtraCosts has them; none takes them away. After an error, nothing has changed.
  std::optional<Error> setExtra(std::span<const float> byCell);

  /// Does now what the first query, and the first that fails, would otherwise do.
  void prepare();
  /// With the last query's blocked cells.
  Assessment assessment() const;

  /// The result lasts until the next query. Of its counts only `expanded` is sure to be set, and `states` may be empty.
  const SearchResult& find(Point start, std::span<const Point> goals, const TripOptions& options = {});
  const SearchResult& find(Point start, Point goal, const TripOptions& options = {}) {
    return find(start, {&goal, 1}, options);
  }

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace wayfield
