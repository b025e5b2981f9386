#include "marshal.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

std::string hexChecksum(const Simulation& sim) {
  std::string digits;
  const uint64_t checksum = sim.checksum();
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[checksum >> shift & 15];
  return digits;
}

/// As one typed array, since the routes cross again with every dab of the brush.
std::vector<Cell> routeCells(Simulation& sim, size_t squad) {
  const std::vector<Point> route = sim.route(squad);
  std::vector<Cell> cells(route.size());
  std::ranges::transform(route, cells.begin(), [&](Point at) { return sim.grid().cell(at); });
  return cells;
}

std::optional<Point> unitPlace(const Simulation& sim, UnitId id) {
  const Unit& unit = sim.units()[id];
  return unit.onMap() ? std::optional(sim.grid().point(unit.cell)) : std::nullopt;
}

void moveGoals(Simulation& sim, std::vector<Goal> goals) {
  Plan plan = sim.plan();
  plan.goals = std::move(goals);
  sim.setPlan(std::move(plan));
}

/// Doubles, since 64-bit integers would arrive as BigInt.
struct Totals {
  double bytes = 0;
  double peakBytes = 0;
  uint32_t builds = 0;
  uint32_t evictions = 0;
  double budgetWaits = 0;
  double neededBytes = 0;
};

Totals totalsOf(const Simulation& sim) {
  const FieldTotals totals = sim.fieldTotals();
  return {double(totals.bytes), double(totals.peakBytes),   totals.builds,
          totals.evictions,     double(totals.budgetWaits), double(totals.neededBytes)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(sim_reports) {
  registerEnums<Purpose, Task, Wait>();
  register_optional<int>();
  register_optional<Point>();
  register_optional<FieldKey>();
  registerList<FieldReport>("FieldReport");

  value_object<SquadReport>("SquadReport")
      .field("mover", &SquadReport::swim)
      .field("arrivals", &SquadReport::arrivals)
      .field("deliveries", &SquadReport::deliveries)
      .field("moving", &SquadReport::moving)
      .field("waiting", &SquadReport::waiting)
      .field("noRoute", &SquadReport::noRoute)
      .field("away", &SquadReport::away)
      .field("goalsLeftOut", &SquadReport::goalsLeftOut)
      .field("tradesByLastArrival", &SquadReport::tradesByLastArrival)
      .field("clearedAt", &SquadReport::clearedAt);
  value_object<FieldKey>("FieldKey")
      .field("purpose", &FieldKey::purpose)
      .field("swim", &FieldKey::mover)
      .field("group", &FieldKey::group)
      .field("team", &FieldKey::team)
      .field("kind", &FieldKey::kind)
      .field("site", &FieldKey::site);
  value_object<FieldReport>("FieldReport")
      .field("key", &FieldReport::key)
      .field("age", &FieldReport::age)
      .field("bytes", &FieldReport::bytes)
      .field("stale", &FieldReport::stale)
      .field("latest", &FieldReport::latest);
  value_object<Totals>("FieldTotals")
      .field("bytes", &Totals::bytes)
      .field("peakBytes", &Totals::peakBytes)
      .field("builds", &Totals::builds)
      .field("evictions", &Totals::evictions)
      .field("budgetWaits", &Totals::budgetWaits)
      .field("neededBytes", &Totals::neededBytes);
  value_object<UnitReport>("UnitReport")
      .field("squad", &UnitReport::squad)
      .field("role", &UnitReport::role)
      .field("team", &UnitReport::team)
      .field("mover", &UnitReport::swim)
      .field("wait", &UnitReport::wait)
      .field("task", &UnitReport::task)
      .field("kind", &UnitReport::kind)
      .field("load", &UnitReport::load)
      .field("site", &UnitReport::site)
      .field("field", &UnitReport::field);
}

EMSCRIPTEN_BINDINGS(sim) {
  // simulation() and world() return borrowed handles: they live as long as their owner, and are never deleted.
  class_<Simulation>("Simulation")
      .constructor(+[](const World& world, Plan plan) { return std::make_unique<Simulation>(world, std::move(plan)); })
      .function(
          "world", +[](Simulation& sim) { return const_cast<World*>(&sim.world()); }, return_value_policy::reference(),
          nonnull<ret_val>())
      .function("step", &Simulation::step)
      .function("paint(stroke)", &Simulation::paint)
      .function("setGoals(goals)", &moveGoals)
      .function(
          "positions",
          +[](const Simulation& sim) {
            const std::span positions = scratch<float>(2 * sim.units().size());
            readPositions(sim, positions);
            return Borrowed<float>{positions};
          })
      .function("prepare(cells, shown)", &Simulation::prepare)
      .function("prepareField(cells, key)", &Simulation::prepareField)
      .function("prepareDiscs(cells)", &Simulation::prepareDiscs)
      .function("tick", &Simulation::tick)
      .function("plan", &Simulation::plan)
      .function(
          "unitCount", +[](const Simulation& sim) { return sim.units().size(); })
      .function("unitPlace(id)", &unitPlace)
      .function("arrivals", &Simulation::arrivals)
      .function("deliveries", select_overload<uint32_t() const>(&Simulation::deliveries))
      .function("teamDeliveries(team)", select_overload<uint32_t(int) const>(&Simulation::deliveries))
      .function("isCutOff(building)", &Simulation::isCutOff)
      .function("trades", &Simulation::trades)
      .function("checksum", &hexChecksum)
      .function("report(squad)", &Simulation::report)
      .function("route(squad)", &routeCells)
      .function("line(squad)", &Simulation::line)
      .function("reportUnit(id)", &Simulation::reportUnit)
      .function("unitRoute(id)", &Simulation::unitRoute)
      .function("liveFields", &Simulation::liveFields)
      .function("fieldTotals", &totalsOf)
      .function("look(key)", &Simulation::look)
      .function("watchCongestion(on)", &Simulation::watchCongestion);

  class_<Timeline>("Timeline")
      .constructor(+[](const World& world, Plan plan) { return std::make_unique<Timeline>(world, std::move(plan)); })
      // With the world's cost maps, which a copy would lack. What is left of the world can only be deleted.
      .class_function(
          "taking(world, plan)",
          +[](World& world, Plan plan) { return new Timeline(std::move(world), std::move(plan)); },
          return_value_policy::take_ownership(), nonnull<ret_val>())
      .function(
          "simulation", +[](Timeline& timeline) { return &timeline.simulation(); }, return_value_policy::reference(),
          nonnull<ret_val>())
      .function("earliest", &Timeline::earliest)
      .function("furthest", &Timeline::furthest)
      .function("step", &Timeline::step)
      .function("seek(tick, maxSteps)", &Timeline::seek)
      .function("paint(stroke)", &Timeline::paint)
      .function("setWorld(world)", &Timeline::setWorld)
      .function("setPlan(plan)", &Timeline::setPlan)
      .function("deliveries(team)", &Timeline::deliveries)
      .function("sampleTicks", &Timeline::sampleTicks);
}
