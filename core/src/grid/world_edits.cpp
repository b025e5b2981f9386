// Drawing on a world, and reading back what was drawn.
#include "shapes.hpp"
#include "wayfield/grid/world.hpp"

namespace wayfield {
namespace {

/// An empty plane is `blank` everywhere.
template <class Value>
Rect planeDifference(const Lattice& lattice, std::span<const Value> a, std::span<const Value> b, Value blank) {
  if (a.empty() && b.empty()) return {};
  if (a.size() == b.size()) return difference(lattice, a, b);
  return difference<Value>(lattice, std::vector<Value>(lattice.size(), blank), a.empty() ? b : a);
}

}  // namespace

Rect World::paint(const Stroke& stroke) {
  if (stroke.layer == Layer::Weight && !stroke.erase) return paintWeight(stroke);
  return cover(lineRuns(stroke.from, stroke.to, stroke.size, grid_), stroke);
}

Rect World::cover(std::span<const Rect> areas, const Stroke& ink) {
  Change change;
  for (const Rect& area : areas) forEachPoint(area, [&](Point at) { dab(ink, at, change); });
  return commit(change);
}

void World::dab(const Stroke& stroke, Point at, Change& change) {
  const Cell cell = grid_.cell(at);
  if (isArea(stroke.layer)) {
    const Teams others = plane(stroke.layer)[cell] & Teams(~teamBit(stroke.team));
    write(stroke.layer, at, stroke.erase ? others : Teams(others | teamBit(stroke.team)), change);
  } else if (stroke.layer == Layer::OneWay) {
    write(Layer::OneWay, at, uint16_t(stroke.erase ? Arrow::None : stroke.arrow), change);
  } else if (stroke.layer == Layer::Weight) {
    if (stroke.erase || isWeight(stroke.weight)) writeWeight(at, stroke.erase ? 1 : stroke.weight, change);
  } else if (stroke.layer == Layer::Terrain) {
    if (stroke.erase) writeWeight(at, 1, change);
    if (stroke.erase) write(Layer::OneWay, at, uint16_t(Arrow::None), change);
    write(Layer::Terrain, at, uint16_t(stroke.erase ? Terrain::Plain : stroke.terrain), change);
    const auto kind = Resource(plane(Layer::Resource)[cell]);
    if (kind != Resource::None && !growsOn(kind, grid_[cell])) sow(at, Resource::None, 0, change);
  } else if (stroke.erase || stroke.resource == Resource::None) {
    sow(at, Resource::None, 0, change);
  } else if (growsOn(stroke.resource, grid_[cell])) {
    sow(at, stroke.resource, std::clamp(stroke.amount, 1, kMaxAmount), change);
  }
}

void World::sow(Point at, Resource kind, int amount, Change& change) {
  write(Layer::Resource, at, uint16_t(kind), change);
  write(Layer::Amount, at, uint16_t(amount), change);
  if (taken(grid_.cell(at)) == 0) return;
  taken_.set(grid_, grid_.cell(at), 0);
  change.ground = true;
  change.bounds = hull(change.bounds, cellBounds(at));
}

Rect World::assign(std::span<const Terrain> cells) {
  return assign(grid_.bounds(), cells);
}

Rect World::assign(const Rect& area, std::span<const Terrain> cells) {
  const Lattice row(area.width, 1, {});
  Change change{.ground = true};
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::span values = cells.subspan(size_t(y - area.y) * row.size(), row.size());
    const Rect changed = difference(row, values, grid_.cells().subspan(grid_.cell({area.x, y}), row.size()));
    if (changed.empty()) continue;
    change.bounds = hull(change.bounds, {area.x + changed.x, y, changed.width, 1});
    grid_.setRow({area.x, y}, values);
  }
  return commit(change);
}

Rect World::flatten(MoverId id) {
  Change change;
  const CostTable table = mover(id).costs;
  forEachPoint(grid_.bounds(), [&](Point at) {
    if (table[grid_[at]] == 0) return;
    write(Layer::Terrain, at, uint16_t(Terrain::Plain), change);
    writeWeight(at, 1, change);
  });
  return commit(change);
}

Rect World::paste(const Patch& patch) {
  if (patch.layer == Layer::Weight) return pasteWeights(patch.area, patch.weights);
  if (patch.layer == Layer::Terrain) {
    std::vector<Terrain> cells(patch.values.size());
    std::ranges::transform(patch.values, cells.begin(), [](uint16_t value) { return Terrain(value); });
    return assign(patch.area, cells);
  }
  Change change;
  auto value = patch.values.begin();
  forEachPoint(patch.area, [&](Point at) { write(patch.layer, at, *value++, change); });
  return commit(change);
}

std::vector<Terrain> World::copy(const Rect& area) const {
  std::vector<Terrain> cells;
  cells.reserve(size_t(area.width) * size_t(area.height));
  forEachPoint(area, [&](Point at) { cells.push_back(grid_[at]); });
  return cells;
}

Patch World::copyLayer(Layer layer, const Rect& area) const {
  Patch patch{layer, area};
  if (layer == Layer::Weight) {
    patch.weights.reserve(size_t(area.width) * size_t(area.height));
    forEachPoint(area, [&](Point at) { patch.weights.push_back(weight(grid_.cell(at))); });
    return patch;
  }
  patch.values.reserve(size_t(area.width) * size_t(area.height));
  forEachPoint(area, [&](Point at) { patch.values.push_back(drawn(layer, grid_.cell(at))); });
  return patch;
}

std::vector<Patch> World::changesTo(const World& other) const {
  std::vector<Patch> patches;
  const auto add = [&](Layer layer, const Rect& area) {
    if (!area.empty()) patches.push_back(other.copyLayer(layer, area));
  };
  add(Layer::Terrain, grid_.difference(other.grid_.cells()));
  for (size_t i = 1; i < kWholeLayerCount; ++i)
    add(Layer(i), planeDifference<uint16_t>(grid_, plane(Layer(i)).values(), other.plane(Layer(i)).values(), 0));
  add(Layer::Weight, planeDifference<float>(grid_, weights_, other.weights_, 1));
  return patches;
}

void World::write(Layer layer, Point at, uint16_t value, Change& change) {
  const Cell cell = grid_.cell(at);
  const uint16_t old = drawn(layer, cell);
  if (old == value) return;
  change.bounds = hull(change.bounds, cellBounds(at));
  change.ground = change.ground || !isArea(layer);
  if (layer == Layer::Terrain) return grid_.set(at, Terrain(value));

  planes_[size_t(layer) - 1].set(grid_, cell, value);
  if (layer == Layer::OneWay) return;
  if (!isArea(layer)) return taken_.set(grid_, cell, 0);

  change.forbidden = change.forbidden || layer == Layer::Forbidden;
  for (auto left = unsigned(old ^ value); left != 0; left &= left - 1) {
    const int team = std::countr_zero(left);
    Area& area = areas_[areaIndex(layer, team)];
    area.cells = inArea(layer, team, cell) ? area.cells + 1 : area.cells - 1;
    ++area.revision;
  }
}

}  // namespace wayfield
