// The reference kernel for costs with fractions: Dijkstra's algorithm on a binary heap, or under free movement
// the fast marching method.
#pragma once

#include "dial_kernel.hpp"
#include "effort.hpp"
#include "free_rule.hpp"
#include "wayfield/field/field_builder.hpp"
#include "wayfield/field/field_view.hpp"

namespace wayfield {

template <class Real>
auto costsIn(std::span<Real> values) {
  return [values](Cell cell) { return float(FieldCode<Real>::decode(values[cell])); };
}

class HeapKernel {
 public:
  /// Seeds are passable and within the cap, and starts are as Starts gives them.
  /// The map and the extra costs stay as they are until it is done.
  template <std::floating_point Real>
  void begin(const CostMap& map, std::span<const Seed> seeds, const FieldOptions& options, std::span<Real> values) {
    map_ = &map;
    options_ = options;
    heap_.clear();
    clearField(map, values);
    const auto take = [&](Cell cell, Real cost) { offer(cell, cost, FieldCode<Real>::limit(options.cap), values); };
    for (Cell cell = 0; cell < options.starts.size(); ++cell) take(cell, Real(options.starts[cell]));
    for (const Seed& seed : seeds) {
      take(seed.cell, Real(seed.cost));
      if (isFree(map, options)) freeRule().spreadFromSeed(seed, costsIn(values), take);
    }
  }

  template <std::floating_point Real>
  KernelOutcome advance(std::span<Real> values, Effort& effort) {
    const CostMap& map = *map_;
    const Real limit = FieldCode<Real>::limit(options_.cap);
    while (!heap_.empty()) {
      if (effort <= 0) return KernelOutcome::Paused;
      std::pop_heap(heap_.begin(), heap_.end(), std::greater());
      const auto cost = Real(heap_.back().first);
      const Cell cell = heap_.back().second;
      heap_.pop_back();
      if (cost > values[cell]) continue;  // Since reached by a cheaper way.
      effort -= kEffortPerCell;

      const auto reach = [&](Cell next, Step step) {
        offer(next, FieldCode<Real>::after(cost, fullCost(map, options_.extra, step)), limit, values);
      };
      if (isFree(map, options_)) {
        freeRule().spreadFrom(cell, costsIn(values), [&](Cell next, Real total) { offer(next, total, limit, values); });
      } else if (options_.outward) {
        map.forEachMove(cell, [&](Step step) { reach(step.to, step); });
      } else {
        // The wave runs against the direction of travel: a neighbour pays to enter this cell.
        map.forEachStepInto(cell, [&](Direction way, Cell next) { reach(next, {opposite(way), cell}); });
        map.forEachPortalInto(cell, [&](const PortalLink& link) { reach(link.from, {{}, cell, link.cost}); });
      }
    }
    return KernelOutcome::Done;
  }

 private:
  FreeRule freeRule() const { return FreeRule(*map_, options_.extra, options_.outward); }

  template <class Real>
  void offer(Cell cell, Real cost, Real limit, std::span<Real> values) {
    if (cost >= values[cell] || cost > limit) return;
    values[cell] = cost;
    heap_.emplace_back(cost, cell);
    std::push_heap(heap_.begin(), heap_.end(), std::greater());
  }

  const CostMap* map_ = nullptr;
  FieldOptions options_;
  std::vector<std::pair<double, Cell>> heap_;
};

}  // namespace wayfield
