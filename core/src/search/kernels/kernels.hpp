// The fast searches of a Pathfinder. Each is set up when it is first run, and then follows the map's edits.
#pragma once

#include "any_state_search.hpp"
#include "jump_scanner.hpp"
#include "step_search.hpp"
#include "two_stack_search.hpp"

namespace wayfield {

class Kernels {
 public:
  enum class Kind : uint8_t { None, Steps, Jumps, TwoStacks, AnyState };

  explicit Kernels(const CostMap& map) : map_(map) {}

  /// The one that gives what `settings` would, which the map does not refuse.
  static Kind choose(const CostMap& map, const SearchSettings& settings);

  void prepare(Kind kind);
  /// The costs or steps of the cells in `area` have changed. It may reach beyond the map.
  void update(const Rect& area);
  void reset();

  /// Sets the status, the cost, the path and the count of expansions.
  void run(Kind kind, const KernelQuery& query, SearchResult& result);

 private:
  const CostMap& map_;
  std::optional<BucketSearch> buckets_;  ///< Steps and Jumps share it.
  std::optional<StepSearch> steps_;
  std::optional<JumpScanner> jumps_;
  std::optional<TwoStackSearch> twoStacks_;
  std::optional<AnyStateSearch> anyState_;
  size_t linesUpdated_ = 0;  ///< In the jump scanner, since it was last run.
};

}  // namespace wayfield
