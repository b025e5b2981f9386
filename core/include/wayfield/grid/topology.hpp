// Which cells of a map are neighbours, and how far apart any two are. Only fast paths, which declare what they need of
// a map, work this out for themselves.
//
// Hexagons are stored in columns and rows as squares are, and a Direction is an offset in those. A hexagon has six of
// the eight: the four straight ones, and the two diagonals on the side towards which its line stands out.
#pragma once

#include <bit>
#include <numbers>
#include <optional>
#include <utility>

#include "wayfield/grid/geometry.hpp"
#include "wayfield/grid/terrain.hpp"

namespace wayfield {

inline constexpr int kMaxSide = 4096;

enum class Moves : uint8_t {
  Four,
  Eight,     ///< A diagonal needs both cells beside it passable.
  EightCut,  ///< Diagonals are always allowed.
  Free,      ///< Fields and ranges measure travel at any angle. Cells connect, and searches step, as under Eight.
  HexOddR,   ///< Hexagons with pointed tops. Odd rows are pushed right by half a cell.
  HexEvenR,
  HexOddQ,  ///< Hexagons with flat tops. Odd columns are pushed down by half a cell.
  HexEvenQ,
};

/// From a hexagon's middle to a corner, and between two lines of hexagons, where neighbours' middles are 1 apart.
inline constexpr double kHexRadius = std::numbers::inv_sqrt3;
inline constexpr double kHexPitch = std::numbers::sqrt3 / 2;

struct Rules {
  Moves moves = Moves::Eight;
  bool wrap = false;              ///< Joins both pairs of opposite edges. See Topology::canWrap().
  int diagonal = kUsualDiagonal;  ///< What a diagonal costs, in tenths of a straight step: from 10 to 20.

  friend constexpr bool operator==(Rules, Rules) = default;
};

/// A set of directions has bit `int(direction)` for each.
class Topology {
 public:
  /// Both sides are from 1 to kMaxSide.
  constexpr Topology(int width, int height, Rules rules) : width_(width), height_(height), rules_(rules) {}

  constexpr int width() const { return width_; }
  constexpr int height() const { return height_; }
  constexpr Rules rules() const { return rules_; }
  constexpr Rect bounds() const { return {0, 0, width_, height_}; }
  constexpr bool contains(Point p) const { return bounds().contains(p); }
  constexpr bool onRim(Point p) const { return !bounds().grown(-1).contains(p); }

  /// The point of the map that one beyond an edge stands for: across the seam if the map wraps, else none.
  constexpr std::optional<Point> resolve(Point p) const {
    if (contains(p)) return p;
    return rules_.wrap ? std::optional(wrapped(p)) : std::nullopt;
  }

  /// Whether a point of the map lies in an area that may go on across the seam.
  constexpr bool covers(const Rect& area, Point p) const {
    if (!rules_.wrap) return area.contains(p);
    const Point inside = wrapped(p - Point{area.x, area.y});
    return inside.x < area.width && inside.y < area.height;
  }

  // Hexagons. A line is a row, or a column if their tops are flat.

  constexpr bool isHex() const { return rules_.moves >= Moves::HexOddR; }
  constexpr bool hasFlatTops() const { return rules_.moves >= Moves::HexOddQ; }
  constexpr bool isPushed(Point at) const { return isHex() && ((byLines(at).y + evenLinesPushed()) & 1) != 0; }
  /// Hexagons meet across the seam only if the number of lines is even.
  constexpr bool canWrap() const { return !isHex() || byLines(Point{width_, height_}).y % 2 == 0; }

  /// Axial coordinates {q, r}, in which a step adds the same to every cell. Squares keep their own.
  constexpr Point toAxial(Point at) const { return at - shear(at); }
  constexpr Point fromAxial(Point axial) const { return axial + shear(axial); }

  // Neighbours.

  /// The set in which the rules allow steps from a cell on open ground.
  constexpr uint8_t directionsAt(Point at) const {
    if (!isHex()) return hasDiagonals() ? kAllDirections : kStraightDirections;
    const Direction side = hasFlatTops() ? Direction::S : Direction::E;
    return kStraightDirections | std::rotl(uint8_t{0b101}, int(isPushed(at) ? side : opposite(side)) - 1);
  }
  /// Whether squares can be left by their corners.
  constexpr bool hasDiagonals() const { return rules_.moves != Moves::Four && !isHex(); }
  /// What a step that changes both column and row costs, in tenths of a straight one.
  constexpr int diagonal() const { return isHex() ? 10 : rules_.diagonal; }
  constexpr bool cutsCorners() const { return rules_.moves == Moves::EightCut; }
  constexpr bool movesFreely() const { return rules_.moves == Moves::Free; }
  /// Whether a step also needs the cells in the directions on either side of it to be passable.
  constexpr bool needsSides(Direction direction) const { return isDiagonal(direction) && !cutsCorners() && !isHex(); }
  constexpr std::optional<Point> beside(Point at, Direction direction) const {
    return resolve(at + offsetOf(direction));
  }

  /// The set of directions in which a cell touches one that passes `test(Point)`, if only at a corner.
  template <class Test>
  constexpr uint8_t neighboursWhere(Point at, Test test) const {
    unsigned found = 0;
    for (int way = 0; way < kDirectionCount; ++way) {
      const std::optional<Point> next = beside(at, Direction(way));
      found |= unsigned(next && test(*next)) << way;
    }
    return uint8_t(isHex() ? found & directionsAt(at) : found);
  }

