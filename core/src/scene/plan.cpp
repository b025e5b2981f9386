#include "wayfield/scene/plan.hpp"

#include <set>

namespace wayfield {
namespace {

using Fault = std::optional<std::string>;

struct Bounded {
  const char* name;
  int value;
  int low;
  int high;
};

Fault checkRanges(std::initializer_list<Bounded> ranges) {
  for (const Bounded& range : ranges) {
    if (range.value >= range.low && range.value <= range.high) continue;
    return std::string("its ") + range.name + " is " + std::to_string(range.value) + ", but must be from " +
           std::to_string(range.low) + " to " + std::to_string(range.high) + ".";
  }
  return std::nullopt;
}

Fault checkPlace(Point at, const Lattice& map) {
  return checkRanges({{"column", at.x, 0, map.width() - 1}, {"row", at.y, 0, map.height() - 1}});
}

Fault check(const Squad& squad, const Lattice& map) {
  if (Fault fault = checkPlace(squad.at, map)) return fault;
  return checkRanges({{"size", squad.size, 0, int(kMaxUnits)},
                      {"walk speed", squad.speeds.walk, 1, kMaxSpeed},
                      {"swim speed", squad.speeds.swim, 0, kMaxSpeed},
                      {"role", int(squad.role), 0, int(Role::Warrior)},
                      {"unit type", int(squad.mover()), 0, int(kMaxMovers) - 1},
                      {"team", squad.team, 0, kMaxTeams - 1}});
}

Fault check(const Building& building, const Lattice& map) {
  if (Fault fault = checkPlace({building.area.x, building.area.y}, map)) return fault;
  return checkRanges({{"width", building.area.width, 1, std::min(kMaxBuildingSide, map.width())},
                      {"height", building.area.height, 1, std::min(kMaxBuildingSide, map.height())},
                      {"number of workers", building.hires, 0, int(kMaxUnits)},
                      {"team", building.team, 0, kMaxTeams - 1}});
}

Fault check(const Flag& flag, const Lattice& map) {
  if (Fault fault = checkPlace(flag.at, map)) return fault;
  return checkRanges({{"radius", flag.radius, 0, kMaxFlagRadius},
                      {"number of units", flag.hires, 0, int(kMaxUnits)},
                      {"kind", int(flag.kind), 0, int(FlagKind::Clearing)},
                      {"team", flag.team, 0, kMaxTeams - 1}});
}

template <class Thing>
Fault checkAll(const std::vector<Thing>& things, const std::string& noun, size_t limit, const Lattice& map) {
  if (things.size() > limit) return "A scene holds at most " + std::to_string(limit) + " " + noun + "s.";
  std::set<int> ids;
  for (const Thing& thing : things) {
    if (!ids.insert(thing.id).second) return "Two " + noun + "s have the id " + std::to_string(thing.id) + ".";
    if (const Fault fault = check(thing, map)) return "In " + noun + " " + std::to_string(thing.id) + ", " + *fault;
  }
  return std::nullopt;
}

}  // namespace

Teams Plan::teams() const {
  Teams present = 0;
  for (const Squad& squad : squads) {
    if (squad.role != Role::Marcher) present |= teamBit(squad.team);
  }
  for (const Building& building : buildings) present |= teamBit(building.team);
  for (const Flag& flag : flags) present |= teamBit(flag.team);
  return present;
}

uint64_t Plan::bytes() const {
  return std::span(goals).size_bytes() + std::span(squads).size_bytes() + std::span(buildings).size_bytes() +
         std::span(flags).size_bytes();
}

std::optional<std::string> checkPlan(const Plan& plan, const Lattice& map) {
  for (const Goal& goal : plan.goals) {
    if (const Fault fault = checkPlace(goal.at, map)) return "A goal is off the map: " + *fault;
  }
  if (Fault fault = checkAll(plan.squads, "squad", kMaxUnits, map)) return fault;
  if (Fault fault = checkAll(plan.buildings, "building", kMaxSites, map)) return fault;
  if (Fault fault = checkAll(plan.flags, "flag", kMaxSites, map)) return fault;

  uint64_t units = 0;
  for (const Squad& squad : plan.squads) units += uint64_t(squad.size);
  if (units > kMaxUnits) {
    return "The scene has " + std::to_string(units) + " units, but the limit is " + std::to_string(kMaxUnits) + ".";
  }
  if (plan.teams() != 0 && map.movesFreely()) return "A colony needs moves 4, 8 or 8-cut, and not free.";
  if (plan.teams() != 0 && map.isHex()) return "A colony needs moves 4, 8 or 8-cut, and not hexagons.";
  if (plan.teams() != 0 && std::max(map.width(), map.height()) > kMaxColonySide) {
    return "A map with a colony has at most " + std::to_string(kMaxColonySide) + " cells a side.";
  }
  return std::nullopt;
}

}  // namespace wayfield
