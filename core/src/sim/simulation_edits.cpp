// Changing a run while it goes on.
#include "wayfield/sim/simulation.hpp"

namespace wayfield {
namespace {

void enlist(Unit& unit, const Squad& squad, size_t place) {
  unit.squad = uint16_t(place);
  unit.speeds = squad.speeds;
  unit.mover = squad.mover();
  const bool marches = squad.role == Role::Marcher;
  if (marches || unit.role != squad.role || unit.team != squad.team) unit.setJob({marches ? Task::March : Task::None});
  unit.role = squad.role;
  unit.team = uint8_t(squad.team);
  unit.quarry = kNobody;  // Units may have been renumbered.
  if ((squad.loop || !marches) && unit.activity == Activity::Done) unit.activity = Activity::Away;
}

/// By squad: the first squad that follows the same goal field, or itself if it follows none.
std::vector<uint16_t> fieldNumbers(std::span<const Squad> squads) {
  std::map<FieldKey, uint16_t> firsts;
  std::vector<uint16_t> numbers;
  for (const Squad& squad : squads) {
    const auto own = uint16_t(numbers.size());
    numbers.push_back(squad.role == Role::Marcher ? firsts.try_emplace(fieldOf(squad), own).first->second : own);
  }
  return numbers;
}

}  // namespace

void Simulation::setGrid(const Grid& grid) {
  const World::Revision before = world().groundRevision();
  crowd_.setMoveRules(grid.rules());
  crowd_.world().assign(grid.cells());
  afterEdit(before);
}

void Simulation::paint(const Stroke& stroke) {
  const World::Revision before = world().groundRevision();
  crowd_.world().paint(stroke);
  afterEdit(before);
}

void Simulation::redraw(Rules rules, std::span<const Patch> patches, const std::optional<GameRules>& gameRules) {
  const World::Revision before = world().groundRevision();
  crowd_.setMoveRules(rules);
  if (gameRules) crowd_.world().setGameRules(*gameRules);
  for (const Patch& patch : patches) crowd_.world().paste(patch);
  afterEdit(before);
}

void Simulation::setPlan(Plan plan) {
  std::vector<Unit> units;
  std::vector<UnitId> formerIds;
  std::vector<SquadState> states;
  std::map<int, size_t> oldPlaces;
  for (size_t index = 0; index < plan_.squads.size(); ++index) oldPlaces.emplace(plan_.squads[index].id, index);
  for (const Squad& squad : plan.squads) {
    SquadState state{.firstUnit = UnitId(units.size())};
    const auto old = oldPlaces.find(squad.id);
    // A team's squad that takes over the id of marchers, or the reverse, starts from its own marker.
    if (old != oldPlaces.end() && (plan_.squads[old->second].role == Role::Marcher) == (squad.role == Role::Marcher)) {
      const size_t index = old->second;
      state.arrivals = squads_[index].arrivals;
      state.deliveries = squads_[index].deliveries;
      state.lastArrival = squads_[index].lastArrival;
      state.tradesByLastArrival = squads_[index].tradesByLastArrival;
      state.keptOffSince = squads_[index].keptOffSince;
      units.insert(units.end(), unitsOf(index).begin(), unitsOf(index).end());
      for (size_t i = 0; i < unitsOf(index).size(); ++i) formerIds.push_back(UnitId(squads_[index].firstUnit + i));
    }
    units.resize(state.firstUnit + size_t(squad.size));
    formerIds.resize(units.size(), kNobody);
    for (Unit& unit : std::span(units).subspan(state.firstUnit)) enlist(unit, squad, states.size());
    states.push_back(std::move(state));
  }

  const World::Revision before = world().groundRevision();
  std::vector<Rect> footprints(plan.buildings.size());
  std::transform(plan.buildings.begin(), plan.buildings.end(), footprints.begin(),
                 [](const Building& building) { return building.area; });
  crowd_.world().setBuildings(std::move(footprints));

  colony_.replan(plan_, plan, units);
  fields_.replan(plan_, plan);
  if (discs_) discs_->replan(plan_, plan, formerIds);
  plan_ = std::move(plan);
  teams_ = plan_.teams();
  squads_ = std::move(states);
  crowd_.setRules(plan_.traffic);
  crowd_.setUnits(std::move(units));
  crowd_.shareFields(fieldNumbers(plan_.squads));
  camps_ = {};
  settle(world().groundRevision() != before);
}

void Simulation::afterEdit(World::Revision groundBefore) {
  // Areas block nobody where they stand, and each field notices those that it depends on.
  if (world().groundRevision() != groundBefore) settle(true);
}

void Simulation::settle(bool groundChanged) {
  if (groundChanged) {
    fields_.groundEdited();
    colony_.groundEdited(world());
  }
  chooseMovement();
  if (tick_ == 0) {  // Until it starts, a run is the same as a new one on the edited scene.
    for (size_t id = 0; id < units().size(); ++id) crowd_.withdraw(UnitId(id), Activity::Away);
  }
  crowd_.rescueStranded();
  spawn();
}

void Simulation::chooseMovement() {
  const bool wantsDiscs = grid().movesFreely() && teams_ == 0 && !plan_.routing.classicFields;
  if (wantsDiscs == hasDiscs()) return;
  discs_.reset();
  if (wantsDiscs) discs_.emplace().replan(plan_, plan_, std::vector(units().size(), kNobody));
  // Each sets out afresh from its position. Discs that shared one part as units do that are passing each other.
  for (size_t id = 0; id < units().size(); ++id) {
    if (!units()[id].onMap()) continue;
    crowd_.withdraw(UnitId(id), Activity::Away);
    crowd_.place(UnitId(id), units()[id].cell);
  }
}

}  // namespace wayfield
