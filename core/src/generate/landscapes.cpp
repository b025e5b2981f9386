// The generators that cut their terrain from noise.
#include "generators.hpp"
#include "grid/shapes.hpp"

namespace wayfield::generators {
namespace {

constexpr int kOctaves = 6;
constexpr int kPerPercent = kRanks / 100;

int periodOf(const Recipe& recipe) {
  return std::max(4, std::max(recipe.width, recipe.height) * recipe.size / 100);
}

template <class Choose>
Grid gridOf(const Lattice& lattice, Choose choose) {
  std::vector<Terrain> cells(lattice.size());
  for (Cell cell = 0; cell < cells.size(); ++cell) cells[cell] = choose(cell);
  return {lattice, std::move(cells)};
}

/// Water in the hollows, marsh on some shores, and crags on the heights with scree below them.
Grid countryside(const Lattice& lattice, const Relief& ranks, const Recipe& recipe, Random& random) {
  const Relief patches = ranked(hills(lattice, std::max(3, periodOf(recipe) / 2), kOctaves - 2, random));
  const int shore = recipe.share * kPerPercent;
  return gridOf(lattice, [&](Cell cell) {
    if (ranks[cell] < shore) return Terrain::Water;
    const int altitude = (ranks[cell] - shore) * 100 / (kRanks - shore);
    const int cragginess = altitude + patches[cell] / 40;
    if (cragginess > 107) return Terrain::Wall;
    if (cragginess > 100) return Terrain::Rough3;
    return altitude < 22 && patches[cell] < 300 ? Terrain::Mud : Terrain::Plain;
  });
}

/// From one edge to the opposite one, about `place` percent of the way along them.
void addRiver(Grid& grid, bool southward, int place, Random& random) {
  const int length = southward ? grid.height() : grid.width();
  const int breadth = southward ? grid.width() : grid.height();
  const Relief bends = hills({length, 1, {}}, std::max(4, length / 2), 4, random);
  const int drift = random.between(-breadth / 3, breadth / 3);
  const int mouth = std::max(1, std::min(length, breadth) / 28);
  const auto pointAt = [&](int along) {
    const int across = breadth * place / 100 + drift * (2 * along - length) / (2 * length) +
                       bends[size_t(along)] * std::min(length, breadth) * 2 / (3 * kPeak);
    return southward ? Point{across, along} : Point{along, across};
  };
  for (int along = 0; along < length; ++along) {
    const int size = mouth + (mouth * along + length / 2) / length;
    for (const Rect& run : lineRuns(pointAt(std::max(0, along - 1)), pointAt(along), size, grid)) {
      forEachPoint(run, [&](Point at) { grid.set(at, Terrain::Water); });
    }
  }
}

/// Lowers the land towards the edges, over `margin` cells.
void sinkRim(Relief& relief, const Lattice& lattice, int margin) {
  forEachPoint(lattice.bounds(), [&](Point at) {
    const Point beyond{std::max({0, margin - at.x, margin + 1 + at.x - lattice.width()}),
                       std::max({0, margin - at.y, margin + 1 + at.y - lattice.height()})};
    int16_t& height = relief[lattice.cell(at)];
    if (beyond != Point{}) height = int16_t(height - int64_t{kPeak / 3} * squaredLength(beyond) / margin / margin);
  });
}

}  // namespace

Grid islands(const Recipe& recipe, Random& random) {
  const Lattice lattice(recipe.width, recipe.height, {});
  Relief relief = hills(lattice, periodOf(recipe), kOctaves, random);
  sinkRim(relief, lattice, std::min(recipe.width, recipe.height) / 7);
  return countryside(lattice, ranked(std::move(relief)), recipe, random);
}

Grid lakes(const Recipe& recipe, Random& random) {
  const Lattice lattice(recipe.width, recipe.height, {});
  Grid grid = countryside(lattice, ranked(hills(lattice, periodOf(recipe), kOctaves, random)), recipe, random);
  for (int river = 0; river < recipe.count; ++river) {
    // They take turns to run south and east, and those that run one way share the map evenly.
    const int alike = (recipe.count + 1 - river % 2) / 2;
    addRiver(grid, river % 2 == 0, (river / 2 + 1) * 100 / (alike + 1), random);
  }
  return grid;
}

Grid caves(const Recipe& recipe, Random& random) {
  const Lattice lattice(recipe.width, recipe.height, {});
  const int period = periodOf(recipe);
  Relief relief = hills(lattice, period, kOctaves, random);
  sinkRim(relief, lattice, std::min(recipe.width, recipe.height) / 14);
  const Relief chambers = ranked(std::move(relief));
  // Tunnels follow one contour of other hills, so they wind and seldom end.
  const Relief tunnels = ranked(hills(lattice, period * 2, kOctaves - 2, random));
  return gridOf(lattice, [&](Cell cell) {
    const bool tunnel = std::abs(tunnels[cell] - kRanks / 2) < 80 && chambers[cell] > 100;
    const bool open = tunnel || chambers[cell] >= recipe.share * kPerPercent;
    if (!open || lattice.onRim(lattice.point(cell))) return Terrain::Wall;
    return !tunnel && chambers[cell] >= 965 ? Terrain::Water : Terrain::Plain;
  });
}

Grid noise(const Recipe& recipe, Random& random) {
  const Lattice lattice(recipe.width, recipe.height, {});
  const Relief walls = ranked(hills(lattice, recipe.size, 2, random));
  const Relief roughness = ranked(hills(lattice, std::max(16, recipe.size * 4), 3, random));
  const int grades = std::min(recipe.count, 8) + 1;
  return gridOf(lattice, [&](Cell cell) {
    if (walls[cell] < recipe.share * kPerPercent) return Terrain::Wall;
    return landOfWeight(1 + roughness[cell] * grades / kRanks);
  });
}

}  // namespace wayfield::generators
