// A* on a ring of last-in-first-out buckets, for any map.
//
// A bucket spans a range of f and is not sorted. So a cell may be expanded too soon, and is then expanded again; and
// the start's cost stands only once its bucket is drained.
#pragma once

#include <functional>

#include "bucket_ring.hpp"
#include "start_estimate.hpp"

namespace wayfield {

class BucketSearch {
 public:
  explicit BucketSearch(const CostMap& map) : map_(map), estimate_(map), best_(map.size()) {}

  /// Leaves the path and its cost to the caller, who has gOf() and parentOf(). A bucket spans a half of `bucketWidth`
  /// to all of it.
  ///
  /// `successors(Arrival, offer, isPlain)` calls `offer(Arrival)` for each. `offer(Arrival, canExpand)` returns true
  /// for one whose turn has come already, if `canExpand(Cell)`: that is not queued, and the caller offers its
  /// successors at once. `isPlain` is a constant, and true only without wrap, portals, weights or extra costs.
  template <bool kParents, class Successors>
  KernelResult run(const KernelQuery& query, const FixedMetric& metric, Fixed bucketWidth, Successors successors) {
    if constexpr (kParents) parents_.resize(best_.size());
    begin(query);
    estimate_.assign(metric, query);
    const int shift = int(std::bit_width(uint64_t(bucketWidth))) - 1;
    const KernelResult result = estimate_.isPlain() && !map_.hasWeights() && query.extra.empty()
                                    ? search<kParents, true>(query, shift, estimate_.plain(), successors)
                                    : search<kParents, false>(query, shift, std::ref(estimate_), successors);
    for (const Cell cell : query.blocked) best_[cell] = cell == map_.cell(query.start) ? best_[cell] : 0;
    return result;
  }

  /// The last search's lowest cost from a cell to an end; more than any path costs if it never came there.
  Fixed gOf(Cell cell) const { return Fixed(std::min(best_[cell] - base_, uint64_t{4 * kHighestFixed})); }
  /// With `kParents`: the cell whose expansion gave that cost.
  Cell parentOf(Cell cell) const { return parents_[cell]; }

 private:
  struct Never {
    bool operator()(Cell /*cell*/) const { return false; }
  };

  /// Weights that barely differ put whole regions in one bucket, where cells would be expanded again and again.
  static constexpr uint32_t kMostRepeats = 3;

  void begin(const KernelQuery& query) {
    base_ += highest_;
    if (base_ >= uint64_t{1} << 62) {
      std::ranges::fill(best_, 0);
      base_ = 1;
    }
    // No offer can beat a cost of 0.
    for (const Cell cell : query.blocked) best_[cell] = cell == map_.cell(query.start) ? 0 : base_;
  }

  template <bool kParents, bool kPlain, class Estimate, class Successors>
  [[gnu::noinline]] WAYFIELD_FLATTENED KernelResult search(const KernelQuery& query, int shift, Estimate estimate,
                                                           Successors successors) {
    BucketRing open(memory_);
    uint64_t* const best = best_.data();
    const uint64_t base = base_;
    const auto cellAt = [width = map_.width()](Point at) WAYFIELD_INLINED { return Cell(at.y * width + at.x); };
    const Cell start = cellAt(query.start);
    Cell expanding = start;
    uint32_t expanded = 0;
    uint32_t reached = 0;

    const auto offer = [&]<class CanExpand = Never>(const Arrival& next, CanExpand canExpand = {}) WAYFIELD_INLINED {
      const Cell cell = cellAt(next.at);
      const uint64_t old = best[cell] - base;
      if (uint64_t(next.g) >= old) return false;
      best[cell] = base + uint64_t(next.g);
      if constexpr (!kPlain) reached += uint32_t(old >> 63);
      if constexpr (kParents) parents_[cell] = expanding;
      const Fixed due = (next.g + estimate(next.at, cell)) >> shift;
      if (due == open.current() && cell != start && canExpand(cell)) {
        ++expanded;
        return true;
      }
      open.push(due, next);
      return false;
    };

    for (const Cell end : query.ends) offer({map_.point(end)});
    bool givesUp = false;
    while (!givesUp && open.advance() && uint64_t(open.current() << shift) < best[start] - base) {
      givesUp = !kPlain && open.current() << shift >= kHighestFixed;
      while (!givesUp && !open.currentIsEmpty()) {
        const Arrival here = open.pop();
        expanding = cellAt(here.at);
        if (uint64_t(here.g) != best[expanding] - base) continue;  // Since reached by a cheaper way.
        if (best[start] >= base && uint64_t(here.g + estimate(here.at, expanding)) >= best[start] - base) continue;
        ++expanded;
        givesUp = !kPlain && expanded > kMostRepeats * reached;
        successors(here, offer, std::bool_constant<kPlain>{});
      }
    }
    highest_ = uint64_t(open.ceiling() << shift);
    if (givesUp) return {SearchStatus::Limit, expanded};
    return best[start] < base ? KernelResult{SearchStatus::Unreachable, expanded}
                              : KernelResult{SearchStatus::Found, expanded + 1};
  }

  const CostMap& map_;
  StartEstimate estimate_;
  BucketRing::Memory memory_;
  /// By cell: the lowest g on offer, plus `base_`. Each search has a base above all that the last one wrote, so what
  /// that left behind wraps round to a vast cost when the base is taken off.
  std::vector<uint64_t> best_;
  std::vector<Cell> parents_;
  uint64_t base_ = 1;
  uint64_t highest_ = 0;  ///< Above every g of the last search.
};

}  // namespace wayfield
