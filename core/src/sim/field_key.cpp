#include "wayfield/sim/detail/field_key.hpp"

namespace wayfield {

std::span<const Seed> goalSeeds(FieldKey key, const CostMap& map, std::span<const Goal> goals,
                                std::vector<Seed>& seeds) {
  seeds.clear();
  for (const Goal& goal : goals) {
    if (goal.group == key.group) addGoalSeeds(map, goal.at, 0, seeds);
  }
  return seeds;
}

FieldKey fieldOf(Job job, int team, MoverId mover, const Plan& plan) {
  const auto key = [&](Purpose purpose, Resource kind = Resource::None, int site = 0) {
    return FieldKey{0, mover, purpose, team, kind, site};
  };
  if (job.forFlag()) return key(Purpose::Flag, Resource::None, plan.flags[job.site].id);
  if (!job.forBuilding()) return key(job.task == Task::Guard ? Purpose::Guard : Purpose::Clear);

  const int building = plan.buildings[job.site].id;
  if (job.task == Task::Deliver) return key(Purpose::Building, Resource::None, building);
  return plan.routing.roundTrips ? key(Purpose::RoundTrip, job.kind, building) : key(Purpose::Resource, job.kind);
}

std::optional<FieldKey> fieldOf(const Unit& unit, const Plan& plan, const World& world) {
  if (unit.role == Role::Marcher) return fieldOf(plan.squads[unit.squad]);
  if (world.inArea(Layer::Forbidden, unit.team, unit.cell))
    return FieldKey{0, unit.mover, Purpose::Forbidden, unit.team};
  if (unit.job.task == Task::None) return std::nullopt;
  return fieldOf(unit.job, unit.team, unit.mover, plan);
}

}  // namespace wayfield
