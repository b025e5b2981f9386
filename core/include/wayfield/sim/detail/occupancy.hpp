// Which units hold which cells. Several hold one only while they pass each other.
#pragma once

#include <set>
#include <span>

#include "wayfield/sim/detail/unit.hpp"

namespace wayfield {

/// What it says depends on who holds what, and not on the order in which they came. So it can be rebuilt from the
/// units.
class Occupancy {
 public:
  explicit Occupancy(size_t cells = 0) : lowest_(cells, kNobody) {}

  /// The lowest id among those that hold the cell, or kNobody.
  UnitId operator[](Cell cell) const { return lowest_[cell]; }
  std::span<const UnitId> byCell() const { return lowest_; }
  bool hasOverlaps() const { return !others_.empty(); }
  template <class Visit>
  void forEachAt(Cell cell, Visit visit) const {
    if (lowest_[cell] == kNobody) return;
    visit(lowest_[cell]);
    for (auto other = others_.lower_bound({cell, 0}); other != others_.end() && other->first == cell; ++other)
      visit(other->second);
  }

  void add(Cell cell, UnitId id) {
    UnitId& lowest = lowest_[cell];
    if (lowest != kNobody && lowest != id) others_.emplace(cell, std::max(lowest, id));
    lowest = std::min(lowest, id);
  }

  void remove(Cell cell, UnitId id) {
    if (lowest_[cell] != id) {
      others_.erase({cell, id});
      return;
    }
    const auto next = others_.lower_bound({cell, 0});
    const bool shared = next != others_.end() && next->first == cell;
    lowest_[cell] = shared ? next->second : kNobody;
    if (shared) others_.erase(next);
  }

 private:
  std::vector<UnitId> lowest_;
  std::set<std::pair<Cell, UnitId>> others_;
};

}  // namespace wayfield
