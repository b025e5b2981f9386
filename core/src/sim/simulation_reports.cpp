// Looking at a run. Nothing here changes it.
#include "wayfield/field/bulk_reads.hpp"
#include "wayfield/sim/simulation.hpp"

namespace wayfield {
namespace {

Wait waitOf(const Unit& unit) {
  switch (unit.activity) {
    case Activity::Away: return Wait::Room;
    case Activity::Waiting: return Wait::Traffic;
    case Activity::NoRoute:
    case Activity::Working:
    case Activity::Standing: return unit.wait;
    default: return Wait::None;
  }
}

/// Resources and buildings are left aside, since they come and go.
bool terrainLetsCover(const Grid& grid, const Mover& mover, Point goal) {
  bool anyFits = false;
  forEachPoint({goal.x - mover.size + 1, goal.y - mover.size + 1, mover.size, mover.size}, [&](Point position) {
    int open = 0;
    grid.forEachCell({position.x, position.y, mover.size, mover.size},
                     [&](Cell cell) { open += int(mover.costs[grid[cell]] != 0); });
    anyFits = anyFits || open == mover.size * mover.size;
  });
  return anyFits;
}

}  // namespace

FieldView Simulation::squadField(size_t squad) {
  return fields_.peekGoalField(fieldOf(plan_.squads[squad]), crowd_.world(), plan_.goals);
}

double Simulation::prepare(uint32_t cells, std::optional<FieldKey> shown) {
  std::vector<FieldKey>& keys = keysToPrepare_;
  keys.clear();
  const auto add = [&](FieldKey key) {
    if (isForMarchers(key.purpose) && std::find(keys.begin(), keys.end(), key) == keys.end()) keys.push_back(key);
  };
  for (const Squad& squad : plan_.squads) {
    if (squad.role == Role::Marcher) add(fieldOf(squad));
  }
  if (shown) add(*shown);  // Last, or calls with and without it would cancel each other's build.
  for (size_t i = 0; i < keys.size(); ++i) {
    const double done = fields_.prepare(keys[i], crowd_.world(), plan_.goals, cells);
    if (done < 1) return (double(i) + done) / double(keys.size());
  }
  return 1;
}

std::vector<Point> Simulation::route(size_t squad) {
  const std::optional<Cell> start = camps_.centre(plan_.squads[squad], crowd_.world());
  return start ? squadField(squad).route(*start) : std::vector<Point>{};
}

std::vector<Vec2> Simulation::line(size_t squad) {
  const std::optional<Cell> start = camps_.centre(plan_.squads[squad], crowd_.world());
  return start ? lineFrom(squadField(squad), middleOf(grid().point(*start))) : std::vector<Vec2>{};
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
  std::array<uint32_t, size_t(Activity::Standing) + 1> counts{};
  for (const Unit& unit : unitsOf(squad)) ++counts[size_t(unit.activity)];
  const auto count = [&](Activity activity) { return counts[size_t(activity)]; };
  SquadReport report{.swim = key.mover,
                     .arrivals = squads_[squad].arrivals,
                     .moving = count(Activity::Moving),
                     .waiting = count(Activity::Waiting),
                     .noRoute = count(Activity::NoRoute),
                     .away = count(Activity::Away),
                     .deliveries = squads_[squad].deliveries,
                     .working = count(Activity::Working),
                     .standing = count(Activity::Standing)};
  if (plan_.squads[squad].role != Role::Marcher) return report;

  report.tradesByLastArrival = squads_[squad].tradesByLastArrival;
  if (count(Activity::Done) == unitsOf(squad).size()) report.clearedAt = squads_[squad].lastArrival;
  const Mover mover = world().mover(key.mover);
  for (const Goal& goal : plan_.goals) {
    report.goalsLeftOut += uint32_t(goal.group == key.group && !terrainLetsCover(grid(), mover, goal.at));
  }
  return report;
}

uint32_t Simulation::deliveries() const {
  uint32_t total = 0;
  for (int team = 0; team < kMaxTeams; ++team) total += deliveries(team);
  return total;
}

UnitReport Simulation::reportUnit(UnitId id) const {
  const Unit& unit = units()[id];
  UnitReport report{.squad = plan_.squads[unit.squad].id,
                    .role = unit.role,
                    .team = unit.team,
                    .swim = unit.mover,
                    .activity = unit.activity,
                    .wait = waitOf(unit),
                    .task = unit.job.task,
                    .kind = unit.job.kind,
                    .load = unit.load()};
  if (unit.job.forBuilding()) report.site = plan_.buildings[unit.job.site].id;
  if (unit.job.forFlag()) report.site = plan_.flags[unit.job.site].id;
  if (!unit.onMap()) return report;

  report.field = fieldOf(unit, plan_, world());
  if (report.field && report.field->purpose == Purpose::Forbidden) {
    report.task = Task::Escape;
  } else if (unit.quarry != kNobody) {
    report.task = Task::Chase;
    report.field.reset();
  }
  return report;
}

std::vector<Point> Simulation::unitRoute(UnitId id) {
  const UnitReport report = reportUnit(id);
  if (report.task == Task::Chase) return colony_.chaseRoute(units()[id], context());
  return report.field ? look(*report.field).route(units()[id].cell) : std::vector<Point>{};
}

void Simulation::watchCongestion(bool on) {
  if (on != congestion().enabled()) crowd_.congestion() = on ? Congestion(grid()) : Congestion();
}

}  // namespace wayfield
