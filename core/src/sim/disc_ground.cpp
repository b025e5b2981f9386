#include "disc_ground.hpp"

#include "disc_model.hpp"
#include "grid/nearest.hpp"

namespace wayfield::discs {

Vec2 Ground::wrapped(Vec2 point, const Topology& map) {
  const auto wrap = [](float place, int cells) {
    const auto side = float(cells);
    if (place >= 0 && place < side) return place;
    const float inside = place - std::floor(place / side) * side;
    return inside >= 0 && inside < side ? inside : 0;
  };
  return {wrap(point.x, map.width()), wrap(point.y, map.height())};
}

bool Ground::isNarrow(Cell cell) const {
  const auto isShut = [&](Direction way) { return !map_->canStep(cell, way); };
  return (isShut(Direction::N) && isShut(Direction::S)) || (isShut(Direction::E) && isShut(Direction::W)) ||
         (map_->steps(cell) & ~unsigned{kStraightDirections}) == 0;
}

std::optional<Vec2> Ground::wayOut(Vec2 centre, int64_t& effort) const {
  const Vec2 place = placeOf(centre);
  const Vec2 inside{std::clamp(place.x, 0.0F, float(map_->width()) - kEdge),
                    std::clamp(place.y, 0.0F, float(map_->height()) - kEdge)};
  const Point at{int(inside.x), int(inside.y)};
  const auto nearestIn = [&](Point cell) {
    const Vec2 corner{float(cell.x), float(cell.y)};
    return corner + Vec2{std::clamp(inside.x - corner.x, clearance_, 1 - clearance_),
                         std::clamp(inside.y - corner.y, clearance_, 1 - clearance_)};
  };
  // Just inside a wall, it must come out on the side where it is.
  std::optional<Vec2> best;
  forEachPoint(cellBounds(at).grown(1), [&](Point beside) {
    const std::optional<Cell> cell = map_->find(beside);
    if (!cell || !map_->passable(*cell)) return;
    const Vec2 out = nearestIn(beside);
    if (!best || dot(out - inside, out - inside) < dot(*best - inside, *best - inside)) best = out;
  });
  if (!best && effort > 0) {
    int64_t left = std::numeric_limits<int64_t>::max();
    const std::optional<Cell> cell = nearestCell(
        *map_, at, [&](Cell each) { return map_->passable(each); }, left);
    effort -= std::numeric_limits<int64_t>::max() - left;
    if (cell) best = nearestIn(map_->point(*cell));
  }
  return best ? std::optional(onMap(*best + Vec2{shift_, shift_})) : std::nullopt;
}

Vec2 Ground::straightOn(Vec2 centre, Cell cell) const {
  const std::optional<Step> step = view_->next(cell);
  if (!step || step->portal != 0) return {};
  const Vec2 target =
      middleOf(map_->point(cell)) + vectorOf(step->direction) * (isDiagonal(step->direction) ? 0.6F : 1);
  return normalised(target - placeOf(centre));
}

/// A step that is hard to take back must lead downhill. So nobody is pushed through a one-way cell or into a bog.
bool Ground::mayEnter(Cell from, Direction way, const Disc& disc) const {
  if (!map_->canStep(from, way)) return false;
  const Cell to = map_->neighbour(from, way);
  if (*view_ && !view_->extra.empty() && view_->extra[to] == kNoDistance) return false;
  if (disc.state == DiscState::Standing) return true;
  const bool easy = map_->canStep(to, opposite(way)) && slowness(to) <= 2 * slowness(from);
  if (disc.state == DiscState::Arrived && disc.careful) return easy && view_->field->endsAt(to);
  const bool strict =
      disc.state == DiscState::Moving && (disc.careful || disc.stuck > kPatience || disc.detours >= kMostDetours);
  return (easy && !strict) || view_->distance(to) < view_->distance(from);
}

Vec2 Ground::slideFrom(Vec2 within, Vec2 move, Disc& disc) const {
  Cell cell = disc.cell;
  Vec2 crossed;
  Vec2 to = within + move;
  int balked = 0;
  const auto cross = [&](float& place, Direction forwards) {
    if (place > kEdge && place < 1 - kEdge) return;
    const Direction way = place > 0.5F ? forwards : opposite(forwards);
    if (mayEnter(cell, way, disc)) {
      if (place >= 0 && place < 1) return;
      cell = map_->neighbour(cell, way);
      crossed = crossed + vectorOf(way);
      place -= place > 0.5F ? 1 : -1;
    } else {
      place = std::clamp(place, kEdge, 1 - kEdge);
      balked += int(move.x * vectorOf(way).x + move.y * vectorOf(way).y > 0);
    }
  };
  cross(to.x, Direction::E);
  cross(to.y, Direction::S);
  if (balked == 0 || cell != disc.cell || disc.state != DiscState::Moving) return crossed + keepClear(cell, to);

  // A diagonal may be the only way on, between two cells that it may not enter.
  const std::optional<Step> step = view_->next(cell);
  disc.careful = disc.careful || (step && dot(vectorOf(step->direction), move) > 0);
  if (step && step->portal == 0 && isDiagonal(step->direction)) {
    const Vec2 slant = vectorOf(step->direction);
    if (dot(to - middleOf({}), slant) > 0.95F) return middleOf({}) + slant * (0.5F + kEdge);
  }
  return keepClear(cell, to);
}

Vec2 Ground::keepClear(Cell cell, Vec2 within) const {
  const Point side{within.x < 0.5F ? -1 : 1, within.y < 0.5F ? -1 : 1};
  const Vec2 corner{side.x < 0 ? 0.0F : 1.0F, side.y < 0 ? 0.0F : 1.0F};
  Vec2 off{std::abs(within.x - corner.x), std::abs(within.y - corner.y)};
  const auto isObstacle = [&](Point offset) {
    const Direction way = directionOf(offset);
    if (map_->canStep(cell, way)) return false;
    if (!map_->hasArrows() && !isDiagonal(way)) return true;
    const std::optional<Cell> beside = map_->find(map_->point(cell) + offset);
    return !beside || !map_->passable(*beside);
  };
  if (map_->steps(cell) == kAllDirections || std::min(off.x, off.y) >= clearance_) return within;
  if (off.x < clearance_ && isObstacle({side.x, 0})) off.x = clearance_;
  if (off.y < clearance_ && isObstacle({0, side.y})) off.y = clearance_;
  if (dot(off, off) < clearance_ * clearance_ && isObstacle(side))
    off = normalised(off + Vec2{1e-6F, 1e-6F}) * clearance_;
  return {corner.x - float(side.x) * off.x, corner.y - float(side.y) * off.y};
}

}  // namespace wayfield::discs
