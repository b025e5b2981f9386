#include "marshal.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

std::vector<Resource> wantsOf(const Building& building) {
  std::vector<Resource> wants;
  for (int kind = 1; kind <= kResourceCount; ++kind) {
    if ((building.wants & resourceBit(Resource(kind))) != 0) wants.push_back(Resource(kind));
  }
  return wants;
}

void setWants(Building& building, const std::vector<Resource>& wants) {
  building.wants = 0;
  for (const Resource kind : wants) building.wants |= resourceBit(kind);
}

}  // namespace

EMSCRIPTEN_BINDINGS(plan) {
  registerEnums<Role, FlagKind>();
  registerList<Goal>("Goal");
  registerList<Squad>("Squad");
  registerList<Building>("Building");
  registerList<Flag>("Flag");
  registerList<Resource>(typeOf<Resource>());
  register_optional<Plan>();

  value_object<Goal>("Goal").field("at", &Goal::at).field("group", &Goal::group);
  value_object<Speeds>("Speeds").field("walk", &Speeds::walk).field("swim", &Speeds::swim);
  value_object<Squad>("Squad")
      .field("id", &Squad::id)
      .field("at", &Squad::at)
      .field("size", &Squad::size)
      .field("speeds", &Squad::speeds)
      .field("group", &Squad::group)
      .field("loop", &Squad::loop)
      .field("role", &Squad::role)
      .field("team", &Squad::team)
      .field("type", &Squad::type)
      .field("flees", &Squad::flees);
  value_object<Building>("Building")
      .field("id", &Building::id)
      .field("team", &Building::team)
      .field("area", &Building::area)
      .field("wants", &wantsOf, &setWants)
      .field("hires", &Building::hires);
  value_object<Flag>("Flag")
      .field("id", &Flag::id)
      .field("team", &Flag::team)
      .field("kind", &Flag::kind)
      .field("at", &Flag::at)
      .field("radius", &Flag::radius)
      .field("hires", &Flag::hires);
  value_object<TrafficRules>("TrafficRules")
      .field("diagonalTiming", &TrafficRules::diagonalTiming)
      .field("trades", &TrafficRules::trades)
      .field("avoidJams", &TrafficRules::avoidJams);
  value_object<RoutingRules>("RoutingRules")
      .field("classicFields", &RoutingRules::classicFields)
      .field("roundTrips", &RoutingRules::roundTrips)
      .field("fieldBudget", &RoutingRules::fieldBudget);
  value_object<Plan>("Plan")
      .field("goals", &Plan::goals)
      .field("squads", &Plan::squads)
      .field("buildings", &Plan::buildings)
      .field("flags", &Plan::flags)
      .field("traffic", &Plan::traffic)
      .field("routing", &Plan::routing)
      .field("seed", &Plan::seed);

  function("swimClassOf(walk, swim)", &swimClassOf);
  function(
      "planFault(plan, width, height)", +[](const Plan& plan, int width, int height) {
        return checkPlan(plan, {width, height, {}}).value_or("");
      });
}
