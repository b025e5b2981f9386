// The update rule of free movement, one cell at a time. tile_free.hpp does the same sums in SIMD, to the same bits.
//
// A cell looks at eight triangles, each of a straight neighbour and a diagonal one beside it. The field is taken to be
// linear between those two, and the cell heads for the point between them that makes its whole trip cheapest.
#pragma once

#include "wayfield/field/field_builder.hpp"
#include "wayfield/field/field_view.hpp"

namespace wayfield {

inline constexpr float kRootTwo = 1.41421356F;
/// A triangle's far side falls by at most this share of the ground's cost. At 1 / sqrt(2) the diagonal takes over.
/// Stopping just short of that keeps the rule rising with its inputs in floats, so the order of updates hardly matters.
inline constexpr float kSteepestFall = 0.7F;
/// The rule errs most beside a seed, so cells this near to one take the straight line if the ground is even.
inline constexpr int kExactReach = 4;

inline bool isFree(const CostMap& map, const FieldOptions& options) {
  return map.movesFreely() && !options.stepped && !options.classic;
}

/// By cell, and then by cost.
inline bool seedBefore(Seed a, Seed b) {
  return std::pair(a.cell, a.cost) < std::pair(b.cell, b.cost);
}

struct FreeOffer {
  float cost = FieldCode<float>::kUnreachable;
  Step step{};  ///< To the triangle's straight neighbour, or along a diagonal, or through a portal.
  /// How far it leans clockwise from that step, as the tangent of the angle.
  float lean = 0;
};

class FreeRule {
 public:
  /// `extra` and `outward` are as in FieldOptions.
  explicit FreeRule(const CostMap& map, std::span<const float> extra = {}, bool outward = false)
      : map_(&map), extra_(extra), outward_(outward) {}

  /// The best that a cell gets from its neighbours and portals. `costAt(Cell)` is infinite where there is no route.
  template <class CostAt>
  FreeOffer best(Cell cell, CostAt costAt) const {
    Around around;
    around.costs.fill(Code::kUnreachable);
    const auto note = [&](Direction way, Cell next) {
      around.cells[size_t(way)] = next;
      around.costs[size_t(way)] = costAt(next);
    };
    outward_ ? map_->forEachStepInto(cell, note) : map_->forEachStep(cell, note);
    FreeOffer offer = bestAmong(cell, around);
    const auto cross = [&](const PortalLink& link) {
      const Cell far = outward_ ? link.from : link.to;
      const float cost = Code::after(costAt(far), fullCost(*map_, extra_, {{}, link.to, link.cost}));
      if (cost < offer.cost) offer = {cost, {{}, far, link.cost}};
    };
    outward_ ? map_->forEachPortalInto(cell, cross) : map_->forEachPortal(cell, cross);
    return offer;
  }

  /// Calls `visit(Cell, float)` with the best offer for each cell that may have gained by the cost of `cell`.
  template <class CostAt, class Visit>
  void spreadFrom(Cell cell, CostAt costAt, Visit visit) const {
    const auto reach = [&](Cell next) {
      if (costAt(next) > costAt(cell)) visit(next, best(next, costAt).cost);
    };
    if (outward_) return map_->forEachMove(cell, [&](Step step) { reach(step.to); });
    map_->forEachStepInto(cell, [&](Direction, Cell next) { reach(next); });
    map_->forEachPortalInto(cell, [&](const PortalLink& link) { reach(link.from); });
  }

  /// Calls `visit(Cell, float)` for each cell that a straight line from a seed improves, the seed included.
  template <class CostAt, class Visit>
  void spreadFromSeed(Seed seed, CostAt costAt, Visit visit) const {
    spreadFromStart(seed.cell, float(seed.cost), costAt, visit);
  }
  template <class CostAt, class Visit>
  void spreadFromStart(Cell seed, float start, CostAt costAt, Visit visit) const {
    forEachPoint(surroundings(seed), [&](Point at) {
      const Cell cell = map_->cell(at);
      if (costAt(cell) <= start) return;
      const float cost = straightFrom(seed, start, at, costAt(cell));
      if (cost < costAt(cell)) visit(cell, cost);
    });
  }

  /// The least that spreadFromSeed() gives a cell. `seeds` are in the order of seedBefore().
  float fromSeeds(std::span<const Seed> seeds, Cell cell) const;

  /// What a length of 1 costs on a cell's ground. It is infinite if the cell may not be entered.
  float ground(Cell cell) const { return map_->weightedCost(cell, Direction::E) + (extra_.empty() ? 0 : extra_[cell]); }

 private:
  using Code = FieldCode<float>;

  /// By direction. The cost is infinite where there is no step.
  struct Around {
    std::array<float, kDirectionCount> costs{};
    std::array<Cell, kDirectionCount> cells{};
  };

  FreeOffer bestAmong(Cell cell, const Around& around) const;
  /// What a length of 1 costs between a cell and the neighbour that makes it an offer: half is on the ground of each.
  float between(Cell cell, Cell neighbour) const;
  Rect surroundings(Cell cell) const;
  /// The cost by a straight line, if that is exact and below `toBeat`; else `toBeat`.
  float straightFrom(Cell seed, float start, Point at, float toBeat) const;

  const CostMap* map_;
  std::span<const float> extra_;
  bool outward_;
};

}  // namespace wayfield
