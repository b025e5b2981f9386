#include "wayfield/field/wave.hpp"

#include <algorithm>

namespace wayfield {
namespace {

/// Sets the wave's steps and level. Each cost that some cell ends with is one step.
void findLevel(const FieldView& view, uint32_t step, Wave& wave) {
  std::vector<bool> used(size_t(view.field->farthest()) + 1);
  for (Cell cell = 0; cell < view.map->size(); ++cell) {
    if (view.field->reaches(cell)) used[view.cost(cell)] = true;
  }
  for (Cost cost = 0; cost < used.size(); ++cost) {
    if (used[cost] && ++wave.steps <= step) wave.level = cost;
  }
}

/// For a cell that has a route and is not settled.
std::optional<WaitingCell> bestOffer(const FieldView& view, Cell cell, std::optional<Cost> level) {
  const Cost cost = view.cost(cell);
  if (cost == 0 || (view.field->hasSeedCosts() && !view.next(cell)))
    return WaitingCell{view.map->point(cell), cost, {}};
  if (!level || (cost > *level + kDearestStep && !view.map->isPortalEnd(cell))) return std::nullopt;
  const std::optional<Step> step = view.bestStep(cell, [&](Cell to) { return view.cost(to) <= *level; });
  if (!step || view.costBy(*step) > view.field->cap()) return std::nullopt;
  return WaitingCell{view.map->point(cell), view.costBy(*step),
                     step->portal == 0 ? std::optional(step->direction) : std::nullopt};
}

WaveBucket& bucketAt(std::vector<WaveBucket>& buckets, Cost cost) {
  const auto place = std::partition_point(buckets.begin(), buckets.end(),
                                          [&](const WaveBucket& bucket) { return bucket.cost < cost; });
  return place != buckets.end() && place->cost == cost ? *place : *buckets.insert(place, {cost, 0, {}});
}

}  // namespace

Wave waveAt(const FieldView& view, uint32_t step, const Rect& area) {
  Wave wave;
  findLevel(view, step, wave);
  for (Cell cell = 0; cell < view.map->size(); ++cell) {
    if (!view.field->reaches(cell)) continue;
    if (wave.level && view.cost(cell) <= *wave.level) {
      ++wave.settled;
    } else if (const std::optional<WaitingCell> offer = bestOffer(view, cell, wave.level)) {
      WaveBucket& bucket = bucketAt(wave.buckets, offer->cost);
      if (++bucket.size <= WaveBucket::kListed) bucket.cells.push_back(offer->at);
      if (area.contains(offer->at)) wave.waiting.push_back(*offer);
    }
  }
  return wave;
}

}  // namespace wayfield
