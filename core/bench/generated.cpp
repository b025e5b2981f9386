// The maps that the benchmarks make for themselves, the same every time.
#include "corpus.hpp"
#include "wayfield/search/detail/regions.hpp"

namespace wayfield::bench {
namespace {

constexpr int kSide = 512;

Grid lakes(Random& random) {
  World world(Grid(kSide, kSide));
  for (int i = 0; i < 260; ++i) {
    const Point from{random.between(0, kSide), random.between(0, kSide)};
    const Point to = from + Point{random.between(-25, 25), random.between(-25, 25)};
    const bool lake = i < 70;
    world.paint({from, to, random.between(3, lake ? 50 : 12), lake ? Terrain::Water : Terrain::Wall});
  }
  return world.grid();
}

/// Square rooms behind walls one cell thick. Each has a door north or west, and both with the chance `loops`.
Grid rooms(Random& random, int pitch, uint32_t loops) {
  Grid grid(kSide, kSide);
  forEachPoint(grid.bounds(), [&](Point at) {
    if (at.x % pitch == 0 || at.y % pitch == 0) grid.set(at, Terrain::Wall);
  });
  forEachPoint({0, 0, kSide / pitch, kSide / pitch}, [&](Point room) {
    const Point corner{room.x * pitch, room.y * pitch};
    const bool north = room.x == 0 || (room.y > 0 && random.percent(50));
    const bool both = random.percent(loops);
    if (north || both) grid.set(corner + Point{random.between(1, pitch - 1), 0}, Terrain::Plain);
    if (!north || both) grid.set(corner + Point{0, random.between(1, pitch - 1)}, Terrain::Plain);
  });
  return grid;
}

/// Without loops. `winding` is the chance that a passage goes on from where it has got to.
Grid maze(Random& random, int corridor, uint32_t winding) {
  const int pitch = corridor + 1;
  const Lattice rooms((kSide - 1) / pitch, (kSide - 1) / pitch, {Moves::Four, false});
  Grid grid(kSide, kSide, {}, Terrain::Wall);
  const auto dig = [&](Cell from, Cell to) {
    const auto floorOf = [&](Point room) { return Rect{room.x * pitch + 1, room.y * pitch + 1, corridor, corridor}; };
    forEachPoint(hull(floorOf(rooms.point(from)), floorOf(rooms.point(to))),
                 [&](Point at) { grid.set(at, Terrain::Plain); });
  };
  std::vector<bool> seen(rooms.size());
  std::vector<std::pair<Cell, Cell>> doors{{0, 0}};
  while (!doors.empty()) {
    const auto recent = uint32_t(random.percent(winding) ? std::min<size_t>(doors.size(), 3) : doors.size());
    std::swap(doors.back(), doors[doors.size() - 1 - random.below(recent)]);
    const auto [from, to] = doors.back();
    doors.pop_back();
    if (seen[to]) continue;
    dig(from, to);
    seen[to] = true;
    rooms.forEachBeside(to, [&, here = to](Cell next) {
      if (!seen[next]) doors.emplace_back(here, next);
    });
  }
  return grid;
}

/// A Globulation 2 map in spirit: a few lakes, and thickets of wood and wheat between them.
World countryside(Random& random) {
  World world(Grid(128, 128, {Moves::EightCut, true}));
  for (int i = 0; i < 70; ++i) {
    const Point from = randomPoint(random, world.grid());
    const Point to = from + Point{random.between(-6, 6), random.between(-6, 6)};
    const Resource kind = i % 2 == 0 ? Resource::Wood : Resource::Wheat;
    world.paint(
        i < 14 ? Stroke{from, to, random.between(8, 22), Terrain::Water}
               : Stroke{.from = from, .to = to, .size = 6, .layer = Layer::Resource, .resource = kind, .amount = 3});
  }
  return world;
}

/// Between passable cells no more than `range` columns and rows apart. Under moves 8, all have a path.
QuerySet queriesOn(Random& random, NamedMap map, Moves moves, size_t count, int range) {
  map.grid.setRules({moves, false});
  const CostMap costs(map.grid, costTable(kNonSwimmer));
  const Regions regions(costs);
  QuerySet set{std::move(map)};
  while (set.trips.size() < count) {
    const Point start = randomPoint(random, costs);
    const Point goal = start + Point{random.between(-range, range), random.between(-range, range)};
    if (!costs.passable(start) || !costs.passable(goal)) continue;
    if (moves == Moves::Four || regions.joined(costs.cell(start), costs.cell(goal))) set.trips.push_back({start, goal});
  }
  return set;
}

}  // namespace

Grid scattered(Random& random, int side) {
  Grid grid(side, side);
  forEachPoint(grid.bounds(), [&](Point at) { grid.set(at, random.percent(20) ? Terrain::Wall : Terrain::Plain); });
  return grid;
}

Corpus generatedCorpus() {
  Random random(1);
  Corpus corpus;
  corpus.maps = {{"lakes", lakes(random)},
                 {"20% walls", scattered(random, kSide)},
                 {"rooms", rooms(random, 16, 60)},
                 {"wide maze", maze(random, 8, 97)},
                 {"one-cell maze", maze(random, 1, 90), false},
                 {"empty", Grid(kSide, kSide), false}};
  for (const NamedMap& map : corpus.maps) {
    if (map.inMean) corpus.queries.push_back(queriesOn(random, map, Moves::Eight, kSample, kSide));
  }
  const Grid large = scattered(random, 1000);
  corpus.queries.push_back(queriesOn(random, {"20% walls, far", large}, Moves::Four, kFarSample, large.width()));
  corpus.queries.push_back(queriesOn(random, {"20% walls, near", large}, Moves::Four, kNearSample, 32));
  corpus.colonyTile = countryside(random);
  corpus.colonyName = "generated";
  return corpus;
}

}  // namespace wayfield::bench
