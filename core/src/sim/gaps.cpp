#include "gaps.hpp"

namespace wayfield {
namespace {

/// The fewest obstacles that make a wall, when they touch each other.
constexpr size_t kShortestWall = 12;

bool isClear(const CostMap& map, Point at) {
  const std::optional<Cell> cell = map.find(at);
  return cell && map.passable(*cell);
}

// Lines are followed in axial coordinates, where each has one direction all along. Hexagons have none from NW to SE.

bool isLine(const Topology& map, Direction way) {
  return !map.isHex() || (way != Direction::NW && way != Direction::SE);
}

/// How many passable cells follow `from` in a line, up to `most`.
int clearRun(const CostMap& map, Point from, Direction way, int most) {
  int run = 0;
  for (Point at = from + offsetOf(way); run < most && isClear(map, map.fromAxial(at)); at = at + offsetOf(way)) ++run;
  return run;
}

/// What lies beyond the map's edge counts as wall.
bool isPartOfWall(const CostMap& map, Point obstacle) {
  std::vector<Point> found{obstacle};
  for (size_t next = 0; next < found.size() && found.size() < kShortestWall; ++next) {
    for (int way = 0; way < kDirectionCount; ++way) {
      const Point at = found[next] + offsetOf(Direction(way));
      const bool touches = isLine(map, Direction(way)) && !isClear(map, map.fromAxial(at));
      if (touches && std::find(found.begin(), found.end(), at) == found.end()) found.push_back(at);
    }
  }
  return found.size() >= kShortestWall;
}

std::optional<int> gapWidthAcross(const CostMap& map, Point at, Direction across) {
  const int ahead = clearRun(map, at, across, kWidestGap);
  const int behind = clearRun(map, at, opposite(across), kWidestGap - ahead);
  const int width = ahead + behind + 1;
  if (width > kWidestGap) return std::nullopt;

  // A line across a room's corner is short too, but the room ends just behind it.
  const int length = width / 2 + 1;
  const auto isOpen = [&](int eighths) {
    const Direction way = turned(across, eighths);
    return isLine(map, way) && clearRun(map, at, way, length) == length;
  };
  // No line of hexagons is at right angles to another, so either of those that cross it will do.
  const auto goesOn = [&](int side) { return isOpen(2 * side) || (map.isHex() && (isOpen(side) || isOpen(3 * side))); };
  const Point step = offsetOf(across);
  const auto endAfter = [&](int steps) { return at + Point{step.x * steps, step.y * steps}; };
  const std::array ends{endAfter(ahead + 1), endAfter(-behind - 1)};
  // A slanting line to the map's edge may only be cutting off a corner of open ground. Most lines of hexagons slant.
  const auto onMap = std::ranges::count_if(ends, [&](Point end) { return map.find(map.fromAxial(end)).has_value(); });
  if (map.isHex() ? onMap == 0 : isDiagonal(across) && onMap < 2) return std::nullopt;
  const bool isGap = goesOn(1) && goesOn(-1) && isPartOfWall(map, ends[0]) && isPartOfWall(map, ends[1]);
  return isGap ? std::optional(width) : std::nullopt;
}

}  // namespace

std::optional<int> gapWidthAt(const CostMap& map, Point at) {
  std::optional<int> narrowest;
  for (const Direction across : {Direction::N, Direction::NE, Direction::E, Direction::SE}) {
    const std::optional<int> width = isLine(map, across) ? gapWidthAcross(map, map.toAxial(at), across) : std::nullopt;
    if (width && (!narrowest || *width < *narrowest)) narrowest = width;
  }
  return narrowest;
}

int clearanceAt(const CostMap& map, Point at, int most) {
  Rect square;
  const auto growsTowards = [&](Point corner) {
    const Rect grown{square.x + corner.x, square.y + corner.y, square.width + 1, square.height + 1};
    bool clear = true;
    forEachPoint(grown, [&](Point cell) { clear = clear && (square.contains(cell) || isClear(map, cell)); });
    if (clear) square = grown;
    return clear;
  };
  // Each corner leads in turn, since a square that has grown into a doorway is stuck there.
  std::array<Point, 4> corners{{{0, 0}, {-1, -1}, {-1, 0}, {0, -1}}};
  int largest = 1;
  for (size_t turn = 0; turn < corners.size() && largest < most; ++turn) {
    square = cellBounds(at);
    while (square.width < most && std::any_of(corners.begin(), corners.end(), growsTowards)) continue;
    largest = std::max(largest, square.width);
    std::rotate(corners.begin(), corners.begin() + 1, corners.end());
  }
  return largest;
}

}  // namespace wayfield
