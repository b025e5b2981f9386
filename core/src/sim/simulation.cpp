#include "wayfield/sim/simulation.hpp"

#include "checksum.hpp"

namespace wayfield {

Simulation::Simulation(Grid grid, Plan plan) : crowd_(std::move(grid), plan.seed) {
  setPlan(std::move(plan));
}

void Simulation::step() {
  ++tick_;
  // A different unit goes first each tick, or a stream of early ones could keep a later one waiting for ever.
  const auto count = uint32_t(units().size());
  const uint32_t first = crowd_.random().below(count);
  for (uint32_t i = 0; i < count; ++i) act(UnitId((first + i) % count));
  crowd_.settleStandoffs([this](UnitId id) { return guide(units()[id].squad); });
  spawn();
}

void Simulation::act(UnitId id) {
  Unit& unit = crowd_.units()[id];
  const bool wasMoving = unit.activity == Activity::Moving;
  if (!unit.onMap() || (wasMoving && !unit.pace.advance())) return;

  const Guide way = guide(unit.squad);
  if (way.cost(unit.cell) == 0) {
    ++squads_[unit.squad].arrivals;
    squads_[unit.squad].lastArrival = tick_;
    return crowd_.withdraw(id, plan_.squads[unit.squad].loop ? Activity::Away : Activity::Done);
  }
  crowd_.steer(id, way);
  if (!wasMoving && unit.activity == Activity::Moving) unit.pace.advance();  // It had the whole tick to itself.
}

void Simulation::spawn() {
  for (size_t squad = 0; squad < squads_.size(); ++squad) {
    size_t place = 0;
    for (int i = 0; i < plan_.squads[squad].size; ++i) {
      const auto id = UnitId(squads_[squad].firstUnit + i);
      if (units()[id].activity != Activity::Away) continue;
      std::optional<Cell> cell = campCell(squad, place);
      while (cell && !crowd_.isFree(*cell)) cell = campCell(squad, ++place);
      if (!cell) break;
      crowd_.place(id, *cell);
    }
  }
}

std::optional<Cell> Simulation::campCell(size_t squad, size_t index) {
  const CostMap& map = crowd_.world().costs(fieldOf(plan_.squads[squad]).swim);
  std::optional<Surroundings>& camp = squads_[squad].camp;
  if (!camp) camp.emplace(map, plan_.squads[squad].at);
  return camp->at(map, index);
}

void Simulation::setGrid(const Grid& grid) {
  World& world = crowd_.world();
  const World::Revision before = world.revision();
  world.setRules(grid.rules());
  world.assign(grid.cells());
  if (world.revision() != before) afterEdit();
}

void Simulation::setPlan(Plan plan) {
  std::vector<Unit> units;
  std::vector<SquadState> states;
  for (const Squad& squad : plan.squads) {
    SquadState state{.firstUnit = UnitId(units.size())};
    const auto old = std::find_if(plan_.squads.begin(), plan_.squads.end(),
                                  [&](const Squad& other) { return other.id == squad.id; });
    if (old != plan_.squads.end()) {
      const auto index = size_t(old - plan_.squads.begin());
      state.arrivals = squads_[index].arrivals;
      state.lastArrival = squads_[index].lastArrival;
      units.insert(units.end(), unitsOf(index).begin(), unitsOf(index).end());
    }
    units.resize(state.firstUnit + size_t(squad.size));
    for (Unit& unit : std::span(units).subspan(state.firstUnit)) {
      unit.squad = uint16_t(states.size());
      unit.setSpeeds(squad.speeds);
      if (squad.loop && unit.activity == Activity::Done) unit.activity = Activity::Away;
    }
    states.push_back(std::move(state));
  }

  if (plan.goals != plan_.goals) fields_.goalsChanged();
  plan_ = std::move(plan);
  squads_ = std::move(states);
  fields_.keepOnly(plan_.squads);
  crowd_.setRules(plan_.traffic);
  crowd_.setUnits(std::move(units));
  afterEdit();
}

void Simulation::afterEdit() {
  for (SquadState& squad : squads_) squad.camp.reset();
  if (tick_ == 0) {  // Until it starts, a run is the same as a new one on the edited scene.
    for (size_t id = 0; id < units().size(); ++id) crowd_.withdraw(UnitId(id), Activity::Away);
  }
  crowd_.rescueStranded();
  spawn();
}

Guide Simulation::guide(size_t squad) {
  return fields_.guide(fieldOf(plan_.squads[squad]), crowd_.world(), plan_.goals);
}

std::vector<Point> Simulation::route(size_t squad) {
  const std::optional<Cell> start = campCell(squad, 0);
  return start ? guide(squad).route(*start) : std::vector<Point>{};
}

std::span<const Unit> Simulation::unitsOf(size_t squad) const {
  return units().subspan(squads_[squad].firstUnit, size_t(plan_.squads[squad].size));
}

uint32_t Simulation::arrivals() const {
  uint32_t total = 0;
  for (const SquadState& squad : squads_) total += squad.arrivals;
  return total;
}

SquadReport Simulation::report(size_t squad) const {
  const FieldKey key = fieldOf(plan_.squads[squad]);
  const auto count = [&](Activity activity) {
    const std::span<const Unit> members = unitsOf(squad);
    return uint32_t(
        std::count_if(members.begin(), members.end(), [&](const Unit& u) { return u.activity == activity; }));
  };
  SquadReport report{.swim = key.swim,
                     .arrivals = squads_[squad].arrivals,
                     .moving = count(Activity::Moving),
                     .waiting = count(Activity::Waiting),
                     .noRoute = count(Activity::NoRoute),
                     .away = count(Activity::Away)};
  if (count(Activity::Done) == unitsOf(squad).size()) report.clearedAt = squads_[squad].lastArrival;
  for (const Goal& goal : plan_.goals) {
    report.goalsLeftOut += uint32_t(goal.group == key.group && costTable(key.swim)[grid()[goal.at]] == 0);
  }
  return report;
}

uint64_t Simulation::checksum() const {
  Checksum sum;
  sum.add(tick_, crowd_.checksum());
  for (const SquadState& squad : squads_) sum.add(squad.arrivals);
  return sum.value();
}

}  // namespace wayfield
