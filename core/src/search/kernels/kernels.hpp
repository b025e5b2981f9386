// The fast searches of a Pathfinder. Each is set up when it is first run, and then follows the map's edits.
#pragma once

#include "any_state_search.hpp"
#include "bit_flood.hpp"
#include "jump_scanner.hpp"
#include "search/fast_paths.hpp"
#include "step_search.hpp"

namespace wayfield {

class Kernels {
 public:
  using Kind = SearchKernel;

  explicit Kernels(const CostMap& map) : map_(map) {}

  /// Whether it is one of these, and not one that GridSearch runs.
  static bool has(Kind kind) { return kind < Kind::PlainAStar; }
  static bool readsLandmarks(Kind kind) { return kind != Kind::Bits && kind != Kind::AnyState; }
  /// About how many of Steps' expansions take as long as one of its own.
  static int64_t effort(Kind kind) { return kind == Kind::Steps ? 1 : 12; }

  void prepare(Kind kind);
  /// The costs or steps of the cells in `area` have changed. It may reach beyond the map.
  void update(const Rect& area);
  void reset();

  /// Sets the status, the cost, the path and the count of expansions. False if it leaves the query to the reference.
  bool run(Kind kind, const KernelQuery& query, SearchResult& result);

 private:
  KernelResult search(Kind kind, const KernelQuery& query, std::vector<Point>& path);
  bool entersBlocked(const KernelQuery& query, std::span<const Point> path);

  const CostMap& map_;
  std::optional<BucketSearch> buckets_;  ///< Steps and Jumps share it.
  std::optional<StepSearch> steps_;
  std::optional<JumpScanner> jumps_;
  std::optional<BitFlood> bits_;
  std::optional<AnyStateSearch> anyState_;
  std::vector<bool> isBlocked_;  ///< By cell. All false between calls.
  size_t linesUpdated_ = 0;      ///< In the jump scanner, since it was last run.
};

}  // namespace wayfield
