#include "field_repair.hpp"

#include "field_build.hpp"

namespace wayfield {
namespace {

/// A repair spends several times as long on a cell as a build does, and cannot pause. So it gives up after this many.
size_t budgetFor(const CostMap& map, size_t oneIn = 32) {
  return std::clamp<size_t>(map.size() / oneIn, 2048, 131'072);
}

/// Costs along steps, in whole tenths or in floats as the field has them.
template <class Value>
struct Pricing {
  using Code = FieldCode<Value>;
  using Number = Decoded<Value>;
  static constexpr Number kNone = Code::decode(Code::kUnreachable);

  const CostMap& map;
  std::span<const float> extra;
  std::span<const Value> values;
  bool free;

  Number at(Cell cell) const { return Code::decode(values[cell]); }

  Number bySeed(const RepairSeeds& seeds, Cell cell) const {
    if constexpr (std::floating_point<Value>) {
      if (free) return FreeRule(map, extra).fromSeeds(seeds.listed, cell);
    }
    const Cost cost = seeds.at(cell);
    return cost == kNoRoute ? kNone : Number(cost);
  }

  /// The cost of a step, and then of a route that costs `rest`.
  Number by(Step step, Number rest) const {
    if constexpr (std::floating_point<Value>) {
      return Code::after(rest, fullCost(map, extra, step));
    } else {
      return rest == kNone ? kNone : rest + map.stepCost(step);
    }
  }

  /// The cost of the cheapest way from `cell` by one of its neighbours or portals.
  Number byNeighbour(Cell cell) const {
    Number best = kNone;
    if constexpr (std::floating_point<Value>) {
      if (free) return FreeRule(map, extra).best(cell, [this](Cell next) { return at(next); }).cost;
      map.forEachStep(cell, [&](Direction way, Cell next) { best = std::min(best, by({way, next}, at(next))); });
    } else {
      // Without decoding each neighbour, which is quicker.
      int64_t closest = 0;
      map.forEachStep(cell, [&](Direction way, Cell next) {
        closest = std::max(closest, int64_t{values[next]} - map.stepCost(next, way));
      });
      best = Code::decode(Value(closest));
    }
    map.forEachPortal(cell, [&](const PortalLink& link) {
      best = std::min(best, by({{}, link.to, link.cost}, at(link.to)));
    });
    return best;
  }
};

}  // namespace

template <class Value>
bool FieldRepair::run(const CostMap& map, const RepairSeeds& seeds, std::span<const Rect> changed,
                      const FieldOptions& options, std::span<Value> values) {
  using Code = FieldCode<Value>;
  const size_t budget = budgetFor(map);
  // A cell's cost decides the steps into it, those that pass its corners, and the straight lines from a seed.
  const int margin = isFree(map, options) ? kExactReach + 1 : 1;
  unsettled_.clear();
  for (const Rect& area : changed) {
    if (unsettled_.size() + size_t(area.width) * size_t(area.height) > budget) return false;
    map.forEachCell(map.positionsOver(area).grown(margin), [&](Cell cell) {
      if (!map.passable(cell) || values[cell] == Code::kObstacle)
        values[cell] = map.passable(cell) ? Code::kUnreachable : Code::kObstacle;
      unsettled_.push_back(cell);
    });
  }

  for (const PortalLink& link : map.portals()) {
    // Its exit may just have been blocked, or have another extra cost.
    if (!map.isOpen(link) || !options.extra.empty()) unsettled_.push_back(link.from);
  }
  suspects_ = unsettled_;
  return dropOrphans(map, seeds, options, values) && spread(map, seeds, options, values);
}

template <class Value>
bool FieldRepair::spread(const CostMap& map, const RepairSeeds& seeds, const FieldOptions& options,
                         std::span<Value> values) {
  const size_t budget = budgetFor(map);
  const Pricing<Value> price{map, options.extra, values, isFree(map, options)};
  const auto bestOffer = [&](Cell cell) { return std::min(price.byNeighbour(cell), price.bySeed(seeds, cell)); };
  std::erase_if(unsettled_, [&](Cell cell) { return !map.passable(cell); });
  if constexpr (std::floating_point<Value>) {
    floatTiles_.resume(map, options, values);
    for (const Cell cell : unsettled_) floatTiles_.improve(cell, bestOffer(cell));
    Effort effort = Effort(budget / 2) * FloatTiles::kVisitEffort;
    return floatTiles_.advance(effort) == KernelOutcome::Done;
  } else {
    offers_.clear();
    for (const Cell cell : unsettled_) {
      if (const Cost cost = bestOffer(cell); cost < price.at(cell) && cost <= options.cap)
        offers_.push_back({cell, cost});
    }
    if constexpr (std::is_same_v<Value, uint16_t>) {
      if (options.cap == kNoRoute && !map.hasPortals() && methodFor(map, {.stepped = true}) == FieldMethod::Tiles)
        return tiles_.run(map, offers_, values, budget / 2);
    }
    return dial_.spread(map, offers_, options.cap, values, 4 * budget);
  }
}

/// Any order will do: a cell leans only on cheaper ones, so no ring of orphans can hold itself up.
template <class Value>
bool FieldRepair::dropOrphans(const CostMap& map, const RepairSeeds& seeds, const FieldOptions& options,
                              std::span<Value> values) {
  const Pricing<Value> price{map, options.extra, values, isFree(map, options)};
  // Cells are dropped one at a time, and a long shadow ends in a build anyway. So this gives up well before a build's
  // time.
  const size_t budget = budgetFor(map, 128);
  // By index, since the list grows.
  for (size_t i = 0; i < suspects_.size(); ++i) {  // NOLINT(modernize-loop-convert)
    const Cell cell = suspects_[i];
    const auto cost = price.at(cell);
    if (cost == Pricing<Value>::kNone || price.byNeighbour(cell) <= cost || price.bySeed(seeds, cell) <= cost) continue;
    if (unsettled_.size() > budget) return false;
    values[cell] = FieldCode<Value>::kUnreachable;
    unsettled_.push_back(cell);
    map.forEachPortalInto(cell, [&](const PortalLink& link) { suspects_.push_back(link.from); });
    map.forEachStepInto(cell, [&](Direction way, Cell next) {
      const auto leaning = price.free ? cost : price.by({opposite(way), cell}, cost);
      if (price.at(next) != Pricing<Value>::kNone && price.at(next) >= leaning) suspects_.push_back(next);
    });
  }
  return true;
}

template bool FieldRepair::run(const CostMap&, const RepairSeeds&, std::span<const Rect>, const FieldOptions&,
                               std::span<uint16_t>);
template bool FieldRepair::run(const CostMap&, const RepairSeeds&, std::span<const Rect>, const FieldOptions&,
                               std::span<uint32_t>);
template bool FieldRepair::run(const CostMap&, const RepairSeeds&, std::span<const Rect>, const FieldOptions&,
                               std::span<float>);

}  // namespace wayfield
