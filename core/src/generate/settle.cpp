// A colony that is ready to run.
#include "generators.hpp"

namespace wayfield::generators {
namespace {

/// The shortest side that has room for a home, and the length of side that each team needs.
constexpr int kHomeRoom = 14;
constexpr int kClearing = 17;

/// Cosines in hundredths, by sixteenths of a turn.
constexpr std::array<int, kMaxTeams> kCosines{100, 92, 71, 38, 0, -38, -71, -92, -100, -92, -71, -38, 0, 38, 71, 92};

struct Grove {
  Resource kind;
  Point offset;
  int size;
};
/// Round each home, so that whatever it wants is within reach.
constexpr std::array<Grove, 4> kGroves{{{Resource::Wood, {-5, -5}, 4},
                                        {Resource::Wheat, {4, -5}, 4},
                                        {Resource::Stone, {-6, 3}, 2},
                                        {Resource::Cherry, {6, -1}, 2}}};

void sow(World& world, Point at, Resource kind, int size) {
  world.paint({.from = at, .to = at, .size = size, .layer = Layer::Resource, .resource = kind});
}

Resource wildGrowth(Terrain terrain, int rank, Random& random) {
  if (terrain == Terrain::Water) return rank > 880 ? Resource::Algae : Resource::None;
  if (terrain == Terrain::Mud) return rank > 700 ? Resource::Papyrus : Resource::None;
  if (terrain == Terrain::Rough3) return rank > 800 ? Resource::Stone : Resource::None;
  if (rank > 880) return Resource::Wood;
  if (rank < 55) return Resource::Wheat;
  const bool fruits = rank > 820 && random.percent(6);
  return fruits ? Resource(random.between(int(Resource::Cherry), int(Resource::Prune))) : Resource::None;
}

Point homeOf(int team, int teams, const Grid& grid) {
  const auto turn = size_t((kMaxTeams / 2 + team * kMaxTeams / teams) % kMaxTeams);
  const auto along = [](int side, int cosine) { return side / 2 + (side - kHomeRoom) * cosine / 260; };
  return {along(grid.width(), kCosines[turn]), along(grid.height(), kCosines[(turn + 12) % kMaxTeams])};
}

void addSquads(Plan& plan, int team, Point at, int workers) {
  const auto add = [&](Role role, int size, Speeds speeds) {
    plan.squads.push_back(
        {.id = int(plan.squads.size()), .at = at, .size = size, .speeds = speeds, .role = role, .team = team});
  };
  add(Role::Worker, workers, {26, 0});
  add(Role::Worker, workers, {21, 30});
}

}  // namespace

void settle(Generated& map, const Recipe& recipe, Random& random) {
  World& world = map.world;
  const Grid& grid = world.grid();
  const int side = std::min(grid.width(), grid.height());
  const Relief growth = ranked(hills(grid, std::clamp(side / 5, 6, 48), 3, random));
  forEachPoint(grid.bounds(),
               [&](Point at) { sow(world, at, wildGrowth(grid[at], growth[grid.cell(at)], random), 1); });
  if (side < kHomeRoom) return addSquads(map.plan, 0, map.start, 1);

  const int teams = std::clamp(recipe.count, 1, std::min(side / kHomeRoom, kMaxTeams));
  for (int team = 0; team < teams; ++team) {
    const Point home = homeOf(team, teams, grid);
    world.paint({.from = home, .to = home, .size = kClearing, .terrain = Terrain::Plain});
    world.paint({.from = home, .to = home, .size = kClearing, .layer = Layer::Resource, .erase = true});
  }
  std::vector<Rect> footprints;
  for (int team = 0; team < teams; ++team) {
    const Point home = homeOf(team, teams, grid);
    for (const Grove& grove : kGroves) sow(world, home + grove.offset, grove.kind, grove.size);
    const auto build = [&](const Rect& area, int wants, int hires) {
      map.plan.buildings.push_back({int(footprints.size()), team, area, ResourceMask(wants), hires});
      footprints.push_back(area);
    };
    build({home.x - 2, home.y - 1, 3, 3}, resourceBit(Resource::Wood) | resourceBit(Resource::Wheat), 12);
    build({home.x + 3, home.y + 2, 2, 2}, resourceBit(Resource::Stone) | resourceBit(Resource::Cherry), 8);
    addSquads(map.plan, team, home + Point{0, 3}, 10);
  }
  world.setBuildings(std::move(footprints));
  map.start = map.plan.squads.front().at;
}

}  // namespace wayfield::generators
