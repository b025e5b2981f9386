#include "free_steering.hpp"

#include "free_rule.hpp"

namespace wayfield {
namespace {

/// Slopes are blended only within about 45 degrees of each other.
constexpr float kLeastAgreement = 0.7F;
/// Routes to one goal draw together. Two that draw apart by more than this for each cell have a ridge between them.
constexpr float kMostParting = 0.1F;

/// None where a route ends, or there is none.
std::optional<FreeOffer> bestOfferFromBelow(const FieldView& view, Cell cell) {
  const std::span values = view.field->values<float>();
  if (!hasRoute(values[cell]) || view.field->endsAt(cell)) return std::nullopt;
  const FreeOffer offer = FreeRule(*view.map, view.extra).best(cell, [&](Cell next) {
    if (values[next] >= values[cell]) return FieldCode<float>::kUnreachable;
    return FieldCode<float>::decode(values[next]);
  });
  return offer.cost < FieldCode<float>::kUnreachable ? std::optional(offer) : std::nullopt;
}

/// The same, and none through a portal.
std::optional<FreeOffer> wayDown(const FieldView& view, Cell cell) {
  const std::optional<FreeOffer> offer = bestOfferFromBelow(view, cell);
  return offer && offer->step.portal == 0 ? offer : std::nullopt;
}

Vec2 slopeOf(const FreeOffer& offer) {
  const Vec2 ahead = vectorOf(offer.step.direction);
  return normalised(ahead + Vec2{-ahead.y, ahead.x} * offer.lean);
}

/// Between the middles of the four nearest cells, leaving out those beyond a wall or a ridge.
Vec2 blended(const FieldView& view, Cell cell, Vec2 own, Vec2 within) {
  const Point side{within.x < 0.5F ? -1 : 1, within.y < 0.5F ? -1 : 1};
  const Vec2 share{std::abs(within.x - 0.5F), std::abs(within.y - 0.5F)};
  Vec2 sum = own * ((1 - share.x) * (1 - share.y));
  for (const Point offset : {Point{side.x, 0}, Point{0, side.y}, side}) {
    const float weight = (offset.x != 0 ? share.x : 1 - share.x) * (offset.y != 0 ? share.y : 1 - share.y);
    const Direction way = directionOf(offset);
    if (weight == 0 || !view.map->canStep(cell, way)) continue;
    const Vec2 other = view.slope(view.map->neighbour(cell, way));
    if (dot(other, own) > kLeastAgreement && dot(other - own, vectorOf(way)) < kMostParting) sum = sum + other * weight;
  }
  return normalised(sum);
}

/// Whether every cell that half a cell's move could touch is cheaper, and legal to enter.
bool isSafe(const FieldView& view, Cell cell, Vec2 within, Vec2 direction) {
  const auto crossing = [](float place, float speed) {
    // A little more than half, for the rounding of an agent's position.
    const float end = place + speed * 0.51F;
    return int(speed > 0 && end > 0.999F) - int(speed < 0 && end < 0.001F);
  };
  const Point out{crossing(within.x, direction.x), crossing(within.y, direction.y)};
  const auto allows = [&](Point offset) { return offset == Point{} || leadsDownhill(view, cell, directionOf(offset)); };
  if (out.x == 0 || out.y == 0) return allows(out);
  const CostMap& map = *view.map;
  const auto goesBy = [&](Point first) {
    return allows(first) && map.canStep(map.neighbour(cell, directionOf(first)), directionOf(out - first));
  };
  return allows(out) && goesBy({out.x, 0}) && goesBy({0, out.y});
}

}  // namespace

bool leadsDownhill(const FieldView& view, Cell cell, Direction way) {
  if (!view.map->canStep(cell, way)) return false;
  const Cell next = view.map->neighbour(cell, way);
  return view.distance(next) < view.distance(cell) && fullCost(*view.map, view.extra, {way, next}) < kNoDistance;
}

FreeHeading freeHeading(const FieldView& view, Cell cell, Vec2 within) {
  const std::optional<FreeOffer> offer = wayDown(view, cell);
  if (!offer) return {};
  Direction straight = offer->step.direction;
  if (isDiagonal(straight)) {
    const Direction diagonal = straight;
    straight = turned(diagonal, leadsDownhill(view, cell, turned(diagonal, -1)) ? -1 : 1);
    if (!leadsDownhill(view, cell, straight)) return {{}, diagonal};
  }
  const Vec2 direction = blended(view, cell, slopeOf(*offer), within);
  return {isSafe(view, cell, within, direction) ? direction : vectorOf(straight), {}};
}

std::optional<Step> FieldView::nextInFreeField(Cell from) const {
  if (field->endsAt(from)) return std::nullopt;
  // Steps are priced otherwise than the field is, and an agent that has stopped on a portal must be sent through.
  const std::optional<FreeOffer> offer = map->isPortalEnd(from) ? bestOfferFromBelow(*this, from) : std::nullopt;
  return offer && offer->step.portal != 0 ? offer->step : bestStep(from);
}

Vec2 FieldView::slope(Cell cell) const {
  if (field->isFree()) {
    const std::optional<FreeOffer> offer = wayDown(*this, cell);
    return offer ? slopeOf(*offer) : Vec2{};
  }
  const std::optional<Step> step = next(cell);
  return step && step->portal == 0 ? normalised(map->stepVector(map->point(cell), step->direction)) : Vec2{};
}

}  // namespace wayfield
