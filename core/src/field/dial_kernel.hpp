// The reference kernel: Dijkstra's algorithm on Dial's ring of buckets.
#pragma once

#include "wayfield/field/field.hpp"

namespace wayfield {

/// Overwrites `values` with a field that reaches nothing.
template <class Value>
void clearField(const CostMap& map, std::span<Value> values) {
  std::transform(map.costs().begin(), map.costs().end(), values.begin(),
                 [](uint8_t cost) { return cost != 0 ? FieldCode<Value>::kUnreachable : FieldCode<Value>::kObstacle; });
}

class DialKernel {
 public:
  /// Seeds are passable and within the cap; they get sorted. Returns false if the field does not fit in `Value`.
  template <class Value>
  bool run(const CostMap& map, std::span<Seed> seeds, Cost cap, std::span<Value> values, bool outward) {
    clearField(map, values);
    return spread(map, seeds, cap, values, std::numeric_limits<size_t>::max(), outward);
  }

  /// The same on top of what `values` holds. It also gives up, with false, after about `budget` cells.
  template <class Value>
  bool spread(const CostMap& map, std::span<Seed> seeds, Cost cap, std::span<Value> values, size_t budget,
              bool outward = false) {
    using Code = FieldCode<Value>;
    std::sort(seeds.begin(), seeds.end(), [](Seed a, Seed b) { return a.cost < b.cost; });
    for (std::vector<Cell>& bucket : ring_) bucket.clear();
    jumps_.clear();

    // A bucket is no wider than the cheapest step, so its cells cannot improve each other.
    const int shift = map.hasPortals() ? 0 : int(std::bit_width(map.cheapest())) - 1;
    size_t queued = 0;
    const auto offer = [&](Cell cell, Cost cost) __attribute__((always_inline)) {
      if (Code::encode(cost) <= values[cell] || cost > cap) return;
      values[cell] = Code::encode(cost);
      ring_[(cost >> shift) % kRingSize].push_back(cell);
      ++queued;
    };

    auto seed = seeds.begin();
    for (size_t layer = 0, done = 0; done < queued || seed != seeds.end() || !jumps_.empty(); ++layer) {
      if (done == queued) layer = std::min(seed != seeds.end() ? seed->cost : kNoRoute, nextJumpCost()) >> shift;
      for (; seed != seeds.end() && seed->cost >> shift == layer; ++seed) {
        if (seed->cost > Code::kRange) return false;
        offer(seed->cell, seed->cost);
      }
      if (!offerJumps(Cost(layer), cap, values, offer)) return false;

      std::vector<Cell>& bucket = ring_[layer % kRingSize];
      for (const Cell cell : bucket) {
        const Cost cost = Code::decode(values[cell]);
        if (cost >> shift != layer) continue;  // Since reached by a cheaper way.
        if (cost > Code::kRange) return false;
        expand(map, {cell, cost}, outward, offer);
      }
      done += bucket.size();
      bucket.clear();
      if (done > budget) return false;
    }
    return true;
  }

 private:
  static constexpr Cost kRingSize = 128;
  static_assert(kRingSize > kDearestStep);

  static bool isDearer(Seed a, Seed b) { return a.cost > b.cost; }

  template <class Offer>
  __attribute__((always_inline)) void expand(const CostMap& map, Seed settled, bool outward, const Offer& offer) {
    const Cell cell = settled.cell;
    if (map.isPortalEnd(cell)) pushJumps(map, settled, outward);
    if (outward) {
      map.forEachStep(cell, [&](Direction way, Cell next) { offer(next, settled.cost + map.stepCost(next, way)); });
      return;
    }
    // The wave runs against the direction of travel: a neighbour pays to enter this cell.
    const Cost straight = settled.cost + map.cost(cell);
    const Cost diagonal = settled.cost + map.diagonalCost(map.cost(cell));
    map.forEachStepInto(cell, [&](Direction way, Cell next) { offer(next, isDiagonal(way) ? diagonal : straight); });
  }

  /// Offers the jumps that arrive at `cost`. Returns false if one does not fit in `Value`.
  template <class Value, class Offer>
  bool offerJumps(Cost cost, Cost cap, std::span<Value> values, const Offer& offer) {
    while (nextJumpCost() == cost) {
      const Seed jump = popJump();
      if (cost > cap || cost >= FieldCode<Value>::decode(values[jump.cell])) continue;
      if (cost > FieldCode<Value>::kRange) return false;
      offer(jump.cell, cost);
    }
    return true;
  }

  void pushJumps(const CostMap& map, Seed settled, bool outward) {
    const auto push = [&](const PortalLink& link) {
      jumps_.push_back({outward ? link.to : link.from, settled.cost + link.cost});
      std::push_heap(jumps_.begin(), jumps_.end(), isDearer);
    };
    outward ? map.forEachPortal(settled.cell, push) : map.forEachPortalInto(settled.cell, push);
  }

  Cost nextJumpCost() const { return jumps_.empty() ? kNoRoute : jumps_.front().cost; }

  Seed popJump() {
    std::pop_heap(jumps_.begin(), jumps_.end(), isDearer);
    const Seed jump = jumps_.back();
    jumps_.pop_back();
    return jump;
  }

  std::array<std::vector<Cell>, kRingSize> ring_;
  std::vector<Seed> jumps_;  ///< A heap of offers through portals, which can cost more than the ring spans.
};

}  // namespace wayfield
