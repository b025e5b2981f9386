#include "maps.hpp"

#include <filesystem>
#include <fstream>

#include "wayfield/grid/random.hpp"
#include "wayfield/grid/world.hpp"
#include "wayfield/maps/map_file.hpp"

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

Grid scattered(Random& random) {
  Grid grid(kSide, kSide);
  forEachPoint(grid.bounds(), [&](Point at) { grid.set(at, random.percent(20) ? Terrain::Wall : Terrain::Plain); });
  return grid;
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

}  // namespace

std::vector<NamedMap> generatedMaps() {
  Random random(1);
  return {{"empty", Grid(kSide, kSide)},
          {"lakes", lakes(random)},
          {"20% walls", scattered(random)},
          {"rooms", rooms(random, 16, 60)},
          {"one-cell maze", rooms(random, 2, 0)}};
}

std::vector<NamedMap> mapsIn(const std::string& folder) {
  std::vector<NamedMap> maps;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
    if (!entry.is_regular_file()) continue;
    std::ifstream in(entry.path(), std::ios::binary);
    const std::vector<uint8_t> bytes{std::istreambuf_iterator<char>(in), {}};
    if (const Result<MapFile> file = readMapFile(bytes)) maps.push_back({entry.path().stem().string(), file->grid});
  }
  std::sort(maps.begin(), maps.end(), [](const NamedMap& a, const NamedMap& b) { return a.name < b.name; });
  return maps;
}

}  // namespace wayfield::bench
