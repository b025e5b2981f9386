// The kernel for mazes: breadth first, and a cell goes round again if a cheaper way to it turns up.
//
// With few loops in the map that is rare, so sorting by cost would be wasted. What is left needs no branches.
#pragma once

#include "dial_kernel.hpp"

namespace wayfield {

class MazeKernel {
 public:
  /// Whether it beats the tiles. With mixed costs any loop is too many, even that of a corner which may be cut.
  static bool suits(const CostMap& map) {
    const bool cutsPay = diagonalCost(map.dearest()) <= map.dearest() + map.cheapest();
    if (!cutsPay && map.rules().moves == Moves::EightCut) return false;
    return map.branching() < (map.uniform() ? 2.07 : 2.002);
  }

  /// As DialKernel::run(), to which it leaves a map with too many loops.
  template <class Value>
  bool run(const CostMap& map, std::span<Seed> seeds, Cost cap, std::span<Value> values, DialKernel& dial) {
    using Code = FieldCode<Value>;
    clearField(map, values);
    wave_.resize(std::max(wave_.size(), seeds.size()));
    size_t count = 0;
    for (const Seed& seed : seeds) {
      values[seed.cell] = std::max(values[seed.cell], Code::encode(seed.cost));
      wave_[count++] = seed.cell;
    }

    beyondRange_.clear();
    for (size_t visits = 0; count > 0; wave_.swap(next_)) {
      visits += count;
      if (visits > map.size()) return dial.run(map, seeds, cap, values);
      next_.resize(std::max(next_.size(), count * kDirectionCount));
      count =
          map.rules().moves == Moves::Four ? advance<2>(map, count, cap, values) : advance<1>(map, count, cap, values);
    }
    return std::none_of(beyondRange_.begin(), beyondRange_.end(),
                        [&](Cell cell) { return Code::decode(values[cell]) > Code::kRange; });
  }

 private:
  /// Takes `count` cells from wave_, and returns how many it has put in next_. It tries every `kEvery`th direction.
  template <size_t kEvery, class Value>
  size_t advance(const CostMap& map, size_t count, Cost cap, std::span<Value> values) {
    using Code = FieldCode<Value>;
    const auto width = Cell(map.width());
    Cell* tail = next_.data();
    const auto offer = [&](Cell cell, uint32_t value) {
      const uint32_t old = values[cell];
      values[cell] = Value(std::max(old, value));
      *tail = cell;
      tail += size_t(value > old);
    };

    for (const Cell cell : std::span(wave_).first(count)) {
      const Cost cost = Code::kAtSeed - values[cell];
      if (cost > Code::kRange) {
        beyondRange_.push_back(cell);
        continue;
      }
      const auto worth = [&](Cost step) { return cost + step <= cap ? Code::kAtSeed - cost - step : 0; };
      const uint32_t straight = worth(map.cost(cell));
      const uint32_t diagonal = worth(diagonalCost(map.cost(cell)));
      if (map.onRim(map.point(cell))) {
        map.forEachStep(cell, [&](Direction way, Cell next) { offer(next, isDiagonal(way) ? diagonal : straight); });
        continue;
      }
      const unsigned steps = map.steps(cell);
#pragma GCC unroll 8
      for (size_t i = kEvery - 1; i < kDirectionCount; i += kEvery) {
        const uint32_t legal = 0 - (steps >> i & 1);
        offer(cell + Cell(kOffsets[i].y) * width + Cell(kOffsets[i].x), (i % 2 == 0 ? diagonal : straight) & legal);
      }
    }
    return size_t(tail - next_.data());
  }

  std::vector<Cell> wave_;
  std::vector<Cell> next_;
  std::vector<Cell> beyondRange_;  ///< Cells that were too far for `Value` when their turn came.
};

}  // namespace wayfield
