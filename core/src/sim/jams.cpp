#include "wayfield/sim/detail/jams.hpp"

#include "disc_model.hpp"

namespace wayfield {

void Jams::note(Cell cell, float delay) {
  // It rises steeply, as the time to get through a crowd does, so walking in company is no jam.
  const float cost = discs::kJamCost * (delay * delay) * (delay * delay);
  if (cost > discs::kLeastJam) noted_.push_back(uint64_t{cell} << 32 | std::bit_cast<uint32_t>(cost));
}

void Jams::update(const Lattice& map, float seconds) {
  if (map.bounds() != map_.bounds()) cells_.clear();
  map_ = map;
  const float share = seconds / (seconds + discs::kJamSeconds);
  std::sort(noted_.begin(), noted_.end());
  merged_.clear();
  auto old = cells_.begin();
  const auto fadeUpTo = [&](uint64_t end) {
    for (; old != cells_.end() && old->cell < end; ++old) {
      if (old->cost > discs::kLeastJam) merged_.push_back({old->cell, old->cost * (1 - share)});
    }
  };
  for (const uint64_t noted : noted_) {
    const auto cell = Cell(noted >> 32);
    fadeUpTo(cell + 1);
    if (merged_.empty() || merged_.back().cell != cell) merged_.push_back({cell, 0});
    merged_.back().cost += share * std::bit_cast<float>(uint32_t(noted));
  }
  fadeUpTo(map.size());
  cells_.swap(merged_);
  noted_.clear();
}

Rect Jams::bounds() const {
  Rect all;
  for (const Entry& entry : cells_) all = hull(all, cellBounds(map_.point(entry.cell)).grown(1));
  const Rect onMap = intersection(all, map_.bounds());
  return onMap != all && map_.rules().wrap ? map_.bounds() : onMap;
}

void Jams::write(std::span<float> byCell) const {
  std::fill(byCell.begin(), byCell.end(), 0);
  for (const Entry& entry : cells_) {
    map_.forEachCell(cellBounds(map_.point(entry.cell)).grown(1), [&](Cell cell) { byCell[cell] += entry.cost; });
  }
}

}  // namespace wayfield
