#include "grid.hpp"
#include "wayfield/sim/simulation.hpp"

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

}  // namespace

EMSCRIPTEN_BINDINGS(sim) {
  registerList<Goal>("Goal");
  registerList<Squad>("Squad");
  value_object<Goal>("Goal").field("at", &Goal::at).field("group", &Goal::group);
  value_object<Speeds>("Speeds").field("walk", &Speeds::walk).field("swim", &Speeds::swim);
  value_object<Squad>("Squad")
      .field("id", &Squad::id)
      .field("at", &Squad::at)
      .field("size", &Squad::size)
      .field("speeds", &Squad::speeds)
      .field("group", &Squad::group)
      .field("loop", &Squad::loop);
  value_object<TrafficRules>("TrafficRules")
      .field("diagonalTiming", &TrafficRules::diagonalTiming)
      .field("trades", &TrafficRules::trades);
  value_object<Plan>("Plan")
      .field("goals", &Plan::goals)
      .field("squads", &Plan::squads)
      .field("traffic", &Plan::traffic)
      .field("seed", &Plan::seed);
  value_object<SquadReport>("SquadReport")
      .field("swim", &SquadReport::swim)
      .field("arrivals", &SquadReport::arrivals)
      .field("moving", &SquadReport::moving)
      .field("waiting", &SquadReport::waiting)
      .field("noRoute", &SquadReport::noRoute)
      .field("away", &SquadReport::away)
      .field("goalsLeftOut", &SquadReport::goalsLeftOut)
      .field("clearedAt", &SquadReport::clearedAt);

  class_<Simulation>("Simulation")
      .constructor(
          +[](const World& world, Plan plan) { return std::make_unique<Simulation>(world.grid(), std::move(plan)); })
      .function("step", &Simulation::step)
      .function(
          "follow(world)", +[](Simulation& sim, const World& world) { sim.setGrid(world.grid()); })
      .function("setPlan(plan)", &Simulation::setPlan)
      .function("tick", &Simulation::tick)
      .function(
          "unitCount", +[](const Simulation& sim) { return sim.units().size(); })
      .function("arrivals", &Simulation::arrivals)
      .function("trades", &Simulation::trades)
      .function("checksum", &hexChecksum)
      .function("report(squad)", &Simulation::report)
      .function("route(squad)", &Simulation::route)
      .function(
          "costAt(squad, point)",
          +[](Simulation& sim, size_t squad, Point at) { return sim.guide(squad).cost(sim.grid().cell(at)); })
      .function(
          "farthest(squad)", +[](Simulation& sim, size_t squad) { return sim.guide(squad).field->summary().farthest; });
}
