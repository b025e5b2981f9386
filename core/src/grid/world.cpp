#include "wayfield/grid/world.hpp"

#include <cstdlib>

namespace wayfield {
namespace {

/// Visits a line's points by straight steps alone, so that no rule lets a unit slip through it.
template <class Visit>
void walkLine(Point from, Point to, Visit visit) {
  const int64_t columns = std::abs(to.x - from.x);
  const int64_t rows = std::abs(to.y - from.y);
  Point at = from;
  visit(at);
  for (int64_t across = 0, down = 0; at != to; visit(at)) {
    if ((2 * across + 1) * rows < (2 * down + 1) * columns) {
      at.x += to.x > from.x ? 1 : -1;
      ++across;
    } else {
      at.y += to.y > from.y ? 1 : -1;
      ++down;
    }
  }
}

}  // namespace

const CostMap& World::costs(SwimClass swim) {
  std::optional<CostMap>& map = costs_[size_t(swim)];
  if (!map) map.emplace(grid_, costTable(swim));
  return *map;
}

void World::setRules(Rules rules) {
  if (rules == grid_.rules()) return;
  grid_.setRules(rules);
  for (size_t swim = 0; swim < kSwimClassCount; ++swim) {
    if (costs_[swim]) costs_[swim].emplace(grid_, costTable(SwimClass(swim)));
  }
  ++revision_;
}

Rect World::paint(const Stroke& stroke) {
  Rect changed;
  const int size = stroke.size;
  walkLine(stroke.from, stroke.to, [&](Point centre) {
    const Rect box{centre.x - (size - 1) / 2, centre.y - (size - 1) / 2, size, size};
    forEachPoint(intersection(box, grid_.bounds()), [&](Point at) {
      // In half cells, since an even brush is centred on a corner.
      const Point fromCentre{2 * (at.x - box.x) + 1 - size, 2 * (at.y - box.y) + 1 - size};
      if (squaredLength(fromCentre) <= size * size) write(at, stroke.terrain, changed);
    });
  });
  return commit(changed);
}

Rect World::assign(std::span<const Terrain> cells) {
  Rect changed;
  forEachPoint(grid_.difference(cells), [&](Point at) { write(at, cells[grid_.cell(at)], changed); });
  return commit(changed);
}

Rect World::flatten(SwimClass swim) {
  Rect changed;
  const CostTable table = costTable(swim);
  forEachPoint(grid_.bounds(), [&](Point at) {
    if (table[grid_[at]] != 0) write(at, Terrain::Plain, changed);
  });
  return commit(changed);
}

std::vector<Terrain> World::copy(const Rect& area) const {
  std::vector<Terrain> cells;
  cells.reserve(size_t(area.width) * size_t(area.height));
  forEachPoint(area, [&](Point at) { cells.push_back(grid_[at]); });
  return cells;
}

void World::write(Point at, Terrain terrain, Rect& changed) {
  if (grid_[at] == terrain) return;
  grid_.set(at, terrain);
  changed = hull(changed, {at.x, at.y, 1, 1});
}

Rect World::commit(const Rect& changed) {
  if (changed.empty()) return changed;
  for (size_t swim = 0; swim < kSwimClassCount; ++swim) {
    const CostTable table = costTable(SwimClass(swim));
    if (costs_[swim]) costs_[swim]->update(changed, [&](Cell at) { return table[grid_[at]]; });
  }
  ++revision_;
  return changed;
}

}  // namespace wayfield
