// The kernel for mazes: breadth first, and a cell goes round again if a cheaper way to it turns up.
//
// With few loops in the map that is rare, so sorting by cost would be wasted. What is left needs no branches.
#pragma once

#include "dial_kernel.hpp"
#include "effort.hpp"

namespace wayfield {

class MazeKernel {
 public:
  /// Whether a map has so few loops that it beats the tiles. With mixed costs any loop is too many, even that of a
  /// corner which may be cut.
  static bool suits(const CostMap& map) {
    const bool cutsPay = diagonalCost(map.dearest()) <= map.dearest() + map.cheapest();
    if (!cutsPay && map.cutsCorners()) return false;
    if (map.isHex() && !map.uniform()) return false;
    return map.branching() < (map.uniform() ? 2.04 : 2.002);
  }

  /// Seeds are passable and within the cap. The map stays as it is until it is done.
  template <class Value>
  void begin(const CostMap& map, std::span<const Seed> seeds, Cost cap, std::span<Value> values) {
    map_ = &map;
    cap_ = cap;
    visits_ = count_ = 0;
    beyondRange_.clear();
    clearField(map, values);
    wave_.resize(std::max(wave_.size(), seeds.size()));
    for (const Seed& seed : seeds) {
      values[seed.cell] = std::max(values[seed.cell], FieldCode<Value>::encode(seed.cost));
      wave_[count_++] = seed.cell;
    }
  }

  template <class Value>
  KernelOutcome advance(std::span<Value> values, Effort& effort) {
    using Code = FieldCode<Value>;
    const CostMap& map = *map_;
    // A wave this wide has found many ways forward, and those suit the tiles. Later on, changing would not pay.
    const size_t widestWave = std::max<size_t>(64, size_t(map.width() + map.height()) / 4);
    for (; count_ > 0; wave_.swap(next_)) {
      if (effort <= 0) return KernelOutcome::Paused;
      effort -= 2 * kEffortPerCell * Effort(count_);  // Half of a maze is wall.
      visits_ += count_;
      const bool tooWide = count_ > widestWave && visits_ < count_ + map.size() / 8;
      if (tooWide || visits_ > map.size()) return KernelOutcome::NoMaze;
      next_.resize(std::max(next_.size(), count_ * kDirectionCount));
      count_ = map.rules().moves == Moves::Four ? ripple<2>(map, count_, cap_, values)
                                                : ripple<1>(map, count_, cap_, values);
    }
    const auto tooFar = [&](Cell cell) { return Code::decode(values[cell]) > Code::kRange; };
    return std::any_of(beyondRange_.begin(), beyondRange_.end(), tooFar) ? KernelOutcome::TooFar : KernelOutcome::Done;
  }

 private:
  /// Takes `count` cells from wave_, and returns how many it has put in next_. It tries every `kEvery`th direction.
  template <size_t kEvery, class Value>
  size_t ripple(const CostMap& map, size_t count, Cost cap, std::span<Value> values) {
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
      const uint32_t diagonal = worth(map.diagonalCost(map.cost(cell)));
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

  const CostMap* map_ = nullptr;
  Cost cap_ = kNoRoute;
  size_t visits_ = 0;
  size_t count_ = 0;  ///< Of the cells in wave_.
  std::vector<Cell> wave_;
  std::vector<Cell> next_;
  std::vector<Cell> beyondRange_;  ///< Cells that were too far for `Value` when their turn came.
};

}  // namespace wayfield
