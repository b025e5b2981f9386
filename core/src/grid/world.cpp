#include "wayfield/grid/world.hpp"

namespace wayfield {
namespace {

constexpr ptrdiff_t kChangesKept = 1024;

}  // namespace

std::optional<std::span<const Rect>> World::groundChangesSince(Revision then) const {
  if (then == 0 || groundRevision_ - then > groundChanges_.size()) return std::nullopt;
  return std::span(groundChanges_).last(groundRevision_ - then);
}

const CostMap& World::costs(MoverId id) {
  std::unique_ptr<CostMap>& map = costs_[size_t(id)];
  if (!map) map = std::make_unique<CostMap>(makeCosts(id, 0));
  return *map;
}

const CostMap& World::costs(MoverId id, int team) {
  if (!hasArea(Layer::Forbidden, team)) return costs(id);
  const std::pair key{id, teamBit(team)};
  auto found = teamCosts_.find(key);
  if (found == teamCosts_.end()) found = teamCosts_.emplace(key, makeCosts(id, teamBit(team))).first;
  return found->second;
}

size_t World::count(Resource kind) const {
  size_t cells = 0;
  for (Cell cell = 0; cell < grid_.size(); ++cell) cells += size_t(resource(cell) == kind);
  return cells;
}

size_t World::costMapCount() const {
  const auto made = [](const std::unique_ptr<CostMap>& map) { return map != nullptr; };
  return teamCosts_.size() + size_t(std::count_if(costs_.begin(), costs_.end(), made));
}

void World::dropCosts() {
  costs_ = {};
  teamCosts_.clear();
  groundChanges_ = std::vector<Rect>();
}

uint8_t World::costOf(Cell cell, const CostTable& table, Teams barred) const {
  const bool blocked = amount(cell) > 0 || isBuilt(cell) || (plane(Layer::Forbidden)[cell] & barred) != 0;
  return blocked ? uint8_t{0} : table[grid_[cell]];
}

CostMap World::makeCosts(MoverId id, Teams barred) const {
  const Mover who = mover(id);
  const CostMap::Arrows arrows = plane(Layer::OneWay).values();
  const bool bare = barred == 0 && buildings_.empty() && plane(Layer::Resource).values().empty();
  CostMap map = bare ? CostMap(
                           grid_, [&](Cell at) { return who.costs[grid_[at]]; }, who.size, arrows, weights_)
                     : CostMap(
                           grid_, [&](Cell at) { return costOf(at, who.costs, barred); }, who.size, arrows, weights_);
  map.setPortals(gameRules_.portals);
  return map;
}

void World::updateCosts(const Rect& area) {
  const auto update = [&](CostMap& map, MoverId id, Teams barred) {
    const CostTable table = mover(id).costs;
    map.update(
        area, [&](Cell at) { return costOf(at, table, barred); }, plane(Layer::OneWay).values(), weights_);
  };
  for (size_t id = 0; id < costs_.size(); ++id) {
    if (costs_[id]) update(*costs_[id], MoverId(id), 0);
  }
  for (auto& [key, map] : teamCosts_) update(map, key.first, key.second);
}

void World::remakeCosts() {
  for (size_t id = 0; id < costs_.size(); ++id) {
    if (costs_[id]) *costs_[id] = makeCosts(MoverId(id));
  }
  for (auto& [key, map] : teamCosts_) map = makeCosts(key.first, key.second);
}

void World::noteRulesChanged() {
  groundChanges_.clear();
  ++groundRevision_;
  ++revision_;
}

void World::setRules(Rules rules) {
  if (rules == grid_.rules()) return;
  markBuildings(0);
  grid_.setRules(rules);
  markBuildings(1);
  remakeCosts();
  noteRulesChanged();
}

void World::setGameRules(GameRules rules) {
  if (rules == gameRules_) return;
  const bool portalsAlone = rules.terrains == gameRules_.terrains && rules.unitTypes == gameRules_.unitTypes &&
                            rules.usualCosts == gameRules_.usualCosts;
  gameRules_ = std::move(rules);
  if (portalsAlone) {
    for (const std::unique_ptr<CostMap>& map : costs_) {
      if (map) map->setPortals(gameRules_.portals);
    }
    for (auto& [key, map] : teamCosts_) map.setPortals(gameRules_.portals);
  } else {
    remakeCosts();
  }
  noteRulesChanged();
}

void World::markBuildings(uint16_t value) {
  for (const Rect& area : buildings_) grid_.forEachCell(area, [&](Cell cell) { built_.set(grid_, cell, value); });
}

void World::setBuildings(std::vector<Rect> buildings) {
  if (buildings == buildings_) return;
  markBuildings(0);
  buildings_.swap(buildings);
  markBuildings(1);

  const auto commitMissing = [&](const std::vector<Rect>& areas, const std::vector<Rect>& from) {
    for (const Rect& area : areas) {
      if (std::find(from.begin(), from.end(), area) != from.end()) continue;
      grid_.forEachCell(area, [&](Cell cell) { commit({cellBounds(grid_.point(cell)), true}); });
    }
  };
  commitMissing(buildings, buildings_);
  commitMissing(buildings_, buildings);
}

bool World::setTaken(Cell cell, int loads) {
  const bool wasBlocked = amount(cell) > 0;
  taken_.set(grid_, cell, uint16_t(loads));
  const bool flipped = wasBlocked != (amount(cell) > 0);
  commit({cellBounds(grid_.point(cell)), flipped});
  return flipped;
}

Rect World::commit(const Change& change) {
  if (change.bounds.empty()) return {};
  if (change.ground || change.forbidden) updateCosts(change.bounds);
  if (change.ground) {
    if (std::ssize(groundChanges_) == 2 * kChangesKept)
      groundChanges_.erase(groundChanges_.begin(), groundChanges_.end() - kChangesKept);
    groundChanges_.push_back(change.bounds);
    ++groundRevision_;
  }
  ++revision_;
  return change.bounds;
}

uint64_t World::bytes() const {
  uint64_t total = grid_.size() + taken_.values().size_bytes() + built_.values().size_bytes() + weights().size_bytes();
  for (const Plane& layer : planes_) total += layer.values().size_bytes();
  return total;
}

}  // namespace wayfield
