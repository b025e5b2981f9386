#include "wayfield/sim/crowd.hpp"

#include <utility>

#include "checksum.hpp"
#include "wayfield/grid/nearest.hpp"

namespace wayfield {
namespace {

/// Cells examined for all the units that one edit strands. It bounds the time of walling up a full map.
constexpr int64_t kRescueEffort = 64'000'000;

void stall(Unit& unit, uint32_t ticks) {
  unit.stalled = uint8_t(std::min(255U, unit.stalled + ticks));
}

}  // namespace

Crowd::Crowd(World world, uint64_t seed)
    : world_(std::move(world)), random_(seed), occupants_(world_.grid().size(), kNobody) {}

void Crowd::setUnits(std::vector<Unit> units) {
  for (const Unit& unit : units_) {
    if (unit.onMap()) occupants_[unit.cell] = kNobody;
  }
  units_ = std::move(units);
  queues_ = {};
  for (size_t id = 0; id < units_.size(); ++id) {
    if (units_[id].onMap()) occupants_[units_[id].cell] = UnitId(id);
  }
}

void Crowd::place(UnitId id, Cell cell) {
  Unit& unit = units_[id];
  unit.cell = cell;
  unit.activity = Activity::Idle;
  unit.pace = {};
  unit.stalled = 0;
  unit.starved = false;
  ++trips_;
  occupants_[cell] = id;
}

void Crowd::vacate(UnitId id) {
  const Cell cell = units_[id].cell;
  if (occupants_[cell] == id) occupants_[cell] = kNobody;  // In a trade, another has it already.
  queues_.leave(id, cell, world_, occupants_);
}

void Crowd::withdraw(UnitId id, Activity state) {
  if (units_[id].onMap()) vacate(id);
  units_[id].activity = state;
}

void Crowd::rescueStranded() {
  int64_t effort = kRescueEffort;
  for (size_t id = 0; id < units_.size(); ++id) {
    const Unit& unit = units_[id];
    if (unit.onMap() && !world_.costs(unit.mover()).passable(unit.cell)) relocate(UnitId(id), effort);
  }
}

void Crowd::relocate(UnitId id, int64_t& effort) {
  const CostMap& map = world_.costs(units_[id].mover());
  const auto fits = [&](Cell cell) { return map.passable(cell) && isFree(cell); };
  const std::optional<Cell> refuge = nearestCell(map, map.point(units_[id].cell), fits, effort);
  withdraw(id, Activity::Away);
  if (refuge) place(id, *refuge);
}

void Crowd::beginStep(UnitId id, Step step) {
  Unit& unit = units_[id];
  vacate(id);
  occupants_[step.to] = id;
  unit.cell = step.to;
  unit.heading = step.direction;
  unit.activity = Activity::Moving;
  congestion_.notePass(step.to);
  unit.pace.begin(unit.speeds, world_.grid()[step.to], rules_.diagonalTiming && isDiagonal(step.direction));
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
}

void Crowd::steer(UnitId id, const FieldView& view) {
  Unit& unit = units_[id];
  const bool wantsTrade = rules_.trades && unit.stalled >= kPatience;
  checkStarvation(id);
  if (!queues_.ahead(id, world_)) {
    unit.claim.reset();
    if (!view.leadsFrom(unit.cell)) return hold(id, Activity::NoRoute, Wait::Route);
    const auto admits = [&](Cell cell) { return unit.starved ? isFree(cell) : isOpen(cell); };
    if (const auto step = view.bestStep(unit.cell, admits)) {
      unit.stalled = 0;
      return beginStep(id, *step);
    }
    if (unit.starved) {
      claimNextCell(unit, view);
    } else {
      // Two crowds that kept sidestepping would never stand still together for long enough to trade.
      if (!(wantsTrade && facesOncoming(id, view)) && sidestep(id, view)) return stall(unit, kPatience);
      if (unit.role == Role::Marcher) joinQueue(id, view);
    }
  }
  unit.activity = Activity::Waiting;
  unit.pace = {};
  stall(unit, 1);
  ++waitingNow_;
  congestion_.noteWait(unit.cell);
  if (wantsTrade) impatient_.push_back(id);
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
    queues_.leave(id, unit.cell, world_, occupants_);
  }
}

void Crowd::claimNextCell(Unit& unit, const FieldView& view) {
  const std::optional<Step> step = view.bestStep(unit.cell);
  if (!step) return;
  unit.claim = step->direction;
  everClaimed_.resize(world_.grid().size());
  everClaimed_[step->to] = true;
}

bool Crowd::isClaimed(Cell cell) const {
  if (!everClaimed_[cell]) return false;
  const Grid& grid = world_.grid();
  bool claimed = false;
  grid.forEachBeside(cell, [&](Cell beside) {
    if (isFree(beside)) return;
    const Unit& unit = units_[occupants_[beside]];
    if (unit.activity != Activity::Waiting || !unit.claim) return;
    claimed = claimed || grid.find(grid.point(beside) + offsetOf(*unit.claim)) == cell;
  });
  return claimed;
}

bool Crowd::followSameField(const Unit& a, const Unit& b) const {
  return a.squad == b.squad || (!fieldNumbers_.empty() && fieldNumbers_[a.squad] == fieldNumbers_[b.squad]);
}

