// A k-d tree of points, so that the distance to the nearest goal does not take a look at every goal.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "wayfield/grid/lattice.hpp"

namespace wayfield {

class PointTree {
 public:
  void assign(const Topology& map, std::span<const Point> points) {
    points_.assign(points.begin(), points.end());
    boxes_.clear();
    if (points_.size() <= kLeafSize) return;
    for (Point& point : points_) point = map.doubled(point);
    slants_ = !map.isHex();
    build(0, points_);
  }

  /// The lowest `measure(Point gap)` from `from` to any of the points, the short way round if the map wraps. The
  /// measure is a norm, or its square, that grows with each side of a gap, and on squares treats them alike.
  template <class Measure>
  double nearest(const Lattice& lattice, Point from, Measure measure) const {
    double best = std::numeric_limits<double>::infinity();
    if (boxes_.empty()) {
      for (const Point point : points_) best = std::min<double>(best, measure(lattice.gap(from, point)));
      return best;
    }
    from = lattice.doubled(from);
    search(0, points_, from, measure, best);
    if (!lattice.rules().wrap) return best;
    for (const Point side : kOffsets) {
      const Point image = from + Point{side.x * lattice.period().x, side.y * lattice.period().y};
      if (measure(boxes_[0].leastGap(image, slants_)) < best) search(0, points_, image, measure, best);
    }
    return best;
  }

  /// Of the straight line to the nearest.
  double squaredDistance(const Lattice& lattice, Point from) const {
    return nearest(lattice, from, lattice.isHex() ? Topology::hexSquaredLength : squaredLength);
  }

 private:
  static constexpr size_t kLeafSize = 8;

  /// Bounds along the axes and along the diagonals. Without the second, a diagonal row of goals is searched in full.
  struct Box {
    Rect upright;
    Rect slanted;

    static Point slant(Point at) { return {at.x + at.y, at.x - at.y}; }
    static Point gapTo(const Rect& area, Point at) {
      return {std::max({area.x - at.x, at.x + 1 - area.right(), 0}),
              std::max({area.y - at.y, at.y + 1 - area.bottom(), 0})};
    }

    /// No point in the box has a gap that measures less.
    Point leastGap(Point at, bool slants) const {
      const Point gap = gapTo(upright, at);
      if (!slants) return gap;
      const Point diagonal = gapTo(slanted, slant(at));
      const int sum = std::max({diagonal.x, diagonal.y, gap.x + gap.y});
      const int longer = std::max({gap.x, gap.y, (sum + 1) / 2});
      return {longer, sum - longer};
    }
  };

  void build(size_t node, std::span<Point> points) {  // NOLINT(misc-no-recursion)
    Box box;
    for (const Point point : points) {
      box = {hull(box.upright, cellBounds(point)), hull(box.slanted, cellBounds(Box::slant(point)))};
    }
    boxes_.resize(std::max(boxes_.size(), node + 1));
    boxes_[node] = box;
    if (points.size() <= kLeafSize) return;
    const size_t half = points.size() / 2;
    const auto axis = box.upright.width > box.upright.height ? &Point::x : &Point::y;
    std::nth_element(points.begin(), points.begin() + ptrdiff_t(half), points.end(),
                     [axis](Point a, Point b) { return a.*axis < b.*axis; });
    build(2 * node + 1, points.first(half));
    build(2 * node + 2, points.subspan(half));
  }

  template <class Measure>
  // NOLINTNEXTLINE(misc-no-recursion)
  void search(size_t node, std::span<const Point> points, Point from, Measure measure, double& best) const {
    if (points.size() <= kLeafSize) {
      for (const Point point : points) best = std::min<double>(best, measure(Box::gapTo(cellBounds(point), from)));
      return;
    }
    const std::array halves{points.first(points.size() / 2), points.subspan(points.size() / 2)};
    const std::array bounds{measure(boxes_[2 * node + 1].leastGap(from, slants_)),
                            measure(boxes_[2 * node + 2].leastGap(from, slants_))};
    const size_t nearer = bounds[1] < bounds[0] ? 1 : 0;
    for (const size_t side : {nearer, 1 - nearer}) {
      if (bounds[side] < best) search(2 * node + 1 + side, halves[side], from, measure, best);
    }
  }

  bool slants_ = true;
  std::vector<Point> points_;  ///< Each node holds a range, which its children halve. With boxes, they are doubled.
  std::vector<Box> boxes_;     ///< The children of node n are 2n + 1 and 2n + 2. Empty if one leaf holds all points.
};

}  // namespace wayfield
