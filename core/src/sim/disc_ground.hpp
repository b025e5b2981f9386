// One disc and the map under it: which way it should go, and where it may.
//
// A large unit's map has a cell for each place of its square, so a disc is first shifted to where that cell would be.
#pragma once

#include "base/simd.hpp"
#include "wayfield/sim/detail/disc_crowd.hpp"

namespace wayfield::discs {

/// Whether two points of the map are less than `distance` apart, the short way round if it wraps.
inline bool areWithin(float distance, Vec2 a, Vec2 b, const Topology& map) {
  Vec2 gap{std::abs(a.x - b.x), std::abs(a.y - b.y)};
  if (map.rules().wrap) gap = {std::min(gap.x, map.extent().x - gap.x), std::min(gap.y, map.extent().y - gap.y)};
  return dot(gap, gap) < distance * distance;
}

class Ground {
 public:
  /// The longest move, in cells. No such move can pass the middle of a cell without a look at the next.
  static constexpr float kLongestMove = 0.45F;

  /// `view` has a map, and may have no field.
  Ground(const FieldView& view, float radius)
      : view_(&view),
        map_(view.map),
        shift_(float(map_->unitSize() - 1) / 2),
        clearance_(std::clamp(radius - shift_, 0.02F, 0.499F)) {}

  /// None off the map or in an obstacle.
  WAYFIELD_INLINE std::optional<Cell> cellAt(Vec2 centre) const {
    const Vec2 at = placeOf(centre);
    if (!(at.x >= 0 && at.y >= 0 && at.x < float(map_->width()) && at.y < float(map_->height()))) return std::nullopt;
    const Cell cell = map_->cell({int(at.x), int(at.y)});
    return map_->passable(cell) ? std::optional(cell) : std::nullopt;
  }
  Vec2 middle(Cell cell) const { return onMap(middleOf(map_->point(cell)) + Vec2{shift_, shift_}); }
  /// The centre itself, or the same place across the seam.
  WAYFIELD_INLINE Vec2 onMap(Vec2 centre) const { return map_->rules().wrap ? wrapped(centre, *map_) : centre; }
  /// How many times as long a cell takes to cross as plain land.
  float slowness(Cell cell) const { return float(map_->cost(cell)) * map_->weight(cell) * (1.0F / kPlainCost); }
  /// Whether a cell has obstacles on two opposite sides, or nearly so.
  bool isNarrow(Cell cell) const;

  /// The nearest place where it can stand, if there is any. It takes the cells that it examines from `effort`.
  std::optional<Vec2> wayOut(Vec2 centre, int64_t& effort) const;
  /// A unit vector towards the cell after its own; 0, 0 if there is none over the ground.
  Vec2 straightOn(Vec2 centre, Cell cell) const;

  /// What is left of a move when it has slid along obstacles. One that meets a cell it may not enter makes it careful.
  WAYFIELD_INLINE Vec2 slide(Vec2 centre, Vec2 move, Disc& disc) const {
    const Vec2 from = placeOf(centre);
    const Vec2 within{from.x - float(int(from.x)), from.y - float(int(from.y))};
    const Vec2 to = within + move;
    const bool stays = std::min(to.x, to.y) > kEdge && std::max(to.x, to.y) < 1 - kEdge;
    if (stays && map_->steps(disc.cell) == kAllDirections) return move;
    return slideFrom(within, move, disc) - within;
  }

 private:
  /// A disc stops this far short of a cell's edge. It is above a float's rounding on the largest map.
  static constexpr float kEdge = 0.002F;

  static Vec2 wrapped(Vec2 point, const Topology& map);
  WAYFIELD_INLINE Vec2 placeOf(Vec2 centre) const { return onMap(centre - Vec2{shift_, shift_}); }
  Vec2 slideFrom(Vec2 within, Vec2 move, Disc& disc) const;
  bool mayEnter(Cell from, Direction way, const Disc& disc) const;
  Vec2 keepClear(Cell cell, Vec2 within) const;

  const FieldView* view_;
  const CostMap* map_;
  float shift_;
  float clearance_;  ///< Between its shifted centre and any obstacle.
};

}  // namespace wayfield::discs
