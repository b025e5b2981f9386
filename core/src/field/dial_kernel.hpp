// The reference kernel: Dijkstra's algorithm on Dial's ring of buckets, one bucket for each cost.
#pragma once

#include "wayfield/field/field.hpp"

namespace wayfield {

class DialKernel {
 public:
  /// Seeds are passable and within the cap; they get sorted. Returns false if the field does not fit in `Value`.
  template <class Value>
  bool run(const CostMap& map, std::span<Seed> seeds, Cost cap, std::span<Value> values) {
    using Code = FieldCode<Value>;
    std::transform(map.costs().begin(), map.costs().end(), values.begin(),
                   [](uint8_t cost) { return cost != 0 ? Code::kUnreachable : Code::kObstacle; });
    std::sort(seeds.begin(), seeds.end(), [](Seed a, Seed b) { return a.cost < b.cost; });
    for (std::vector<Cell>& bucket : ring_) bucket.clear();

    size_t waiting = 0;
    const auto offer = [&](Cell cell, Cost cost) {
      if (Code::encode(cost) <= values[cell] || cost > cap) return;
      values[cell] = Code::encode(cost);
      ring_[cost % kRingSize].push_back(cell);
      ++waiting;
    };

    auto seed = seeds.begin();
    for (Cost cost = 0; waiting > 0 || seed != seeds.end(); ++cost) {
      if (waiting == 0) cost = seed->cost;
      for (; seed != seeds.end() && seed->cost == cost; ++seed) offer(seed->cell, cost);

      std::vector<Cell>& bucket = ring_[cost % kRingSize];
      for (const Cell cell : bucket) {
        if (values[cell] != Code::encode(cost)) continue;  // Since reached by a cheaper way.
        if (cost > Code::kRange) return false;
        // The wave runs against the direction of travel: a neighbour pays to enter this cell.
        const Cost straight = cost + map.cost(cell);
        const Cost diagonal = cost + diagonalCost(map.cost(cell));
        map.forEachStep(cell, [&](Direction way, Cell next) { offer(next, isDiagonal(way) ? diagonal : straight); });
      }
      waiting -= bucket.size();
      bucket.clear();
    }
    return true;
  }

 private:
  static constexpr Cost kRingSize = 128;
  static_assert(kRingSize > kDearestStep);

  std::array<std::vector<Cell>, kRingSize> ring_;
};

}  // namespace wayfield
