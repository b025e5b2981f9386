#include "free_rule.hpp"

namespace wayfield {

float FreeRule::between(Cell cell, Cell neighbour) const {
  const Cell left = outward_ ? neighbour : cell;
  // A cell that may not be entered can still be left.
  const float leaving = ground(left) < Code::kUnreachable ? ground(left) : map_->weightedCost(left, Direction::E);
  return leaving * 0.5F + ground(outward_ ? cell : neighbour) * 0.5F;
}

FreeOffer FreeRule::bestAmong(Cell cell, const Around& around) const {
  FreeOffer best;
  std::array<float, kDirectionCount> grounds{};
  for (size_t way = 0; way < kDirectionCount; ++way) {
    if (around.costs[way] == Code::kUnreachable) continue;
    grounds[way] = between(cell, around.cells[way]);
    const float cost = Code::after(around.costs[way], grounds[way] * (isDiagonal(Direction(way)) ? kRootTwo : 1));
    if (cost < best.cost) best = {cost, {Direction(way), around.cells[way]}};
  }
  for (size_t ahead = 1; ahead < kDirectionCount; ahead += 2) {
    for (const int turn : {-1, 1}) {
      const auto slant = size_t(turned(Direction(ahead), turn));
      if (around.costs[ahead] >= best.cost || around.costs[slant] >= around.costs[ahead]) continue;
      const Direction side = turned(Direction(ahead), 2 * turn);
      if (!(outward_ ? map_->canStep(around.cells[slant], opposite(side)) : map_->canStep(around.cells[ahead], side)))
        continue;
      // The dearer ground, so that no line clips a dear cell for nothing.
      const float ground = std::max(grounds[ahead], grounds[slant]);
      const float fall = std::min(ground * kSteepestFall, around.costs[ahead] - around.costs[slant]);
      const float rise = std::sqrt(ground * ground - fall * fall);
      const float cost = Code::after(around.costs[ahead], rise);
      if (cost < best.cost) best = {cost, {Direction(ahead), around.cells[ahead]}, float(turn) * fall / rise};
    }
  }
  return best;
}

Rect FreeRule::surroundings(Cell cell) const {
  return intersection(cellBounds(map_->point(cell)).grown(kExactReach), map_->bounds());
}

float FreeRule::straightFrom(Cell seed, float start, Point at, float toBeat) const {
  const Point from = map_->point(seed);
  if (at == from) return std::min(start, toBeat);
  const float even = ground(seed);
  const float cost = start + even * std::sqrt(float(squaredLength(at - from)));
  // Beside a far higher starting cost, rounding could leave a cell with no lower neighbour.
  if (cost >= toBeat || even < start * 1e-5F) return toBeat;
  bool isEven = true;
  forEachPoint(hull(cellBounds(from), cellBounds(at)), [&](Point inside) {
    const Cell cell = map_->cell(inside);
    isEven =
        isEven && map_->passable(cell) && ground(cell) == even && (!map_->hasArrows() || map_->barred()[cell] == 0);
  });
  return isEven ? cost : toBeat;
}

float FreeRule::fromSeeds(std::span<const Seed> seeds, Cell cell) const {
  float best = Code::kUnreachable;
  const Rect area = surroundings(cell);
  for (int y = area.y; y < area.bottom(); ++y) {
    const Cell first = map_->cell({area.x, y});
    auto seed = std::lower_bound(seeds.begin(), seeds.end(), Seed{first}, seedBefore);
    if (seed == seeds.end() || seed->cell > map_->cell({area.right() - 1, area.bottom() - 1})) break;
    for (; seed != seeds.end() && seed->cell < first + Cell(area.width); ++seed)
      best = straightFrom(seed->cell, float(seed->cost), map_->point(cell), best);
  }
  return best;
}

}  // namespace wayfield
