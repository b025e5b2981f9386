// What every search of the library does once it has begun: it is advanced, then its result is read.
#pragma once

#include <vector>

#include "wayfield/grid/geometry.hpp"
#include "wayfield/search/outcome.hpp"
#include "wayfield/search/score.hpp"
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
  uint32_t goalsLeftOut = 0;  ///< Goals beyond the map, or on cells that cannot be entered.
};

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
  /// Clears the result and the trace, if any. The search is over at once unless launch() follows.
  SearchResult& reset(const SearchSettings& settings, Refusal refusal, Trace* trace);
  /// Takes over a runner that has begun.
  void launch(Runner& runner);

 private:
  /// Completes a result whose search has just ended. If a goal was found, it holds the runner's states.
  virtual void conclude(const Runner& runner, SearchResult& result) = 0;

  Runner* runner_ = nullptr;
  SearchResult result_;
};

}  // namespace wayfield
