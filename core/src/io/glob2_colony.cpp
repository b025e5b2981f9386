#include "glob2_colony.hpp"

namespace wayfield {
namespace {

constexpr int kHomeSide = 4;

struct Crew {
  Role role;
  int size;
  Speeds speeds;
};

/// The workers are of swim classes 0, 3 and 5, and the warriors of class 4.
constexpr std::array<Crew, 4> kCrews{{{Role::Worker, 8, {16, 0}},
                                      {Role::Worker, 6, {21, 20}},
                                      {Role::Worker, 6, {21, 10}},
                                      {Role::Warrior, 2, {26, 20}}}};
/// Of a team's 20 workers. The others are free for whatever the user adds.
constexpr int kHired = 18;

/// In the order of their ids.
std::vector<Building> findBuildings(const Lattice& lattice, std::span<const uint16_t> ids) {
  std::map<uint16_t, Rect> areas;
  forEachPoint(lattice.bounds(), [&](Point corner) {
    const uint16_t id = ids[lattice.cell(corner)];
    const auto belongs = [&](Point offset) { return ids[*lattice.find(corner + offset)] == id; };
    if (id == kGlob2Nothing || belongs({-1, 0}) || belongs({0, -1}) || areas.contains(id)) return;
    Rect area = cellBounds(corner);
    while (belongs({area.width, 0})) ++area.width;
    while (belongs({0, area.height})) ++area.height;
    areas.emplace(id, area);
  });
  std::vector<Building> buildings;
  buildings.reserve(areas.size());
  for (const auto& [id, area] : areas) buildings.push_back({int(buildings.size()), glob2Team(id), area});
  return buildings;
}

/// The first is the home, which wants food and wood. The others each want two of the kinds on the map, in turn.
void setWants(std::span<Building> buildings, std::span<const Resource> present) {
  size_t turn = 0;
  const int others = int(buildings.size()) - 1;
  const int share = std::max(1, kHired / (others + 2));
  for (Building& building : buildings.subspan(1)) {
    building.hires = share;
    for (int i = 0; i < 2 && !present.empty(); ++i) building.wants |= resourceBit(present[turn++ % present.size()]);
  }
  buildings.front().wants = resourceBit(Resource::Wood) | resourceBit(Resource::Wheat);
  buildings.front().hires = std::max(share, kHired - share * others);
}

}  // namespace

Plan planColony(const World& world, const Glob2Things& things) {
  std::vector<Resource> present;
  for (int kind = 1; kind <= kResourceCount; ++kind) {
    if (world.count(Resource(kind)) > 0) present.push_back(Resource(kind));
  }

  Plan plan{.buildings = findBuildings(world.grid(), things.buildings)};
  auto first = plan.buildings.begin();
  for (int team = 0; team < kMaxTeams; ++team) {
    const auto last = std::find_if(first, plan.buildings.end(), [team](const Building& b) { return b.team != team; });
    std::optional<Point> camp = things.camps[size_t(team)];
    if (first != last) {
      std::stable_partition(first, last, [](const Building& building) {
        return building.area.width == kHomeSide && building.area.height == kHomeSide;
      });
      setWants({first, last}, present);
      if (!camp) camp = Point{first->area.x, first->area.y};
    }
    first = last;
    if (!camp) continue;
    for (const Crew& crew : kCrews) {
      plan.squads.push_back({.id = int(plan.squads.size()),
                             .at = *camp,
                             .size = crew.size,
                             .speeds = crew.speeds,
                             .role = crew.role,
                             .team = team});
    }
  }
  return plan;
}

}  // namespace wayfield
