// A consistent lower bound on the cost from a search's start to any cell, on any map. GridEstimate is the reference.
#pragma once

#include "fixed_metric.hpp"
#include "kernel.hpp"

namespace wayfield {

class StartEstimate {
 public:
  explicit StartEstimate(const CostMap& map) : map_(map) {}

  void assign(const FixedMetric& metric, const KernelQuery& query);

  /// Whether plain() gives all of it.
  bool isPlain() const { return isFlat_ && landmarks_ == nullptr; }
  /// A function with its own copy of what it needs, which can stay in registers.
  auto plain() const {
    return [start = start_, straight = straight_, diagonal = diagonal_](Point at, Cell /*cell*/) WAYFIELD_INLINED {
      return octileDistance({std::abs(at.x - start.x), std::abs(at.y - start.y)}, straight, diagonal);
    };
  }

  WAYFIELD_INLINED Fixed operator()(Point at, Cell cell) {
    const Fixed least = isFlat_ ? plain()(at, cell) : inFull(at);
    if (landmarks_ == nullptr) return least;
    const Fixed bound = landmarks_->bound(cell, target_);
    const int manhattan = cheapest_ * (std::abs(at.x - start_.x) + std::abs(at.y - start_.y));
    return std::max(least, bound * landmarkUnit_ + std::max<Fixed>(manhattan - bound, 0) * lift_);
  }

 private:
  /// The start or a portal's exit, and the cost of getting there over an empty map that has the same portals.
  struct Origin {
    Point at;
    Fixed cost;
  };
  /// A portal whose exit is not an origin yet.
  struct Waiting {
    Origin exit;
    Point entrance;
    Fixed toll;
  };
  /// A range of `candidates_`: the origins that may be the best for some cell of a square. Empty until it is needed.
  struct Block {
    uint32_t first = 0;
    uint32_t end = 0;
  };
  static constexpr int kBlockSide = 16;

  Fixed distance(Point a, Point b) const;
  /// With hexagons, wrap or portals.
  Fixed inFull(Point at);
  void fillBlock(size_t block, Point middle);
  /// One turn of Dijkstra's algorithm over the portals, which is run only as far as the search gets.
  void addOrigin(const Origin& origin);

  const CostMap& map_;
  Point start_;
  Fixed straight_ = 0;
  Fixed diagonal_ = 0;  ///< Two straight steps, where there are no diagonals.
  bool isFlat_ = true;  ///< Squares, without wrap or portals.

  const Landmarks* landmarks_ = nullptr;
  Fixed landmarkUnit_ = 0;
  /// Landmarks count a diagonal in whole tenths, a little under its exact cost. A way can be shorter than the Manhattan
  /// distance only by taking diagonals, so each tenth by which their bound is below that adds this much.
  Fixed lift_ = 0;
  int cheapest_ = 0;
  Landmarks::Target target_{};

  std::vector<Origin> origins_;
  std::vector<Waiting> waiting_;  ///< The cheapest is last.
  std::vector<Origin> candidates_;
  std::vector<Block> blocks_;
  std::vector<size_t> filledBlocks_;
};

}  // namespace wayfield
