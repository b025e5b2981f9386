// Fields as A*'s heuristic. For a landmark L, cost(n to L) - cost(goal to L) and cost(L to goal) - cost(L to n) are
// both lower bounds on the cost from n to the goal. They know of walls and roads, which a distance does not.
#pragma once

#include "wayfield/grid/cost_map.hpp"
#include "wayfield/search/detail/score.hpp"

namespace wayfield {

inline constexpr size_t kDefaultLandmarks = 8;
inline constexpr size_t kMaxLandmarks = 16;

class Landmarks {
 public:
  /// Eight bounds at once. Costs stop at 65,535, which keeps the bounds consistent but weakens them on vast maps.
  using Lanes = uint16_t __attribute__((vector_size(16)));
  /// The ends of a search. A cell's bound is how far one of its lanes lies above `high` or below `low`.
  struct Target {
    std::array<Lanes, 2 * kMaxLandmarks / 8> low;
    std::array<Lanes, 2 * kMaxLandmarks / 8> high;
  };

  /// Whether every way costs what the way back does, so that a landmark needs one field and not two.
  static bool isSymmetric(const CostMap& map) { return map.uniform() && !map.isDirected(); }

  /// Builds the fields of `count` cells, up to kMaxLandmarks, each the farthest from those before. A field takes 2
  /// bytes a cell.
  void build(const CostMap& map, size_t count = kDefaultLandmarks);

  /// The same in steps. The first landmark is the farthest from `origin`, which is passable. Those that have been added
  /// can be used, and the map may change meanwhile.
  void begin(const CostMap& map, size_t count, Point origin);
  void addOne();
  bool isComplete() const { return points_.size() == count_; }

  /// As build() with the default count, unless that would give what it holds already.
  void refresh(const CostMap& map);

  std::span<const Point> points() const { return points_; }
  /// In tenths. It is 1 on a map without weights.
  Score unit() const { return unit_; }
  /// Whether the bounds hold for `map` inside `area`: nothing there is cheaper or freer than when they were built.
  bool holdFor(const CostMap& map, const Rect& area) const;

  /// For the nearest of `cells`: as goals, or as starts if `backward`.
  Target target(std::span<const Cell> cells, bool backward = false) const;

  /// A consistent lower bound on the cost between a cell and the target, in units.
  Cost bound(Cell cell, const Target& target) const {
    Lanes best{};
    for (size_t i = 0; i < vectors_; ++i) {
      const Lanes here = lanes_[cell * vectors_ + i];
      best = higher(best, higher(excess(here, target.high[i]), excess(target.low[i], here)));
    }
    best = higher(best, __builtin_shufflevector(best, best, 4, 5, 6, 7, 0, 1, 2, 3));
    best = higher(best, __builtin_shufflevector(best, best, 2, 3, 0, 1, 6, 7, 4, 5));
    return std::max<uint16_t>(best[0], best[1]);
  }

 private:
  static Lanes higher(Lanes a, Lanes b) { return a > b ? a : b; }
  static Lanes excess(Lanes a, Lanes b) { return higher(a, b) - b; }

  /// Each cell's cost to `source`, or from it, in units.
  std::vector<Cost> measure(Cell source, bool outward) const;

  std::optional<CostMap> builtFor_;
  size_t count_ = 0;
  std::vector<Point> points_;
  std::vector<Cost> nearest_;  ///< By cell, until they are complete: the cost to the nearest.
  Score unit_ = 1;
  size_t fields_ = 1;   ///< For each landmark.
  size_t vectors_ = 0;  ///< For each cell.
  /// For each cell and landmark, the cost to it; and with two fields, then the cost from it.
  std::vector<Lanes> lanes_;
};

}  // namespace wayfield
