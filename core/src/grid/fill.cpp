#include "shapes.hpp"

namespace wayfield {
namespace {

/// Equal for cells that a fill treats as one region.
uint64_t lookOf(const World& world, const Stroke& ink, Cell cell) {
  const auto terrain = unsigned(world.grid()[cell]);
  if (ink.layer == Layer::Terrain) return terrain;
  if (ink.layer == Layer::Weight)
    return uint64_t{std::bit_cast<uint32_t>(world.weight(cell))} << 8U | (ink.erase ? 0 : terrain);
  const Layer layer = ink.layer == Layer::Amount ? Layer::Resource : ink.layer;
  const unsigned drawn = isArea(layer) ? unsigned(world.inArea(layer, ink.team, cell)) : world.plane(layer)[cell];
  return ink.erase ? drawn : drawn << 8U | terrain;
}

}  // namespace

Runs fillRuns(const World& world, const Stroke& ink) {
  const Grid& grid = world.grid();
  if (!grid.contains(ink.from)) return {};
  const uint64_t look = lookOf(world, ink, grid.cell(ink.from));
  std::vector<bool> taken(grid.size());
  const auto joins = [&](Cell cell) { return !taken[cell] && lookOf(world, ink, cell) == look; };

  Runs runs;
  const auto spreadTo = [&](Cell cell) {
    if (!joins(cell)) return;
    const Point at = grid.point(cell);
    int left = at.x;
    int right = at.x + 1;
    while (left > 0 && joins(grid.cell({left - 1, at.y}))) --left;
    while (right < grid.width() && joins(grid.cell({right, at.y}))) ++right;
    std::fill_n(taken.begin() + ptrdiff_t(grid.cell({left, at.y})), right - left, true);
    runs.push_back({left, at.y, right - left, 1});
  };

  spreadTo(grid.cell(ink.from));
  // The list is also the queue.
  for (size_t next = 0; next < runs.size();) {
    const Rect run = runs[next++];
    if (grid.isHex()) {
      grid.forEachCell(run, [&](Cell cell) { grid.forEachBeside(cell, spreadTo); });
      continue;
    }
    grid.forEachCell({run.x, run.y - 1, run.width, 1}, spreadTo);
    grid.forEachCell({run.x, run.y + 1, run.width, 1}, spreadTo);
    grid.forEachCell(cellBounds({run.x - 1, run.y}), spreadTo);
    grid.forEachCell(cellBounds({run.right(), run.y}), spreadTo);
  }
  return runs;
}

}  // namespace wayfield
