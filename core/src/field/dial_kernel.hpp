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
  bool run(const CostMap& map, std::span<Seed> seeds, Cost cap, std::span<Value> values) {
    clearField(map, values);
    return spread(map, seeds, cap, values, std::numeric_limits<size_t>::max());
  }

  /// The same on top of what `values` holds. It also gives up, with false, after about `budget` cells.
  template <class Value>
  bool spread(const CostMap& map, std::span<Seed> seeds, Cost cap, std::span<Value> values, size_t budget) {
    using Code = FieldCode<Value>;
    std::sort(seeds.begin(), seeds.end(), [](Seed a, Seed b) { return a.cost < b.cost; });
    for (std::vector<Cell>& bucket : ring_) bucket.clear();
    // A bucket is no wider than the cheapest step, so its cells cannot improve each other.
    const int shift = int(std::bit_width(map.cheapest())) - 1;

    size_t queued = 0;
    const auto offer = [&](Cell cell, Cost cost) __attribute__((always_inline)) {
      if (Code::encode(cost) <= values[cell] || cost > cap) return;
      values[cell] = Code::encode(cost);
      ring_[(cost >> shift) % kRingSize].push_back(cell);
      ++queued;
    };

    auto seed = seeds.begin();
    for (size_t layer = 0, done = 0; done < queued || seed != seeds.end(); ++layer) {
      if (done == queued) layer = seed->cost >> shift;
      for (; seed != seeds.end() && seed->cost >> shift == layer; ++seed) {
        if (seed->cost > Code::kRange) return false;
        offer(seed->cell, seed->cost);
      }

      std::vector<Cell>& bucket = ring_[layer % kRingSize];
      for (const Cell cell : bucket) {
        const Cost cost = Code::decode(values[cell]);
        if (cost >> shift != layer) continue;  // Since reached by a cheaper way.
        if (cost > Code::kRange) return false;
        // The wave runs against the direction of travel: a neighbour pays to enter this cell.
        const Cost straight = cost + map.cost(cell);
        const Cost diagonal = cost + diagonalCost(map.cost(cell));
        map.forEachStep(cell, [&](Direction way, Cell next) { offer(next, isDiagonal(way) ? diagonal : straight); });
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

  std::array<std::vector<Cell>, kRingSize> ring_;
};

}  // namespace wayfield
