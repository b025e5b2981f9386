#include "wayfield/grid/world.hpp"

#include <utility>

#include "terrain_areas.hpp"

namespace wayfield {

std::optional<std::vector<Rect>> World::groundChangesSince(Revision then, std::optional<MoverId> mover) const {
  if (then == 0 || groundRevision_ - then > groundChanges_.size()) return std::nullopt;
  std::vector<Rect> areas;
  for (const auto& [area, movers] : std::span(groundChanges_).last(groundRevision_ - then)) {
    if (mover && !movers[size_t(*mover)]) continue;
    if (area.empty()) return std::nullopt;
    areas.push_back(area);
  }
  return areas;
}

/// With more than this to catch up on, starting afresh is as quick.
size_t World::changesKept() const {
  return std::max<size_t>(1024, grid_.size() / 1024);
}

void World::noteGroundChange(const GroundChange& change) {
  if (groundChanges_.size() == 2 * changesKept())
    groundChanges_.erase(groundChanges_.begin(), groundChanges_.end() - ptrdiff_t(changesKept()));
  groundChanges_.push_back(change);
  ++groundRevision_;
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
  groundChanges_ = std::vector<GroundChange>();
}

uint8_t World::costOf(Cell cell, const CostTable& table, Teams barred) const {
  const bool blocked = amount(cell) > 0 || isBuilt(cell) || (plane(Layer::Forbidden)[cell] & barred) != 0;
  return blocked ? uint8_t{0} : table[grid_[cell]];
}

/// Calls `use(costAt)` with a function that gives costOf() for a cell, and is quicker where only terrain counts.
template <class Use>
auto World::withCosts(const CostTable& table, Teams barred, Use use) const {
  if (barred != 0 || !buildings_.empty() || holds(Layer::Resource))
    return use([&](Cell at) { return costOf(at, table, barred); });
  return use([costs = table.costs.data(), cells = grid_.cells().data()](Cell at) { return costs[size_t(cells[at])]; });
}

CostMap World::makeCosts(MoverId id, Teams barred) const {
  const Mover who = mover(id);
  CostMap map = withCosts(who.costs, barred, [&](auto costAt) {
    return CostMap(grid_, costAt, who.size, plane(Layer::OneWay).values(), weights_);
  });
  map.setPortals(gameRules_.portals);
  map.setMover(id);
  return map;
}

/// Calls `visit(CostMap&, MoverId, Teams barred)` for those that have been made.
template <class Visit>
void World::forEachCostMap(Movers movers, Visit visit) {
  for (size_t id = 0; id < costs_.size(); ++id) {
    if (costs_[id] && movers[id]) visit(*costs_[id], MoverId(id), Teams{0});
  }
  for (auto& [key, map] : teamCosts_) {
    if (movers[size_t(key.first)]) visit(map, key.first, key.second);
  }
}

void World::updateCosts(const Rect& area, Movers movers) {
  forEachCostMap(movers, [&](CostMap& map, MoverId id, Teams barred) {
    withCosts(mover(id).costs, barred,
              [&](auto costAt) { map.update(area, costAt, plane(Layer::OneWay).values(), weights_); });
  });
}

void World::remakeCosts(Movers movers) {
  forEachCostMap(movers, [&](CostMap& map, MoverId id, Teams barred) { map = makeCosts(id, barred); });
  noteGroundChange({{}, movers});
}

void World::setRules(Rules rules) {
  if (rules == grid_.rules()) return;
  markBuildings(0);
  grid_.setRules(rules);
  markBuildings(1);
  remakeCosts(kAllMovers);
  ++revision_;
}

void World::setGameRules(GameRules rules) {
  if (rules == gameRules_) return;
  const GameRules before = std::exchange(gameRules_, std::move(rules));
  Movers resized;
  std::array<Movers, kMaxTerrains> payers;
  for (size_t id = 0; id < kMaxMovers; ++id) {
    const Mover was = before.mover(MoverId(id));
    const Mover now = mover(MoverId(id));
    resized[id] = was.size != now.size;
    for (size_t terrain = 0; terrain < kMaxTerrains && !resized[id]; ++terrain)
      payers[terrain][id] = was.costs[Terrain(terrain)] != now.costs[Terrain(terrain)];
  }
  if (resized.any()) remakeCosts(resized);
  repriceTerrains(payers);
  if (before.portals != gameRules_.portals) replacePortals(before.portals);
  ++revision_;
}

/// `payers` has, for each terrain, the movers whose cost of it has changed.
void World::repriceTerrains(const std::array<Movers, kMaxTerrains>& payers) {
  // Terrains with the same payers go together, so that the cells between them are not updated once for each.
  for (size_t first = 0; first < kMaxTerrains; ++first) {
    const Movers movers = payers[first];
    std::vector<Terrain> terrains;
    for (size_t terrain = 0; terrain < kMaxTerrains && movers.any(); ++terrain) {
      if (payers[terrain] == movers) terrains.push_back(Terrain(terrain));
    }
    if (terrains.empty() || terrains.front() != Terrain(first)) continue;
    for (const Rect& area : areasOf(grid_, terrains, changesKept())) {
      updateCosts(area, movers);
      noteGroundChange({area, movers});
    }
  }
}

void World::replacePortals(std::span<const Portal> before) {
  const std::span<const Portal> after = gameRules_.portals;
  forEachCostMap(kAllMovers, [&](CostMap& map, MoverId, Teams) { map.setPortals(after); });
  // Their order breaks ties, so all count as changed but those that the lists start and end with.
  const auto start = size_t(std::ranges::mismatch(before, after).in1 - before.begin());
  const std::span gone = before.subspan(start);
  const std::span added = after.subspan(start);
  const auto end =
      size_t(std::mismatch(gone.rbegin(), gone.rend(), added.rbegin(), added.rend()).first - gone.rbegin());
  for (const std::span<const Portal> changed : {gone, added}) {
    for (const Portal& portal : changed.first(changed.size() - end)) {
      noteGroundChange({cellBounds(portal.from), kAllMovers});
      noteGroundChange({cellBounds(portal.to), kAllMovers});
    }
  }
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
  if (change.ground || change.forbidden) updateCosts(change.bounds, kAllMovers);
  if (change.ground) noteGroundChange({change.bounds, kAllMovers});
  ++revision_;
  return change.bounds;
}

uint64_t World::bytes() const {
  uint64_t total = grid_.size() + taken_.values().size_bytes() + built_.values().size_bytes() + weights().size_bytes();
  for (const Plane& layer : planes_) total += layer.values().size_bytes();
  return total;
}

}  // namespace wayfield
