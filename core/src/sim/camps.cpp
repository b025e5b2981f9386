#include "wayfield/sim/camps.hpp"

namespace wayfield {

Camps::Camp& Camps::campAt(Point marker, SwimClass swim, World& world) {
  if (ground_ != world.groundRevision()) {
    camps_.clear();
    full_.clear();
    ground_ = world.groundRevision();
  }
  const std::pair key{world.grid().cell(marker), swim};
  const auto found = camps_.find(key);
  if (found != camps_.end()) return found->second;
  return camps_.emplace(key, Camp{Surroundings(world.costs(swim), marker), swim}).first->second;
}

std::optional<Cell> Camps::centre(Point marker, SwimClass swim, World& world) {
  return campAt(marker, swim, world).cells.at(world.costs(swim), 0);
}

void Camps::beginRound() {
  ++round_;
  full_.clear();
}

std::optional<Cell> Camps::nextFree(Point marker, SwimClass swim, Crowd& crowd) {
  Camp& camp = campAt(marker, swim, crowd.world());
  const CostMap& map = crowd.world().costs(swim);
  if (camp.round != round_) camp.next = 0;
  camp.round = round_;

  std::optional<Cell> cell = camp.cells.at(map, camp.next);
  const auto holdsIt = [&](const Camp* other) { return other->swim == swim && other->cells.hasFound(*cell); };
  if (!cell || std::any_of(full_.begin(), full_.end(), holdsIt)) return std::nullopt;
  while (cell && !crowd.isOpen(*cell)) cell = camp.cells.at(map, ++camp.next);
  if (!cell) full_.push_back(&camp);
  return cell;
}

}  // namespace wayfield
