#include "field_repair.hpp"

#include "maze_kernel.hpp"

namespace wayfield {
namespace {

/// A repair spends several times as long on a cell as a build does, and cannot pause. So it gives up after this many.
size_t budgetFor(const CostMap& map) {
  return std::clamp<size_t>(map.size() / 32, 2048, 131'072);
}

/// The cost of the cheapest way from `cell` by one of its neighbours or portals, or kNoRoute.
template <class Value>
Cost byNeighbour(const CostMap& map, std::span<const Value> values, Cell cell) {
  using Code = FieldCode<Value>;
  int64_t best = 0;
  map.forEachStep(
      cell, [&](Direction way, Cell next) { best = std::max(best, int64_t{values[next]} - map.stepCost(next, way)); });
  Cost cost = Code::decode(Value(best));
  map.forEachPortal(cell, [&](const PortalLink& link) {
    if (values[link.to] > Code::kUnreachable) cost = std::min(cost, Code::decode(values[link.to]) + link.cost);
  });
  return cost;
}

}  // namespace

template <class Value>
bool FieldRepair::run(const CostMap& map, const SeedCosts& seedAt, std::span<const Rect> changed, Cost cap,
                      std::span<Value> values) {
  using Code = FieldCode<Value>;
  const size_t budget = budgetFor(map);
  unsettled_.clear();
  for (const Rect& area : changed) {
    if (unsettled_.size() + size_t(area.width) * size_t(area.height) > budget) return false;
    // A cell's cost decides the steps into it, and those that pass its corners.
    map.forEachCell(map.positionsOver(area).grown(1), [&](Cell cell) {
      values[cell] = map.passable(cell) ? std::max(values[cell], Code::kUnreachable) : Code::kObstacle;
      unsettled_.push_back(cell);
    });
  }

  for (const PortalLink& link : map.portals()) {
    if (!map.isOpen(link)) unsettled_.push_back(link.from);  // Its exit may just have been blocked.
  }
  suspects_ = unsettled_;
  if (!dropOrphans(map, seedAt, values)) return false;

  offers_.clear();
  for (const Cell cell : unsettled_) {
    if (!map.passable(cell)) continue;
    const Cost cost = std::min(byNeighbour<Value>(map, values, cell), seedAt(cell));
    if (cost < Code::decode(values[cell]) && cost <= cap) offers_.push_back({cell, cost});
  }
  if constexpr (std::is_same_v<Value, uint16_t>) {
    if (cap == kNoRoute && !map.hasPortals() && !MazeKernel::suits(map))
      return tiles_.run(map, offers_, values, budget / 2);
  }
  return dial_.spread(map, offers_, cap, values, 4 * budget);
}

/// Any order will do: a cell leans only on cheaper ones, so no ring of orphans can hold itself up.
template <class Value>
bool FieldRepair::dropOrphans(const CostMap& map, const SeedCosts& seedAt, std::span<Value> values) {
  using Code = FieldCode<Value>;
  // By index, since the list grows.
  for (size_t i = 0; i < suspects_.size(); ++i) {  // NOLINT(modernize-loop-convert)
    const Cell cell = suspects_[i];
    const Cost cost = Code::decode(values[cell]);
    if (cost == kNoRoute || byNeighbour<Value>(map, values, cell) <= cost || seedAt(cell) <= cost) continue;
    if (unsettled_.size() > budgetFor(map)) return false;
    values[cell] = Code::kUnreachable;
    unsettled_.push_back(cell);
    map.forEachPortalInto(cell, [&](const PortalLink& link) { suspects_.push_back(link.from); });
    map.forEachStepInto(cell, [&](Direction way, Cell next) {
      const Cost theirs = Code::decode(values[next]);
      if (theirs != kNoRoute && theirs >= cost + map.stepCost(cell, way)) suspects_.push_back(next);
    });
  }
  return true;
}

template bool FieldRepair::run(const CostMap&, const SeedCosts&, std::span<const Rect>, Cost, std::span<uint16_t>);
template bool FieldRepair::run(const CostMap&, const SeedCosts&, std::span<const Rect>, Cost, std::span<uint32_t>);

}  // namespace wayfield
