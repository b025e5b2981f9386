// The heuristic of one side of a grid search.
#pragma once

#include "landmarks.hpp"
#include "point_tree.hpp"
#include "portal_bounds.hpp"
#include "wayfield/search/detail/own_heuristic.hpp"

namespace wayfield::detail {

/// What an estimate is made from. Everything that it points to must outlast the search.
struct EstimateSource {
  const CostMap* map = nullptr;
  Metric metric;
  Heuristic heuristic = Heuristic::None;
  const Landmarks* landmarks = nullptr;  ///< Null unless the heuristic uses them.
  const OwnHeuristic* own = nullptr;     ///< Likewise.
};

class GridEstimate {
 public:
  /// The estimate is to the nearest of `targets`, of which there is at least one; or from it, if `backward`.
  void assign(const EstimateSource& source, std::span<const Point> targets, bool backward) {
    source_ = source;
    backward_ = backward;
    const CostMap& map = *source.map;
    only_ = targets.front();
    plain_ = targets.size() == 1 && !map.hasPortals() && source.landmarks == nullptr && source.own == nullptr &&
             source.heuristic != Heuristic::Inconsistent;
    if (plain_ || source.heuristic == Heuristic::None) return;

    if (source.own != nullptr) return points_.assign(targets.begin(), targets.end());
    targets_.assign(map, targets);
    portals_.assign(map, source.metric, source.heuristic, backward, [this](Point at) { return direct(at); });
    if (source.landmarks == nullptr) return;
    cells_.clear();
    for (const Point at : targets) cells_.push_back(map.cell(at));
    landmarkTarget_ = source.landmarks->target(cells_, backward);
  }

  const EstimateSource& source() const { return source_; }

  Score operator()(Cell cell) const {
    const auto& [map, metric, heuristic, landmarks, own] = source_;
    if (plain_) return metric.estimate(heuristic, map->gap(map->point(cell), only_));
    if (own != nullptr) return byOwn(map->point(cell));
    return heuristic == Heuristic::None ? 0 : inFull(cell);
  }

 private:
  Score direct(Point at) const {
    return targets_.nearest(*source_.map, at,
                            [this](Point gap) { return source_.metric.estimate(source_.heuristic, gap); });
  }

  Score byOwn(Point at) const {
    // Beyond any path of weights, and finite, as sums of estimates must be.
    constexpr double kMostSteps = 1e15;
    double lowest = kMostSteps;
    // A formula's dx and dy are columns and rows, on hexagons too.
    const Topology squares(source_.map->width(), source_.map->height(), {.wrap = source_.map->rules().wrap});
    for (const Point target : points_) {
      const double steps =
          source_.own->steps({squares.gap(at, target), backward_ ? target : at, backward_ ? at : target});
      if (!(steps >= 0) && !source_.own->fault) source_.own->fault = {at, steps};
      lowest = std::min(lowest, steps >= 0 ? steps : 0);
    }
    return std::round(lowest * kPlainCost / kGrain) * kGrain;
  }

  Score inFull(Cell cell) const {
    const auto& [map, metric, heuristic, landmarks, own] = source_;
    const Point at = map->point(cell);
    const Score estimate = portals_.lower(*map, metric, heuristic, at, direct(at));
    if (landmarks != nullptr) return std::max(estimate, landmarks->bound(cell, landmarkTarget_) * landmarks->unit());
    return heuristic == Heuristic::Inconsistent ? std::max(estimate - metric.dent(cell), Score{0}) : estimate;
  }

  EstimateSource source_;
  bool backward_ = false;
  bool plain_ = false;  ///< The usual case, a distance to one target, which needs nothing below `only_`.
  Point only_;
  std::vector<Point> points_;
  PointTree targets_;
  PortalBounds portals_;
  std::vector<Cell> cells_;
  Landmarks::Target landmarkTarget_{};
};

}  // namespace wayfield::detail
