#include "wayfield/sim/simulation.hpp"

#include <utility>

#include "checksum.hpp"

namespace wayfield {

Simulation::Simulation(World world, Plan plan) : crowd_(std::move(world), plan.seed) {
  setPlan(std::move(plan));
}

void Simulation::step() {
  ++tick_;
  if (discs_) {
    for (const UnitId id : discs_->step(crowd_, plan_)) arrive(id);
  } else {
    stepUnits();
  }
  spawn();
  crowd_.congestion().age(tick_);
}

void Simulation::stepUnits() {
  if (teams_ != 0) colony_.beginTick(context());
  // A different unit goes first each tick, or a stream of early ones could keep a later one waiting for ever.
  const auto count = uint32_t(units().size());
  const uint32_t first = crowd_.random().below(count);
  for (uint32_t i = first; i < first + count; ++i) act(UnitId(i < count ? i : i - count));
  crowd_.settleStandoffs([this](UnitId id) {
    if (units()[id].role == Role::Marcher) return squads_[units()[id].squad].way;
    const std::optional<FieldKey> key = fieldOf(units()[id], plan_, world());
    return key ? fields_.peekIfCurrent(*key, crowd_.world()) : FieldView{};
  });
}

void Simulation::act(UnitId id) {
  Unit& unit = crowd_.units()[id];
  const bool wasMoving = unit.activity == Activity::Moving;
  if (!unit.onMap() || (wasMoving && !unit.pace.advance())) return;

  // One that was not moving has the whole tick to itself. On very cheap ground a tick holds several steps.
  bool tickIsSpent = wasMoving;
  do {
    if (unit.role == Role::Marcher) {
      march(id);
    } else if (colony_.act(id, context())) {
      ++squads_[unit.squad].deliveries;
    }
  } while (unit.activity == Activity::Moving &&
           (std::exchange(tickIsSpent, true) ? unit.pace.finish() : unit.pace.advance()));
}

void Simulation::march(UnitId id) {
  const Unit& unit = units()[id];
  const Squad& squad = plan_.squads[unit.squad];
  SquadState& state = squads_[unit.squad];
  if (const std::pair now{tick_, world().groundRevision()}; state.wayRead != now) {
    state.way = fields_.use(fieldOf(squad), context());
    state.wayRead = now;
  }
  if (squad.flees) return crowd_.flee(id, state.way, plan_.squads);
  if (state.way.distance(unit.cell) != 0) return crowd_.steer(id, state.way);
  arrive(id);
}

void Simulation::arrive(UnitId id) {
  const size_t squad = units()[id].squad;
  SquadState& state = squads_[squad];
  ++state.arrivals;
  state.lastArrival = tick_;
  state.tradesByLastArrival = trades();
  crowd_.withdraw(id, plan_.squads[squad].loop ? Activity::Away : Activity::Done);
}

/// Earlier squads take each cell as it becomes free, and a crowd never leaves a large square free. So a squad that has
/// been kept off for long goes first. If a large unit still finds no room, it starts among the others, as a trade.
/// Without trades, each squad that loops waits until all of its units have left.
void Simulation::spawn() {
  camps_.beginRound();
  bool draining = false;
  for (size_t squad = 0; squad < squads_.size(); ++squad) {
    const std::optional<UnitId> left = isOverdue(squad) ? startSquad(squad) : std::nullopt;
    if (!left || units()[*left].size == 1 || isOnMap(squad)) continue;
    const std::optional<Cell> centre = camps_.centre(plan_.squads[squad], crowd_.world());
    if (centre && plan_.traffic.trades) crowd_.placeAmongOthers(*left, *centre);
    draining = draining || (centre && !plan_.traffic.trades);
  }
  for (size_t squad = 0; squad < squads_.size(); ++squad) {
    const bool loops = plan_.squads[squad].role == Role::Marcher && plan_.squads[squad].loop;
    const bool held = draining && loops && isOnMap(squad);
    const bool keptOff = !held && startSquad(squad) && !isOnMap(squad);
    std::optional<Tick>& since = squads_[squad].keptOffSince;
    since = keptOff ? std::optional(since.value_or(tick_)) : std::nullopt;
  }
}

bool Simulation::isOverdue(size_t squad) const {
  return tick_ - squads_[squad].keptOffSince.value_or(tick_) >= kStartPatience;
}

bool Simulation::isOnMap(size_t squad) const {
  const std::span<const Unit> members = unitsOf(squad);
  return std::any_of(members.begin(), members.end(), [](const Unit& unit) { return unit.onMap(); });
}

std::optional<UnitId> Simulation::startSquad(size_t squad) {
  for (int i = 0; i < plan_.squads[squad].size && crowd_.anyAway(); ++i) {
    const auto id = UnitId(squads_[squad].firstUnit + i);
    if (units()[id].activity != Activity::Away) continue;
    const auto isFree = [this, size = units()[id].size](Cell position) {
      return crowd_.isOpen(position, size) && (!discs_ || discs_->leavesRoom(crowd_, position, size));
    };
    const std::optional<Cell> cell = camps_.nextFree(plan_.squads[squad], crowd_.world(), isFree);
    if (!cell) return id;
    crowd_.place(id, *cell);
  }
  return std::nullopt;
}

uint64_t Simulation::checksum() const {
  Checksum sum;
  sum.add(tick_, crowd_.checksum());
  for (const SquadState& squad : squads_) sum.add(squad.arrivals);
  if (teams_ != 0) sum.add(colony_.checksum());
  if (discs_) sum.add(discs_->checksum(crowd_));
  return sum.value();
}

uint64_t Simulation::packedBytes() const {
  return sizeof(Simulation) + world().bytes() + units().size_bytes() + fields_.packedBytes() + colony_.bytes() +
         plan_.bytes() + squads_.size() * sizeof(SquadState) + (discs_ ? discs_->packedBytes() : 0);
}

}  // namespace wayfield