  /// The steps that the rules allow, given those of directionsAt() that lead to passable cells. A loop over a row of
  /// these vectorises.
  constexpr uint8_t legalAmong(uint8_t open) const {
    const auto straight = uint8_t(open & kStraightDirections);
    const auto flanked = uint8_t(std::rotl(straight, 1) & std::rotr(straight, 1));
    const uint8_t always = needsSides(Direction::NW) ? kStraightDirections : kAllDirections;
    return uint8_t(open & (always | flanked));
  }

  /// How far a mover turns that enters a cell by one step and leaves it by another: in 45 degrees, or 60 on hexagons.
  constexpr int turnsBetween(Point at, Direction before, Direction after) const {
    const unsigned ways = isHex() ? directionsAt(at) : kAllDirections;
    const auto rank = [ways](Direction way) { return std::popcount(ways & ((1U << int(way)) - 1)); };
    return distance(distance(rank(opposite(before)), rank(after)), std::popcount(ways) / 2);
  }

  // Distances. They go the short way round if the map wraps.

  /// A hexagon's doubled coordinates: half cells along its line, and then the line. Squares keep their own.
  constexpr Point doubled(Point at) const {
    return isHex() ? Point{2 * byLines(at).x + int(isPushed(at)), byLines(at).y} : at;
  }
  /// What going once round the map adds to those.
  constexpr Point period() const { return doubled({width_, height_}) - Point{int(isPushed({width_, height_})), 0}; }

  /// Columns and rows between two points; on hexagons, half cells along the lines and lines across them.
  constexpr Point gap(Point a, Point b) const {
    const Point apart = doubled(a) - doubled(b);
    const Point direct{distance(apart.x, 0), distance(apart.y, 0)};
    if (!rules_.wrap) return direct;
    return {std::min(direct.x, period().x - direct.x), std::min(direct.y, period().y - direct.y)};
  }
  static constexpr int hexSteps(Point gap) { return std::max(gap.y, (gap.x + gap.y) / 2); }
  static constexpr int hexSquaredLength(Point gap) { return (gap.x * gap.x + 3 * gap.y * gap.y) / 4; }

  /// The fewest steps between two cells on open ground.
  constexpr int stepsBetween(Point a, Point b) const {
    const Point apart = gap(a, b);
    return isHex() ? hexSteps(apart) : hasDiagonals() ? std::max(apart.x, apart.y) : apart.x + apart.y;
  }
  /// Of the straight line between the middles of two cells.
  constexpr int squaredDistance(Point a, Point b) const {
    return isHex() ? hexSquaredLength(gap(a, b)) : squaredLength(gap(a, b));
  }

  // The plane, in which the middles of cells that share a side are 1 apart. The map's top left is at 0, 0.

  /// Between one column and the next, and between one row and the next.
  constexpr Vec2 pitch() const { return byLines(Vec2{1, isHex() ? float(kHexPitch) : 1}); }
  /// The size of the rectangle that holds every cell.
  constexpr Vec2 extent() const {
    const Point size = byLines(Point{width_, height_});
    if (!isHex()) return {float(size.x), float(size.y)};
    return byLines(Vec2{float(size.x) + 0.5F, float((size.y - 1) * kHexPitch + 2 * kHexRadius)});
  }
  constexpr Vec2 centre(Point cell) const {
    if (!isHex()) return middleOf(cell);
    const Point at = doubled(cell);
    return byLines(Vec2{float(at.x + 1) / 2, float(at.y * kHexPitch + kHexRadius)});
  }
  /// From a cell's middle to that of its neighbour.
  constexpr Vec2 stepVector(Point from, Direction direction) const {
    if (!isHex()) return vectorOf(direction);
    const Point step = doubled(from + offsetOf(direction)) - doubled(from);
    return byLines(Vec2{float(step.x) / 2, float(step.y * kHexPitch)});
  }
  /// The cell that holds a point, which may be beyond an edge. The point is within a billion cells of the map.
  Point cellAt(Vec2 point) const {
    if (!isHex()) return {int(std::floor(point.x)), int(std::floor(point.y))};
    const Vec2 at = byLines(point);
    // The nearer of the nearest middles in the line before the point and in the line after it.
    const auto nearestIn = [&](int line) {
      const double along = at.x - (isPushed({line, line}) ? 0.5 : 0);
      const double aside = along - std::floor(along) - 0.5;
      const double across = at.y - kHexRadius - line * kHexPitch;
      return std::pair(aside * aside + across * across, Point{int(std::floor(along)), line});
    };
    const int line = int(std::floor((at.y - kHexRadius) / kHexPitch));
    const auto before = nearestIn(line);
    const auto after = nearestIn(line + 1);
    return byLines(before.first < after.first ? before.second : after.second);
  }

 protected:
  constexpr Point wrapped(Point p) const {
    return {(p.x % width_ + width_) % width_, (p.y % height_ + height_) % height_};
  }

 private:
  static constexpr int distance(int a, int b) { return std::max(a - b, b - a); }
  constexpr int evenLinesPushed() const {
    return int(rules_.moves == Moves::HexEvenR || rules_.moves == Moves::HexEvenQ);
  }

  /// Swaps x and y if lines are columns, so that x runs along a line. It is its own inverse.
  template <class Pair>
  constexpr Pair byLines(Pair pair) const {
    return hasFlatTops() ? Pair{pair.y, pair.x} : pair;
  }
  constexpr Point shear(Point at) const {
    return isHex() ? byLines(Point{(byLines(at).y + evenLinesPushed()) >> 1, 0}) : Point{};
  }

  int width_;
  int height_;
  Rules rules_;
};

}  // namespace wayfield
