// Placing and steering units. What they do when they block each other is in crowd_trades.cpp.
#include "wayfield/sim/detail/crowd.hpp"

#include <utility>

#include "checksum.hpp"
#include "grid/nearest.hpp"

namespace wayfield {
namespace {

void stall(Unit& unit, uint32_t ticks) {
  unit.stalled = uint8_t(std::min(255U, unit.stalled + ticks));
}

/// To get round others, a unit takes ground up to this many times as heavy. On heavier, waiting would be quicker.
constexpr float kHeaviestDetour = 4;

/// The highest weight that a unit will step onto.
float heaviestStep(const FieldView& view, Cell from) {
  const std::optional<Step> best = view.map->hasWeights() ? view.bestStep(from) : std::nullopt;
  return best ? kHeaviestDetour * view.map->weight(best->to) : kHeaviestWeight;
}

}  // namespace

Crowd::Crowd(World world, uint64_t seed) : world_(std::move(world)), random_(seed), occupants_(world_.grid().size()) {}

bool Crowd::covers(Cell position, int size, Cell cell) const {
  const Grid& grid = world_.grid();
  const Point corner = grid.point(position);
  return grid.covers({corner.x, corner.y, size, size}, grid.point(cell));
}

void Crowd::occupy(UnitId id) {
  forEachCovered(units_[id].cell, units_[id].size, [&](Cell cell) { occupants_.add(cell, id); });
}

void Crowd::vacate(UnitId id) {
  setClaim(id, std::nullopt);
  forEachCovered(units_[id].cell, units_[id].size, [&](Cell cell) {
    occupants_.remove(cell, id);
    queues_.leave(id, cell, world_, occupants_.byCell());
  });
}

void Crowd::occupyAll() {
  queues_ = {};
  claims_.clear();
  away_ = 0;
  for (size_t index = 0; index < units_.size(); ++index) {
    const auto id = UnitId(index);
    if (units_[id].onMap()) occupy(id);
    away_ += uint32_t(units_[id].activity == Activity::Away);
    if (units_[id].claim) setClaim(id, std::exchange(units_[id].claim, std::nullopt));
  }
}

void Crowd::setUnits(std::vector<Unit> units) {
  for (size_t id = 0; id < units_.size(); ++id) {
    if (units_[id].onMap()) vacate(UnitId(id));
  }
  units_ = std::move(units);
  occupyAll();
}

void Crowd::setMoveRules(Rules rules) {
  if (rules == world_.grid().rules()) return;
  world_.setRules(rules);
  unpack();
}

void Crowd::place(UnitId id, Cell cell) {
  Unit& unit = units_[id];
  away_ -= uint32_t(unit.activity == Activity::Away);
  unit.cell = cell;
  unit.activity = Activity::Idle;
  unit.pace = {};
  unit.stalled = 0;
  unit.starved = false;
  ++trips_;
  occupy(id);
}

void Crowd::shift(UnitId id, Cell cell) {
  vacate(id);
  units_[id].cell = cell;
  occupy(id);
  congestion_.notePass(cell);
}

void Crowd::withdraw(UnitId id, Activity state) {
  if (units_[id].onMap()) vacate(id);
  away_ += uint32_t(state == Activity::Away) - uint32_t(units_[id].activity == Activity::Away);
  units_[id].activity = state;
}

void Crowd::rescueStranded() {
  int64_t effort = kRescueEffort;
  std::array<const CostMap*, kMaxMovers> maps{};
  for (size_t index = 0; index < units_.size(); ++index) {
    const auto id = UnitId(index);
    Unit& unit = units_[id];
    const bool onMap = unit.onMap();
    const CostMap*& known = maps[size_t(unit.mover)];
    if (known == nullptr) known = &world_.costs(unit.mover);
    const CostMap& map = *known;
    const bool resized = unit.size != map.unitSize();
    if (!resized && (!onMap || map.passable(unit.cell))) continue;
    // Its new square may take in the cells of its old one.
    if (onMap) withdraw(id, Activity::Away);
    unit.size = uint8_t(map.unitSize());
    if (onMap) relocate(id, effort);
  }
}

void Crowd::relocate(UnitId id, int64_t& effort) {
  const CostMap& map = world_.costs(units_[id].mover);
  const auto fits = [&](Cell position) {
    bool free = map.passable(position);
    if (free) forEachCovered(position, units_[id].size, [&](Cell cell) { free = free && isFree(cell); });
    return free;
  };
  const std::optional<Cell> refuge = nearestCell(map, map.point(units_[id].cell), fits, effort);
  withdraw(id, Activity::Away);
  if (refuge) place(id, *refuge);
}

void Crowd::beginStep(UnitId id, Step step) {
  Unit& unit = units_[id];
  shift(id, step.to);
  unit.jumping = step.portal != 0;
  if (!unit.jumping) unit.heading = step.direction;
  unit.activity = Activity::Moving;

  const int slant = rules_.diagonalTiming && isDiagonal(step.direction) ? world_.grid().diagonal() : 10;
  const Terrain entered = world_.grid()[step.to];
  if (unit.jumping) {
    unit.pace.begin(unit.speeds.walk, step.portal, 1, 10);
  } else if (entered == Terrain::Water && isSwimClass(unit.mover) && unit.mover != kNonSwimmer) {
    unit.pace.begin(unit.speeds.swim, kPlainCost, world_.weight(step.to), slant);
  } else {
    const CostMap& map = world_.costs(unit.mover);
    unit.pace.begin(unit.speeds.walk, map.cost(step.to), map.weight(step.to), slant);
  }
}

void Crowd::hold(UnitId id, Activity state, Wait why, uint8_t ticks) {
  Unit& unit = units_[id];
  unit.activity = state;
  unit.wait = why;
  unit.pause = ticks;
  unit.heldSince = clock_;
  unit.starved = false;
  if (state == Activity::Working) ++trips_;
  unit.pace = {};
  setClaim(id, std::nullopt);
}

bool Crowd::isOpen(Cell position, int size) const {
  const Unit newcomer{.size = uint8_t(size)};
  bool open = true;
  forEachCovered(position, size,
                 [&](Cell cell) { open = open && isFree(cell) && claimantOf(cell, newcomer) == kNobody; });
  return open;
}

bool Crowd::canEnter(const Unit& unit, Cell to) const {
  return allEntered(unit, to, [&](Cell cell) { return isFree(cell) && claimantOf(cell, unit) == kNobody; });
}

/// Whoever keeps a cell from `unit`: one that is starved, or larger. A unit that stands in the way of a claim is free
/// to cross it, or it could never clear it.
UnitId Crowd::claimantOf(Cell cell, const Unit& unit) const {
  if (claims_.empty() || unit.starved) return kNobody;
  for (auto claim = claims_.lower_bound({cell, 0}); claim != claims_.end() && claim->first == cell; ++claim) {
    const Unit& claimant = units_[claim->second];
    if (claimant.activity != Activity::Waiting || (!claimant.starved && claimant.size <= unit.size)) continue;
    bool inTheWay = false;
    if (unit.onMap()) {
      forEachCovered(unit.cell, unit.size, [&](Cell held) {
        inTheWay = inTheWay || claims_.contains({held, claim->second});
      });
    }
    if (!inTheWay) return claim->second;
  }
  return kNobody;
}

void Crowd::setClaim(UnitId id, std::optional<Cell> position) {
  Unit& unit = units_[id];
  if (unit.claim == position) return;
  if (unit.claim) forEachCovered(*unit.claim, unit.size, [&](Cell cell) { claims_.erase({cell, id}); });
  unit.claim = position;
  if (position) forEachCovered(*position, unit.size, [&](Cell cell) { claims_.emplace(cell, id); });
}

void Crowd::steer(UnitId id, const FieldView& view) {
  Unit& unit = units_[id];
  const bool wantsTrade = rules_.trades && unit.stalled >= kPatience;
  checkStarvation(id);
  if (!queues_.ahead(id, world_)) {
    if (!view.leadsFrom(unit.cell)) return hold(id, Activity::NoRoute, Wait::Route);
    const float heaviest = heaviestStep(view, unit.cell);
    const auto admits = [&](Cell to) { return canEnter(unit, to) && view.map->weight(to) <= heaviest; };
    if (const auto step = view.bestStep(unit.cell, admits)) {
      unit.stalled = 0;
      return beginStep(id, *step);
    }
    // A large unit needs several cells free at once, which a stream of small ones never leaves.
    if (unit.starved || (wantsTrade && unit.size > 1)) {
      const std::optional<Step> step = view.bestStep(unit.cell);
      setClaim(id, step ? std::optional(step->to) : std::nullopt);
    } else {
      // Two crowds that kept sidestepping would never stand still together for long enough to trade.
      if (!(wantsTrade && facesOncoming(id, view)) && sidestep(id, view)) return stall(unit, kPatience);
      if (unit.role == Role::Marcher && !mayOverlap()) joinQueue(id, view);
    }
  }

  unit.activity = Activity::Waiting;
  unit.pace = {};
  stall(unit, 1);
  ++waitingNow_;
  congestion_.noteWait(unit.cell);
  if (wantsTrade) impatient_.push_back(id);
}

void Crowd::flee(UnitId id, const FieldView& view, std::span<const Squad> squads) {
  const Unit& unit = units_[id];
  // It waits behind those who flee the same goals. With sidesteps and trades, a heap of them would never come to rest.
  const auto hasNoFellow = [&](Cell cell) {
    if (isFree(cell)) return true;
    const Squad& theirs = squads[units_[occupants_[cell]].squad];
    return !theirs.flees || theirs.group != squads[unit.squad].group;
  };
  const auto isWorthTrying = [&](Cell to) { return allEntered(unit, to, hasNoFellow); };
  if (view.next(unit.cell) && view.bestStep(unit.cell, isWorthTrying)) return steer(id, view);
  hold(id, Activity::Standing, Wait::Post);
}

/// A stream can fill a cell again each time before a unit looks, and units that start again can keep taking the gaps
/// ahead of it. In a mere queue, however long, a unit moves before all who wait have had two trips.
void Crowd::checkStarvation(UnitId id) {
  Unit& unit = units_[id];
  if (unit.stalled == 0) {
    unit.heldSince = clock_;
    unit.tripsThen = trips_;
  } else if (!unit.starved && clock_ - unit.heldSince >= kStarvedTicks &&
             trips_ - unit.tripsThen > 2 * (waitingLastTick_ + 1)) {
    unit.starved = true;
    queues_.leave(id, unit.cell, world_, occupants_.byCell());
  }
}

/// Without a game's own rules, units swap places and never pass through each other.
bool Crowd::mayOverlap() const {
  const GameRules& rules = world_.gameRules();
  return !rules.unitTypes.empty() || !rules.portals.empty() || !world_.plane(Layer::OneWay).values().empty() ||
         occupants_.hasOverlaps();
}

bool Crowd::followSameField(const Unit& a, const Unit& b) const {
  return a.squad == b.squad || (!fieldNumbers_.empty() && fieldNumbers_[a.squad] == fieldNumbers_[b.squad]);
}

/// For a unit that has found no step to take.
void Crowd::joinQueue(UnitId id, const FieldView& view) {
  const Unit& unit = units_[id];
  const double here = view.distance(unit.cell);
  bool boxedIn = true;
  view.map->forEachStep(unit.cell, [&](Direction /*way*/, Cell to) {
    if (view.distance(to) > here) return;
    boxedIn =
        boxedIn && !isFree(to) && followSameField(units_[occupants_[to]], unit) && !units_[occupants_[to]].givesWay();
  });
  const std::optional<Step> step = boxedIn ? view.bestStep(unit.cell) : std::nullopt;
  if (step) queues_.join(id, step->direction, world_);
}

bool Crowd::sidestep(UnitId id, const FieldView& view) {
  const Unit& unit = units_[id];
  std::array<Step, kDirectionCount> level{};
  uint32_t count = 0;
  const double here = view.distance(unit.cell);
  const float heaviest = kHeaviestDetour * view.map->weight(unit.cell);
  view.map->forEachStep(unit.cell, [&](Direction direction, Cell to) {
    if (view.distance(to) == here && to != unit.cell && canEnter(unit, to) && view.map->weight(to) <= heaviest)
      level[count++] = {direction, to};
  });
  if (count > 0) beginStep(id, level[random_.below(count)]);
  return count > 0;
}

uint64_t Crowd::checksum() const {
  Checksum sum;
  sum.add(random_.state(), trades_);
  for (const Unit& unit : units_) {
    sum.add(unit.cell, unit.pace.progress, unit.activity, unit.heading, unit.stalled);
    if (unit.role == Role::Marcher) continue;
    sum.add(unit.job.task, unit.job.kind, unit.job.site, unit.pause, unit.quarry, unit.calmUntil);
  }
  return sum.value();
}

void Crowd::pack() {
  world_.dropCosts();
  occupants_ = Occupancy();
  chainOf_ = std::vector<UnitId>();
  congestion_ = {};
}

void Crowd::unpack() {
  occupants_ = Occupancy(world_.grid().size());
  occupyAll();
}

}  // namespace wayfield
