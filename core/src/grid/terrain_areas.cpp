#include "terrain_areas.hpp"

namespace wayfield {
namespace {

using Sixteen = uint8_t __attribute__((vector_size(16)));
constexpr int kStretch = 4 * sizeof(Sixteen);

/// Whether the kStretch cells from `first` on hold any of the terrains.
bool stretchHolds(const Terrain* first, std::span<const Terrain> terrains) {
  std::array<Sixteen, 4> cells;
  std::memcpy(cells.data(), first, kStretch);
  Sixteen found{};
  for (const Terrain terrain : terrains) {
    const Sixteen wanted = Sixteen{} + uint8_t(terrain);
    found |= Sixteen((cells[0] == wanted) | (cells[1] == wanted) | (cells[2] == wanted) | (cells[3] == wanted));
  }
  const auto halves = std::bit_cast<std::array<uint64_t, 2>>(found);
  return (halves[0] | halves[1]) != 0;
}

/// The first column from `x` on that holds one of the terrains, or the row's width.
int nextOf(std::span<const Terrain> row, int x, std::span<const Terrain> terrains) {
  const auto width = int(row.size());
  while (x + kStretch <= width && !stretchHolds(&row[size_t(x)], terrains)) x += kStretch;
  return int(std::find_first_of(row.begin() + x, row.end(), terrains.begin(), terrains.end()) - row.begin());
}

/// One past the last column from `x` on that holds one, given that `x` does.
int endOfLast(std::span<const Terrain> row, int x, std::span<const Terrain> terrains) {
  auto end = int(row.size());
  while (end - kStretch > x && !stretchHolds(&row[size_t(end - kStretch)], terrains)) end -= kStretch;
  while (std::ranges::find(terrains, row[size_t(end - 1)]) == terrains.end()) --end;
  return end;
}

std::span<const Terrain> rowOf(const Grid& grid, int y) {
  return grid.cells().subspan(grid.cell({0, y}), size_t(grid.width()));
}

Rect hullOf(const Grid& grid, std::span<const Terrain> terrains) {
  Rect bounds;
  for (int y = 0; y < grid.height(); ++y) {
    const int x = nextOf(rowOf(grid, y), 0, terrains);
    if (x < grid.width()) bounds = hull(bounds, {x, y, endOfLast(rowOf(grid, y), x, terrains) - x, 1});
  }
  return bounds;
}

}  // namespace

std::vector<Rect> areasOf(const Grid& grid, std::span<const Terrain> terrains, size_t most) {
  std::array<bool, 256> wanted{};
  for (const Terrain terrain : terrains) wanted[size_t(terrain)] = true;
  std::vector<Rect> areas;
  std::vector<size_t> lastAt(size_t(grid.width()), most);  // By column: the latest area that starts there.
  for (int y = 0; y < grid.height(); ++y) {
    const std::span row = rowOf(grid, y);
    for (int x = nextOf(row, 0, terrains), end = x; x < grid.width(); x = end = nextOf(row, end, terrains)) {
      while (end < grid.width() && wanted[size_t(row[size_t(end)])]) ++end;
      size_t& above = lastAt[size_t(x)];
      if (above != most && areas[above].bottom() == y && areas[above].right() == end) {
        ++areas[above].height;
        continue;
      }
      if (areas.size() == most) return {hullOf(grid, terrains)};
      above = areas.size();
      areas.push_back({x, y, end - x, 1});
    }
  }
  return areas;
}

}  // namespace wayfield
