#include "hex_steering.hpp"

#include "best_steps.hpp"

namespace wayfield {
namespace {

struct HexPlace {
  Point at;
  Vec2 offset;  ///< From the cell's middle.
};

std::optional<HexPlace> hexPlaceOf(const Topology& map, Vec2 position) {
  const Vec2 extent = map.extent();
  const bool near = position.x > -1 && position.y > -1 && position.x < extent.x + 1 && position.y < extent.y + 1;
  if (!near) return std::nullopt;
  const Point cell = map.cellAt(position);
  const std::optional<Point> at = map.resolve(cell);
  return at ? std::optional(HexPlace{*at, position - map.centre(cell)}) : std::nullopt;
}

/// From inside an obstacle, to the nearest passable neighbour; of equally near ones, to that nearest a goal.
Vec2 hexWayOut(const FieldView& view, HexPlace place) {
  const CostMap& map = *view.map;
  const unsigned open = map.neighboursWhere(place.at, [&](Point next) { return map.passable(next); });
  std::optional<std::pair<float, double>> nearest;
  Vec2 out;
  map.forEachNeighbour(map.cell(place.at), open, [&](Direction way, Cell beside) {
    const Vec2 step = map.stepVector(place.at, way);
    const std::pair rank{-dot(place.offset, step), view.distance(beside)};
    if (nearest && !(rank < *nearest)) return;
    nearest = rank;
    out = step;
  });
  return out;
}

Vec2 hexDirectionAt(const FieldView& view, HexPlace place) {
  // From the far corners, a line to the next cell's very middle would run along the side of a third.
  constexpr float kReach = 0.9F;
  const CostMap& map = *view.map;
  if (!map.passable(place.at)) return hexWayOut(view, place);
  const Cell cell = map.cell(place.at);
  const std::optional<Step> next = view.next(cell);
  if (!next || next->portal != 0) return {};

  const Vec2 ahead = map.stepVector(place.at, next->direction);
  Vec2 aim = ahead * kReach;
  // Between two cheapest steps that are side by side, so as not to go along one leg and then the other.
  for (unsigned left = bestSteps(view, cell, *next); left != 0; left &= left - 1) {
    const auto way = Direction(std::countr_zero(left));
    const Vec2 other = map.stepVector(place.at, way);
    if (way != next->direction && dot(ahead, other) > 0) aim = ahead + other;
  }
  return normalised(aim - place.offset);
}

}  // namespace

void readHexDirections(const FieldView& view, std::span<const float> positions, std::span<float> directions) {
  for (size_t i = 0; i + 1 < positions.size(); i += 2) {
    const std::optional<HexPlace> place = hexPlaceOf(*view.map, {positions[i], positions[i + 1]});
    const auto [across, down] = place ? hexDirectionAt(view, *place) : Vec2{};
    directions[i] = across;
    directions[i + 1] = down;
  }
}

std::vector<Vec2> hexLineFrom(const FieldView& view, Vec2 from) {
  constexpr float kStride = 0.45F;
  const CostMap& map = *view.map;
  std::optional<HexPlace> place = hexPlaceOf(map, from);
  if (!place || !view.field->reaches(map.cell(place->at))) return {};
  std::vector<Vec2> line;
  while (place) {
    const Vec2 middle = map.centre(place->at);
    line.push_back(middle + place->offset);
    const Vec2 direction = map.passable(place->at) ? hexDirectionAt(view, *place) : Vec2{};
    if (direction != Vec2{}) {
      place = hexPlaceOf(map, line.back() + direction * kStride);
      continue;
    }
    if (line.back() != middle) line.push_back(middle);
    const std::optional<Step> portal = view.next(map.cell(place->at));
    place = portal ? std::optional(HexPlace{map.point(portal->to), {}}) : std::nullopt;
  }
  return line;
}

}  // namespace wayfield
