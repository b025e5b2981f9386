// What every search of the library does: it is begun, it is advanced, and then its result is read.
#pragma once

#include <memory>
#include <vector>

#include "wayfield/grid/geometry.hpp"
#include "wayfield/search/detail/outcome.hpp"
#include "wayfield/search/detail/score.hpp"
#include "wayfield/search/settings.hpp"

namespace wayfield {

class Runner;
class Trace;

struct SearchResult {
  SearchStatus status = SearchStatus::Cancelled;
  SearchLimit limit = SearchLimit::None;  ///< Set with Limit, and with a Partial that the cost limit confined.
  Refusal refusal = Refusal::None;
  double cost = 0;              ///< What the path really costs: tenths on a grid, else the graph's own unit.
  std::vector<StateId> states;  ///< The path, both ends included. Empty unless Found or Partial.
  std::vector<Point> path;      ///< The same on a grid: every cell, or for Theta* the corners.
  SearchCounts counts;
  uint32_t goalsLeftOut = 0;     ///< Goals beyond the map, or on cells that cannot be entered.
  std::optional<uint32_t> goal;  ///< On a grid, with Found: the index of the goal that was reached.
};

/// A search once it has begun, whatever its problem.
class Search {
 public:
  virtual ~Search() = default;

  /// Expands up to `expansions` nodes. The result does not depend on how a search is sliced.
  SearchStatus advance(uint32_t expansions);
  /// Advances to the end.
  const SearchResult& finish();
  void cancel();

  /// Its status and counts are live. It is overwritten by the next search.
  const SearchResult& result() const { return result_; }

 protected:
  Search() = default;
  Search(Search&& other) noexcept = default;
  Search& operator=(Search&& other) noexcept = default;

  /// Clears the trace, if any, and the result, which then says Blocked.
  SearchResult& reset(const SearchSettings& settings, Trace* trace);
  /// Takes over a runner that has begun. With none, the search is over.
  void launch(Runner* runner);

 private:
  virtual void conclude(const Runner& runner, SearchResult& result) = 0;

  Runner* runner_ = nullptr;
  SearchResult result_;
};

/// What one kind of problem adds to a search. It keeps its memory from one query to the next.
template <class Problem, class Query>
class SearchDriver {
 public:
  virtual ~SearchDriver() = default;

  /// Returns a runner that has begun; or none, having put the reason in `result`.
  virtual Runner* begin(const Problem& problem, const Query& query, const SearchSettings& settings, Trace* trace,
                        SearchResult& result) = 0;
  /// Completes a result whose search has just ended. If a goal was found, it holds the runner's states.
  virtual void conclude(const Runner& runner, SearchResult& result) = 0;
};

template <class Problem, class Query>
class SearchOn : public Search {
 public:
  /// Drops any search under way. `problem` must not change, and it and `trace` must last, for as long as this one is
  /// advanced.
  void begin(const Problem& problem, const Query& query, const SearchSettings& settings = {}, Trace* trace = nullptr) {
    launch(driver_->begin(problem, query, settings, trace, reset(settings, trace)));
  }

  /// A whole search.
  const SearchResult& run(const Problem& problem, const Query& query, const SearchSettings& settings = {},
                          Trace* trace = nullptr) {
    begin(problem, query, settings, trace);
    return finish();
  }

 protected:
  explicit SearchOn(std::unique_ptr<SearchDriver<Problem, Query>> driver) : driver_(std::move(driver)) {}

 private:
  void conclude(const Runner& runner, SearchResult& result) final { driver_->conclude(runner, result); }

  std::unique_ptr<SearchDriver<Problem, Query>> driver_;
};

}  // namespace wayfield
