// What steps and straight lines cost on a grid, and the heuristics that are built from the cheapest of them.
#pragma once

#include <cmath>
#include <numbers>

#include "algorithms.hpp"
#include "wayfield/base/detail/random.hpp"

namespace wayfield {

/// The strongest one that never overestimates a path of steps.
inline Heuristic automaticHeuristic(const Topology& topology) {
  if (topology.isHex()) return Heuristic::Hex;
  return topology.hasDiagonals() ? Heuristic::Octile : Heuristic::Manhattan;
}

template <class Number>
Number octileDistance(Point gap, Number straight, Number diagonal) {
  return std::max(gap.x, gap.y) * straight + std::min(gap.x, gap.y) * (diagonal - straight);
}

/// Weights and extra costs are floats, so a path that costs exactly a limit on paper may add up to a hair more.
inline Score withRounding(Score limit) {
  return limit + std::min(limit * 0x1p-22, 0.25);
}

class Metric {
 public:
  Metric() = default;
  Metric(const CostMap& map, const GridQuery& query, Successors successors)
      : tenths_(map.diagonal()),
        exact_((query.exact && tenths_ == kUsualDiagonal) || successors == Successors::AnyAngle),
        weighted_(map.hasWeights()),
        straight_(weigh(step(map.cheapest(), false), map.lightestWeight())),
        diagonal_(weigh(step(map.cheapest(), true), map.lightestWeight())),
        perLength_(straight_),
        automatic_(successors == Successors::AnyAngle ? Heuristic::Euclidean : automaticHeuristic(map)) {
    // A diagonal in tenths may be cheaper than its length.
    if (automatic_ == Heuristic::Octile) perLength_ = std::min(perLength_, diagonal_ / std::numbers::sqrt2);
  }

  Score step(const CostMap& map, Step move) const {
    if (move.portal != 0) return move.portal;
    const Score plain = step(map.cost(move.to), isDiagonal(move.direction));
    return weighted_ ? weigh(plain, map.weight(move.to)) : plain;
  }

  /// Weight aside.
  Score step(Cost entered, bool diagonal) const {
    // No branch on `diagonal`, which a processor cannot predict.
    static constexpr std::array kLengths{1.0, kRootTwo};
    return exact_ ? int(entered) * kLengths[size_t(diagonal)] : int(diagonalCost(entered, diagonal ? tenths_ : 10));
  }

  // Over the cheapest terrain and the lightest weight present. `gap` is as Topology::gap() gives it.
  Score straight() const { return straight_; }
  Score diagonal() const { return diagonal_; }
  Score line(Point gap) const {
    const int squared = automatic_ == Heuristic::Hex ? Topology::hexSquaredLength(gap) : squaredLength(gap);
    return inGrains(std::sqrt(double(squared)) * perLength_);
  }
  Score octile(Point gap) const { return octileDistance(gap, straight_, diagonal_); }

  /// The strongest heuristic that never overestimates.
  Heuristic automatic() const { return automatic_; }

  Score estimate(Heuristic heuristic, Point gap) const {
    const bool derived = heuristic == Heuristic::Inconsistent || heuristic == Heuristic::Landmarks;
    switch (derived ? automatic_ : heuristic) {
      case Heuristic::Octile: return octile(gap);
      case Heuristic::Manhattan: return (gap.x + gap.y) * straight_;
      case Heuristic::Euclidean: return line(gap);
      case Heuristic::Chebyshev: return std::max(gap.x, gap.y) * straight_;
      case Heuristic::Hex: return Topology::hexSteps(gap) * straight_;
      default: return 0;
    }
  }

  /// What Heuristic::Inconsistent takes off. It is a few steps at most, or reopening would swamp a large map.
  Score dent(Cell cell) const { return Score(scramble(cell) % 5) * straight_; }

 private:
  static constexpr Score kRootTwo = double(int64_t(std::numbers::sqrt2 / kGrain)) * kGrain;

  /// Rounded to a float as in a field, which makes 10 times a weight of 1.4 exactly 14.
  Score weigh(Score plain, float weight) const { return weighted_ ? Score{float(plain * weight)} : plain; }

  int tenths_ = kUsualDiagonal;
  bool exact_ = false;
  bool weighted_ = false;
  Score straight_ = 0;
  Score diagonal_ = 0;
  double perLength_ = 0;
  Heuristic automatic_ = Heuristic::Octile;
};

}  // namespace wayfield
