#include "wayfield/search/smooth.hpp"

#include <cmath>

namespace wayfield {
namespace {

/// Sums of square roots that are equal on paper differ by less than this share.
constexpr double kRounding = 1e-12;
/// Each pass looks further ahead than the last. Later ones gain next to nothing.
constexpr int kPasses = 3;

struct Surface {
  const CostMap& map;
  std::span<const float> extra;
  Point start;

  /// A path may leave a cell that it could not have entered.
  double extraAt(Cell cell) const {
    return extra.empty() || (std::isinf(extra[cell]) && cell == map.cell(start)) ? 0 : extra[cell];
  }
  /// Of one cell's length of the way.
  double costAt(Cell cell) const { return float(map.cost(cell)) * map.weight(cell) + extraAt(cell); }
};

/// Four times the dot product of two vectors in doubled coordinates.
int hexDot(Point a, Point b) {
  return a.x * b.x + 3 * a.y * b.y;
}

/// As lineCost(). The line may touch a corner. Along a side, both hexagons must be open, and the dearer counts.
std::optional<double> hexLineCost(const Surface& surface, Point from, Point to) {
  const CostMap& map = surface.map;
  const Point span = map.doubled(to) - map.doubled(from);
  double weighted = 0;
  double time = 0;  // From 0 to 1. Each is a ratio of small whole numbers, so those that are equal compare equal.
  for (Point at = from, beside = from; time < 1;) {
    if (!map.passable(at) || !map.passable(beside)) return std::nullopt;
    const double cost = std::max(surface.costAt(map.cell(at)), surface.costAt(map.cell(beside)));
    // The line leaves by the side that it meets first, and at a corner by the one that faces it more.
    const Point here = at;
    std::pair<double, int> exit{1, 0};
    for (unsigned left = map.directionsAt(here); left != 0; left &= left - 1) {
      const Point next = here + offsetOf(Direction(std::countr_zero(left)));
      const Point normal = map.doubled(next) - map.doubled(here);
      const int facing = hexDot(span, normal);
      if (facing <= 0) continue;
      const std::pair side{double(2 + hexDot(map.doubled(here) - map.doubled(from), normal)) / facing, -facing};
      if (side < exit) at = next;
      if (side <= exit) beside = next;
      exit = std::min(exit, side);
    }
    weighted += (exit.first - time) * cost;
    time = exit.first;
  }
  if (std::isinf(weighted)) return std::nullopt;
  return weighted * std::sqrt(Topology::hexSquaredLength(span));
}

/// The cost of the straight line between two positions, if it is legal. It may touch the corner of an obstacle only
/// where the move rule lets a step do so.
std::optional<double> lineCost(const Surface& surface, Point from, Point to) {
  const CostMap& map = surface.map;
  const Point span = to - from;
  if (span == Point{}) return 0;
  if (map.isHex()) return hexLineCost(surface, from, to);
  const Direction heading = directionOf(span);
  const Point sign = offsetOf(heading);
  const int64_t columns = std::abs(span.x);
  const int64_t rows = std::abs(span.y);
  const auto isOpen = [&](Point at) { return map.passable(map.cell(at)); };

  // Time runs from 0 to `end`, and the line crosses into a new column or row at whole times.
  const int64_t perColumn = 2 * std::max<int64_t>(rows, 1);
  const int64_t perRow = 2 * std::max<int64_t>(columns, 1);
  const int64_t end = perColumn * perRow / 2;
  int64_t nextColumn = columns > 0 ? perColumn / 2 : end;
  int64_t nextRow = rows > 0 ? perRow / 2 : end;
  double weighted = 0;
  Point at = from;
  for (int64_t time = 0; time < end;) {
    const Cell cell = map.cell(at);
    if (!map.passable(cell) || (map.hasArrows() && (map.barred()[cell] >> int(heading) & 1) != 0)) return std::nullopt;
    const int64_t next = std::min({nextColumn, nextRow, end});
    weighted += double(next - time) * surface.costAt(cell);
    time = next;
    const Point step{time == nextColumn ? sign.x : 0, time == nextRow ? sign.y : 0};
    const bool needsSides = time < end && step.x != 0 && step.y != 0 && !map.cutsCorners();
    if (needsSides && !(isOpen(at + Point{step.x, 0}) && isOpen(at + Point{0, step.y}))) return std::nullopt;
    nextColumn += step.x != 0 ? perColumn : 0;
    nextRow += step.y != 0 ? perRow : 0;
    at = at + step;
  }
  if (std::isinf(weighted)) return std::nullopt;
  return weighted / double(end) * std::sqrt(squaredLength(span));
}

struct Corner {
  Point at;
  double cost = 0;  ///< Of the leg that ends here.
  bool jump = false;
};

/// The cheapest leg that joins two points of a path.
std::optional<Corner> legBetween(const Surface& surface, Point from, Point to) {
  const CostMap& map = surface.map;
  std::optional<Corner> best;
  map.forEachMove(map.cell(from), [&](Step step) {
    if (step.to != map.cell(to) || std::isinf(surface.extraAt(step.to))) return;
    const double length = map.isHex() ? 1 : std::sqrt(squaredLength(offsetOf(step.direction)));
    const double cost = step.portal != 0 ? step.portal + surface.extraAt(step.to)
                                         : length * (surface.costAt(map.cell(from)) + surface.costAt(step.to)) / 2;
    const bool jump = step.portal != 0 || from + offsetOf(step.direction) != to;
    if (!best || std::pair(cost, jump) < std::pair(best->cost, best->jump)) best = Corner{to, cost, jump};
  });
  if (best) return best;
  const std::optional<double> line = lineCost(surface, from, to);
  return line ? std::optional(Corner{to, *line}) : std::nullopt;
}

/// Drops each corner that a straight line can pass by at no more cost. Returns whether there was one.
bool dropCorners(const Surface& surface, std::vector<Corner>& corners) {
  std::vector<Corner> kept;
  for (const Corner& next : corners) {
    const bool mayDrop = kept.size() >= 2 && !kept.back().jump && !next.jump;
    const std::optional<double> direct = mayDrop ? lineCost(surface, kept[kept.size() - 2].at, next.at) : std::nullopt;
    if (direct && *direct <= (kept.back().cost + next.cost) * (1 + kRounding)) {
      kept.back() = {next.at, *direct};
    } else {
      kept.push_back(next);
    }
  }
  corners.swap(kept);
  return corners.size() < kept.size();
}

}  // namespace

Result<SmoothPath> smoothPath(const CostMap& map, std::span<const Point> path, std::span<const float> extra) {
  const Surface surface{map, extra, path.empty() ? Point{} : path.front()};
  SmoothPath smooth;
  std::vector<Corner> corners;
  for (size_t i = 0; i < path.size(); ++i) {
    const auto fault = [&](const char* cause) {
      return Error{"Point " + std::to_string(i) + " of the path, at " + std::to_string(path[i].x) + ", " +
                   std::to_string(path[i].y) + ", " + cause};
    };
    if (!map.passable(path[i])) return fault("is not a place where the unit can stand.");
    const std::optional<Corner> leg = i == 0 ? Corner{path[0]} : legBetween(surface, path[i - 1], path[i]);
    if (!leg) return fault("cannot be reached in a straight line from the point before.");
    corners.push_back(*leg);
    smooth.costBefore += leg->cost;
  }

  for (int pass = 0; pass < kPasses && dropCorners(surface, corners);) ++pass;
  for (const Corner& corner : corners) {
    if (corner.jump) smooth.jumps.push_back(uint32_t(smooth.corners.size()));
    smooth.corners.push_back(corner.at);
    smooth.cost += corner.cost;
  }
  smooth.cost = std::min(smooth.cost, smooth.costBefore);
  return smooth;
}

}  // namespace wayfield