/// For a unit that has found no step to take.
void Crowd::joinQueue(UnitId id, const FieldView& view) {
  const Unit& unit = units_[id];
  const Cost here = view.cost(unit.cell);
  bool boxedIn = true;
  view.map->forEachStep(unit.cell, [&](Direction /*way*/, Cell to) {
    if (view.cost(to) > here) return;
    boxedIn =
        boxedIn && !isFree(to) && followSameField(units_[occupants_[to]], unit) && !units_[occupants_[to]].givesWay();
  });
  const std::optional<Step> step = boxedIn ? view.bestStep(unit.cell) : std::nullopt;
  if (step) queues_.join(id, step->direction, world_);
}

bool Crowd::sidestep(UnitId id, const FieldView& view) {
  const Cell from = units_[id].cell;
  std::array<Step, kDirectionCount> level{};
  uint32_t count = 0;
  view.map->forEachStep(from, [&](Direction direction, Cell to) {
    if (isOpen(to) && view.cost(to) == view.cost(from)) level[count++] = {direction, to};
  });
  if (count > 0) beginStep(id, level[random_.below(count)]);
  return count > 0;
}

/// Whether a nearer cell is held by a unit that gives way, or is stuck too and bound elsewhere.
bool Crowd::facesOncoming(UnitId id, const FieldView& view) const {
  const auto oncoming = [&](Cell cell) {
    if (isFree(cell)) return false;
    const Unit& other = units_[occupants_[cell]];
    const bool boundElsewhere = other.squad != units_[id].squad || other.job != units_[id].job;
    return other.givesWay() || (boundElsewhere && other.stalled >= kPatience);
  };
  return view.bestStep(units_[id].cell, oncoming).has_value();
}

void Crowd::settleStandoffs(const std::function<FieldView(UnitId)>& fieldOfUnit) {
  ++clock_;
  waitingLastTick_ = std::exchange(waitingNow_, 0);
  if (impatient_.empty()) return;
  chainOf_.assign(units_.size(), kNobody);
  for (const UnitId id : impatient_) {
    if (units_[id].activity == Activity::Waiting && !tradeWithNeighbour(id, fieldOfUnit)) rotateRing(id, fieldOfUnit);
  }
  impatient_.clear();
}

bool Crowd::tradeWithNeighbour(UnitId id, const std::function<FieldView(UnitId)>& fieldOfUnit) {
  if (queues_.ahead(id, world_)) return false;
  const Cell from = units_[id].cell;
  const FieldView view = fieldOfUnit(id);
  const auto willing = [&](Cell cell) {
    if (isFree(cell)) return false;
    const Unit& other = units_[occupants_[cell]];
    if (other.givesWay()) return true;  // It has nowhere to be.
    if (other.activity != Activity::Waiting) return false;
    if (units_[id].starved && !other.starved) return true;  // In a jam, the cell that it claims may never be free.
    if (other.stalled < kPatience) return false;
    const FieldView theirs = fieldOfUnit(occupants_[cell]);
    return !theirs || theirs.bestStep(cell, [from](Cell to) { return to == from; }).has_value();
  };
  const std::optional<Step> step = view ? view.bestStep(from, willing) : std::nullopt;
  if (!step) return false;

  const UnitId other = occupants_[step->to];
  const Direction back = opposite(step->direction);
  if (world_.costs(units_[other].mover()).canStep(step->to, back)) {
    beginStep(other, {back, from});
  } else {  // A walker on the shore cannot take a swimmer's place.
    int64_t effort = kRescueEffort;
    relocate(other, effort);
  }
  beginStep(id, *step);
  units_[id].stalled = units_[other].stalled = 0;
  ++trades_;
  return true;
}

/// The step that a unit would take if nobody were in its way.
std::optional<Step> Crowd::wantedStep(UnitId id, const std::function<FieldView(UnitId)>& fieldOfUnit) const {
  const Cell from = units_[id].cell;
  if (const auto way = queues_.ahead(id, world_)) return Step{*way, world_.grid().neighbour(from, *way)};
  const FieldView view = fieldOfUnit(id);
  return view ? view.bestStep(from) : std::nullopt;
}

/// Three or more units can wait in a ring in which no two would gain by a trade. Then all of them step at once.
void Crowd::rotateRing(UnitId first, const std::function<FieldView(UnitId)>& fieldOfUnit) {
  chain_.clear();
  UnitId id = first;
  while (chainOf_[id] == kNobody) {
    chainOf_[id] = first;
    if (units_[id].activity != Activity::Waiting || units_[id].stalled < kPatience) return;
    const std::optional<Step> step = wantedStep(id, fieldOfUnit);
    if (!step || isFree(step->to)) return;
    chain_.emplace_back(id, *step);
    id = occupants_[step->to];
  }

  auto link = std::find_if(chain_.begin(), chain_.end(), [id](const auto& other) { return other.first == id; });
  if (link == chain_.end()) return;  // It joined a chain that was followed before.
  for (; link != chain_.end(); ++link) {
    beginStep(link->first, link->second);
    units_[link->first].stalled = 0;
  }
  ++trades_;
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
  occupants_ = std::vector<UnitId>();
  chainOf_ = std::vector<UnitId>();
  congestion_ = {};
}

void Crowd::unpack() {
  occupants_.assign(world_.grid().size(), kNobody);
  setUnits(units_);
}

}  // namespace wayfield
