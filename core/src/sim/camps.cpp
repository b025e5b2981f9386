#include "wayfield/sim/detail/camps.hpp"

#include "gaps.hpp"
#include "grid/nearest.hpp"

namespace wayfield {

Surroundings::Surroundings(const CostMap& map, Point marker, bool stopsAtGaps)
    : marker_(marker), stopsAtGaps_(stopsAtGaps), seen_(map.size()) {
  if (const std::optional<Cell> first = nearestPassable(map, marker)) {
    seen_[*first] = true;
    frontier_.emplace(0, *first);
  }
}

std::optional<Cell> Surroundings::at(const CostMap& map, size_t index) {
  while (order_.size() <= index && !frontier_.empty()) {
    const Cell cell = frontier_.top().second;
    frontier_.pop();
    if (!order_.empty() && stopsAt(map, cell)) continue;
    order_.push_back(cell);
    map.forEachStep(cell, [&](Direction direction, Cell next) {
      // Past a one-way cell, a unit might have no route where the marker has one.
      if (seen_[next] || !map.canStep(next, opposite(direction))) return;
      // A diagonal would slip between the cells of a slanting gap, so it is taken only where nothing else leads on.
      const auto leadsRound = [&](int turn) { return map.canStep(cell, turned(direction, turn)); };
      if (stopsAtGaps_ && isDiagonal(direction) && (leadsRound(-1) || leadsRound(1))) return;
      seen_[next] = true;
      frontier_.emplace(map.squaredDistance(map.point(next), marker_), next);
    });
  }
  return index < order_.size() ? std::optional(order_[index]) : std::nullopt;
}

bool Surroundings::stopsAt(const CostMap& map, Cell cell) {
  const std::optional<int> width = stopsAtGaps_ ? gapWidthAt(map, map.point(cell)) : std::nullopt;
  if (!width) return false;
  if (!clearance_) clearance_ = clearanceAt(map, map.point(order_.front()), 2 * kWidestGap);
  const bool narrow = 2 * *width <= *clearance_;
  metGap_ = metGap_ || narrow;
  return narrow;
}

Camps::Camp& Camps::campOf(const Squad& squad, World& world) {
  if (ground_ != world.groundRevision()) {
    camps_.clear();
    full_.clear();
    ground_ = world.groundRevision();
  }
  // Marchers leave, and so make room for the rest. A team's units may stay where they start.
  const bool marches = squad.role == Role::Marcher;
  const std::tuple key{world.grid().cell(squad.at), squad.mover(), marches};
  const auto found = camps_.find(key);
  if (found != camps_.end()) return found->second;
  return camps_.emplace(key, Camp{{world.costs(squad.mover()), squad.at, marches}, squad.mover()}).first->second;
}

std::optional<Cell> Camps::centre(const Squad& squad, World& world) {
  return campOf(squad, world).cells.at(world.costs(squad.mover()), 0);
}

void Camps::beginRound() {
  ++round_;
  full_.clear();
}

std::optional<Cell> Camps::nextFree(const Squad& squad, World& world, const std::function<bool(Cell)>& isFree) {
  Camp& camp = campOf(squad, world);
  const CostMap& map = world.costs(camp.mover);
  if (camp.round != round_) camp.next = 0;
  camp.round = round_;

  std::optional<Cell> cell = camp.cells.at(map, camp.next);
  const auto holdsIt = [&](const Camp* other) { return other->mover == camp.mover && other->cells.hasFound(*cell); };
  if (!cell || std::any_of(full_.begin(), full_.end(), holdsIt)) return std::nullopt;
  while (cell && !isFree(*cell)) cell = camp.cells.at(map, ++camp.next);
  if (!cell && !camp.cells.hasMetGap()) full_.push_back(&camp);
  return cell;
}

}  // namespace wayfield
