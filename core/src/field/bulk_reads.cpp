#include "wayfield/field/bulk_reads.hpp"

#include <cmath>

#include "best_steps.hpp"
#include "free_steering.hpp"
#include "hex_steering.hpp"

namespace wayfield {
namespace {

// An agent moves less than half a cell at a time. So it is only ever sent where every cell that it could land in is
// legal to enter and no farther from the goal, and it can neither enter an obstacle nor go round in a loop.

constexpr float kRootHalf = 0.70710678F;
/// Where steps may be diagonal, an agent on a straight course aims this many cells ahead. It drifts to the middle of
/// its row by 11 degrees at most.
constexpr float kLookAhead = 3;

/// From a place within a cell, to the point that is `reach` steps from its middle.
Vec2 towards(Vec2 within, Direction way, float reach) {
  const Point offset = offsetOf(way);
  return {0.5F + float(offset.x) * reach - within.x, 0.5F + float(offset.y) * reach - within.y};
}

bool has(unsigned directions, Direction way) {
  return (directions >> int(way) & 1) != 0;
}

/// From inside an obstacle, to the nearest passable neighbour; of equally near ones, to that nearest a goal.
Vec2 wayOut(const FieldView& view, Point at, Vec2 within) {
  const auto gap = [](float place, int offset) { return offset == 0 ? 0 : offset < 0 ? place : 1 - place; };
  std::optional<std::pair<float, double>> nearest;
  Vec2 out;
  for (const Point offset : kOffsets) {
    const std::optional<Cell> beside = view.map->find(at + offset);
    if (!beside || !view.map->passable(*beside)) continue;
    const Vec2 to{gap(within.x, offset.x), gap(within.y, offset.y)};
    // A diagonal neighbour comes last, since the way to it is through another obstacle.
    const std::pair rank{to.x + to.y + float(squaredLength(offset)), view.distance(*beside)};
    if (nearest && !(rank < *nearest)) continue;
    nearest = rank;
    out = normalised({float(offset.x), float(offset.y)});
  }
  return out;
}

/// Whether a diagonal step can also be made by way of the straight neighbour that is `turn` eighths from it.
bool hasSideRoute(const FieldView& view, Cell cell, Direction diagonal, int turn) {
  const CostMap& map = *view.map;
  const Direction side = turned(diagonal, turn);
  if (!map.canStep(cell, side)) return false;
  const Cell beside = map.neighbour(cell, side);
  if (!map.canStep(beside, turned(diagonal, -turn))) return false;
  // Only with fractions can it be forbidden, or be the farther of the two by rounding.
  return !view.field->hasFractions() ||
         (fullCost(map, view.extra, {side, beside}) < kNoDistance && view.distance(beside) <= view.distance(cell));
}

/// Halfway between a diagonal step and the straight ones beside it that are as good. Mixing them is what takes an
/// agent straight to its goal, and not along one leg and then the other.
Vec2 blend(Direction diagonal, unsigned best) {
  const Point slant = offsetOf(diagonal);
  Vec2 sum{float(slant.x) * kRootHalf, float(slant.y) * kRootHalf};
  for (const int turn : {-1, 1}) {
    const Point straight = has(best, turned(diagonal, turn)) ? offsetOf(turned(diagonal, turn)) : Point{};
    sum = {sum.x + float(straight.x), sum.y + float(straight.y)};
  }
  return sum;
}

/// Between two corners only a line through the point where they meet is safe, and it must not run along an edge.
Vec2 squeeze(Vec2 within, Direction diagonal) {
  const Vec2 toCorner = towards(within, diagonal, 0.5F);
  const auto [least, most] = std::minmax({std::abs(toCorner.x), std::abs(toCorner.y)});
  if (most == 0) return towards(within, diagonal, 1);
  return 8 * least < most ? towards(within, diagonal, 0) : toCorner;
}

Vec2 wayOn(const FieldView& view, Cell cell, Step next, Vec2 within) {
  const CostMap& map = *view.map;
  if (map.rules().moves == Moves::Four) return towards(within, next.direction, 1);

  const unsigned best = bestSteps(view, cell, next);
  std::optional<Direction> straight;
  for (const Direction way : {Direction::W, Direction::S, Direction::E, Direction::N}) {
    if (has(best, way)) straight = way;
  }
  for (const Direction way : {Direction::NW, Direction::NE, Direction::SE, Direction::SW}) {
    // A side route is never dearer than here. If it is only as cheap, a straight step from there leads on.
    const auto isSafe = [&](int turn) {
      return hasSideRoute(view, cell, way, turn) &&
             (!straight || view.distance(map.neighbour(cell, turned(way, turn))) < view.distance(cell));
    };
    if (has(best, way) && isSafe(-1) && isSafe(1)) return blend(way, best);
  }
  if (straight) return towards(within, *straight, kLookAhead);
  for (const int turn : {-1, 1}) {
    if (hasSideRoute(view, cell, next.direction, turn)) return towards(within, turned(next.direction, turn), 1);
  }
  return squeeze(within, next.direction);
}

/// A position, split so that it is as exact anywhere on the map.
struct Place {
  Point at;
  Vec2 within;
};

std::optional<Place> placeOf(const Lattice& map, Vec2 position) {
  const auto [x, y] = position;
  const bool onMap = x >= 0 && y >= 0 && x < float(map.width()) && y < float(map.height());
  if (!onMap) return std::nullopt;
  return Place{{int(x), int(y)}, {x - float(int(x)), y - float(int(y))}};
}

Vec2 positionOf(Place place) {
  // Any nearer to the far edge, rounding could carry it into the next cell.
  constexpr float kFarthest = 0.999F;
  return {float(place.at.x) + std::min(place.within.x, kFarthest),
          float(place.at.y) + std::min(place.within.y, kFarthest)};
}

Vec2 directionAt(const FieldView& view, Point at, Vec2 within) {
  const CostMap& map = *view.map;
  if (!map.passable(at)) return wayOut(view, at, within);
  if (view.field->isFree()) {
    const FreeHeading heading = freeHeading(view, map.cell(at), within);
    return heading.corner ? normalised(squeeze(within, *heading.corner)) : heading.direction;
  }
  const std::optional<Step> next = view.next(map.cell(at));
  return next && next->portal == 0 ? normalised(wayOn(view, map.cell(at), *next, within)) : Vec2{};
}

/// Follows the directions until they lead into a cheaper cell, adding each point before that. None if they do not.
std::optional<Place> crossCell(const FieldView& view, Place place, std::vector<Vec2>& line) {
  constexpr float kStride = 0.45F;
  constexpr int kMostStrides = 8;
  const CostMap& map = *view.map;
  for (int stride = 0; stride < kMostStrides; ++stride) {
    line.push_back(positionOf(place));
    const Vec2 direction = directionAt(view, place.at, place.within);
    if (direction == Vec2{}) break;
    place.within = place.within + direction * kStride;
    const Point out{int(std::floor(place.within.x)), int(std::floor(place.within.y))};
    if (out == Point{}) continue;
    const Direction way = directionOf(out);
    if (!leadsDownhill(view, map.cell(place.at), way)) break;
    return Place{map.point(map.neighbour(map.cell(place.at), way)), place.within - vectorOf(way)};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Vec2> lineFrom(const FieldView& view, Vec2 from) {
  const CostMap& map = *view.map;
  if (map.isHex()) return hexLineFrom(view, from);
  std::optional<Place> place = placeOf(map, from);
  if (!place || !view.field->reaches(map.cell(place->at))) return {};
  std::vector<Vec2> line;
  while (place) {
    const Point at = place->at;
    place = crossCell(view, *place, line);
    if (place) continue;
    // At a goal or a portal, or where only a step from the cell's middle is safe.
    if (line.back() != middleOf(at)) line.push_back(middleOf(at));
    const std::optional<Step> step = view.next(map.cell(at));
    if (!step) break;
    if (step->portal == 0) line.push_back(middleOf(at) + vectorOf(step->direction) * 0.48F);
    place = Place{map.point(step->to), middleOf({}) - (step->portal == 0 ? vectorOf(step->direction) * 0.48F : Vec2{})};
  }
  return line;
}

void readCosts(const Field& field, std::span<Cost> costs) {
  field.visit([&](auto values) {
    if (const double base = field.base(); base < 0) {
      std::transform(values.begin(), values.end(), costs.begin(),
                     [base](auto value) { return costOf(std::max(distanceOf(value) + base, 0.0)); });
      return;
    }
    std::transform(values.begin(), values.end(), costs.begin(), [](auto value) { return costOf(value); });
  });
}

void readCosts(const Field& field, std::span<float> costs) {
  field.visit([&]<class Value>(std::span<const Value> values) {
    std::transform(values.begin(), values.end(), costs.begin(), [base = field.base()](Value value) {
      return hasRoute(value) ? float(double(FieldCode<Value>::decode(value)) + base) : float(kNoDistance);
    });
  });
}

void readDirections(const FieldView& view, std::span<const float> positions, std::span<float> directions) {
  if (view.map->isHex()) return readHexDirections(view, positions, directions);
  for (size_t i = 0; i + 1 < positions.size(); i += 2) {
    const std::optional<Place> place = placeOf(*view.map, {positions[i], positions[i + 1]});
    const auto [across, down] = place ? directionAt(view, place->at, place->within) : Vec2{};
    directions[i] = across;
    directions[i + 1] = down;
  }
}

}  // namespace wayfield
