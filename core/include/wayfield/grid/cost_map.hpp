// A map as one mover sees it. Fields and searches read nothing else.
//
// Its cells are the mover's positions. For a mover larger than one cell, a position stands for the square whose top
// left cell it is, and costs what the dearest cell of that square does, weight included.
#pragma once

#include <bit>
#include <concepts>

#include "wayfield/grid/game_rules.hpp"
#include "wayfield/grid/grid.hpp"

namespace wayfield {

struct Step {
  Direction direction;  ///< Means nothing through a portal.
  Cell to;
  Cost portal = 0;  ///< The cost of the portal that it goes through; 0 for a step to a neighbour.
};

/// One direction of a portal.
struct PortalLink {
  Cell from;
  Cell to;
  Cost cost;

  friend bool operator==(PortalLink, PortalLink) = default;
};

class CostMap : public Lattice {
 public:
  /// An Arrow for each cell of the map, or empty if there are none.
  using Arrows = std::span<const uint16_t>;
  /// Likewise, a weight.
  using Weights = std::span<const float>;

  CostMap(const Grid& grid, const CostTable& table);

  /// Takes every cell's cost from `costAt(Cell)`.
  template <std::invocable<Cell> CostAt>
  CostMap(const Lattice& lattice, CostAt costAt, int unitSize = 1, Arrows arrows = {}, Weights weights = {})
      : Lattice(lattice), unitSize_(unitSize), costs_(size()), steps_(size()), cellCosts_(unitSize > 1 ? size() : 0) {
    census_[0] = size();
    update(bounds(), costAt, arrows, weights);
  }

  /// The cost of a straight step into `cell`, weight aside; 0 for an obstacle.
  Cost cost(Cell cell) const { return costs_[cell]; }
  Cost diagonalCost(Cost straight) const { return wayfield::diagonalCost(straight, diagonal()); }
  Cost stepCost(Cell entered, Direction direction) const {
    return isDiagonal(direction) ? diagonalCost(cost(entered)) : cost(entered);
  }
  Cost stepCost(Step step) const { return step.portal != 0 ? step.portal : stepCost(step.to, step.direction); }
  bool passable(Cell cell) const { return costs_[cell] != 0; }
  /// False beyond the edges, even if the map wraps.
  bool passable(Point point) const { return contains(point) && passable(cell(point)); }
  std::span<const uint8_t> costs() const { return costs_; }

  /// A bit for each direction in which the rules allow a step. Without arrows, steps are legal both ways or neither.
  unsigned steps(Cell cell) const { return steps_[cell]; }
  std::span<const uint8_t> steps() const { return steps_; }
  bool canStep(Cell cell, Direction direction) const { return (steps(cell) >> int(direction) & 1) != 0; }

  /// Calls `visit(Direction, Cell)` for each legal step to a neighbour, in the order of Direction.
  template <class Visit>
  void forEachStep(Cell from, Visit visit) const {
    forEachNeighbour(from, steps(from), visit);
  }

  /// The same for each neighbour that can step to `to`. The direction is the one in which the neighbour lies.
  template <class Visit>
  void forEachStepInto(Cell to, Visit visit) const {
    forEachNeighbour(to, hasArrows() ? stepsIn_[to] : steps_[to], visit);
  }

  /// Calls `visit(Step)` for each legal step, and then for each portal that can be taken.
  template <class Visit>
  void forEachMove(Cell from, Visit visit) const {
    forEachStep(from, [&](Direction direction, Cell to) { visit(Step{direction, to}); });
    forEachPortal(from, [&](const PortalLink& link) { visit(Step{Direction::E, link.to, link.cost}); });
  }

  // Weights.

  /// Whether a passable position has a weight other than 1.
  bool hasWeights() const { return weightedPositions_ > 0; }
  /// Whether every step costs what the terrain and the usual diagonal say, as the integer kernels need.
  bool hasPlainCosts() const { return !hasWeights() && (rules().diagonal == kUsualDiagonal || !hasDiagonals()); }
  float weight(Cell position) const { return weights_.empty() ? 1 : weights_[position]; }
  /// By position, and 1 for an obstacle. It may be empty if the map has no weights.
  Weights weights() const { return weights_; }
  /// The lowest among the passable positions, or 1. No step to a neighbour costs less than stepCost() times this.
  float lightestWeight() const { return hasWeights() ? lightest_ : 1; }
  /// What a step costs in all. A portal has only its own cost.
  float weightedCost(Cell entered, Direction direction) const {
    return float(stepCost(entered, direction)) * weight(entered);
  }
  float weightedCost(Step step) const {
    return step.portal != 0 ? float(step.portal) : weightedCost(step.to, step.direction);
  }

  // Portals. The last two call `visit(PortalLink)` for those that are open.

  /// Open or not.
  std::span<const PortalLink> portals() const { return portalsByEntrance_; }
  bool isOpen(const PortalLink& link) const { return passable(link.from) && passable(link.to); }
  bool hasPortals() const { return !portalEnds_.empty(); }
  bool isPortalEnd(Cell cell) const { return hasPortals() && portalEnds_[cell]; }
  template <class Visit>
  void forEachPortal(Cell from, Visit visit) const {
    if (isPortalEnd(from)) forEachOpen(linksAt(portalsByEntrance_, &PortalLink::from, from), visit);
  }
  template <class Visit>
  void forEachPortalInto(Cell to, Visit visit) const {
    if (isPortalEnd(to)) forEachOpen(linksAt(portalsByExit_, &PortalLink::to, to), visit);
  }

  // One-way cells.

  /// Whether a passable position covers an arrow.
  bool hasArrows() const { return barredPositions_ > 0; }
  /// By position, if it has arrows: a bit for each direction that they forbid.
  std::span<const uint8_t> barred() const { return barred_; }
  /// Whether the way back may differ from the way there in more than the costs of cells.
  bool isDirected() const { return hasArrows() || hasPortals(); }

  // The mover.

  /// Which of its world's movers it is for, if a world made it.
  std::optional<MoverId> mover() const { return mover_; }
  void setMover(MoverId id) { mover_ = id; }
  int unitSize() const { return unitSize_; }
  /// The positions whose squares cover part of an area. It may reach beyond an edge.
  Rect positionsOver(const Rect& area) const {
    return {area.x - unitSize_ + 1, area.y - unitSize_ + 1, area.width + unitSize_ - 1, area.height + unitSize_ - 1};
  }
  /// Whether some passable position covers a cell of the map, as one must to reach a goal there.
  bool canCover(Point at) const;
  /// Whether the mover could enter a cell if it were small enough.
  bool admitsCell(Cell cell) const { return (unitSize_ > 1 ? cellCosts_ : costs_)[cell] != 0; }

  /// The lowest cost among the passable cells present, weights aside; kPlainCost if there are none.
  Cost cheapest() const;
  /// The highest, likewise.
  Cost dearest() const;
  /// Whether all passable cells cost the same.
  bool uniform() const;
  /// Straight steps for each passable cell: 4 on open ground, and just under 2 in a maze without loops.
  double branching() const;

  /// Takes the costs of the cells in `area` from `costAt(Cell)`, and their arrows and weights from those of the map.
  template <class CostAt>
  void update(const Rect& area, CostAt costAt, Arrows arrows = {}, Weights weights = {}) {
    if (area.empty()) return;
    for (int y = area.y; y < area.bottom(); ++y) {
      const Cell first = cell({area.x, y});
      const std::span row = std::span(unitSize_ > 1 ? cellCosts_ : costs_).subspan(first, size_t(area.width));
      if (unitSize_ == 1) count(row, -1);
      for (Cell x = 0; x < row.size(); ++x) row[x] = costAt(first + x);
      if (unitSize_ == 1) count(row, 1);
    }
    updatePositions(positionsOver(area), arrows, weights);
  }

  /// Their ends lie on the map.
  void setPortals(std::span<const Portal> portals);

 private:
  template <class Visit>
  void forEachOpen(std::span<const PortalLink> links, Visit visit) const {
    for (const PortalLink& link : links) {
      if (isOpen(link)) visit(link);
    }
  }

  static std::span<const PortalLink> linksAt(std::span<const PortalLink> sorted, Cell PortalLink::*end, Cell cell);

  void count(std::span<const uint8_t> costs, int sign);
  void updatePositions(const Rect& area, Arrows arrows, Weights weights);
  /// The cost and the weight of the dearest cell under a position.
  std::pair<uint8_t, float> dearestUnder(Point position, Weights weights) const;
  void setWeight(Cell position, float weight);
  void findLightest(const Rect& changed);
  void updateBarred(const Rect& area, Arrows arrows);
  void updateSteps(const Rect& area);
  void updateInnerSteps(Point start, size_t length);
  uint8_t legalSteps(Point point) const;
  void applyArrows(Cell cell);

  std::optional<MoverId> mover_;
  int unitSize_ = 1;
  std::vector<uint8_t> costs_;
  std::vector<uint8_t> steps_;
  std::vector<uint8_t> cellCosts_;                 ///< Empty for a mover of one cell.
  std::array<size_t, kDearestCell + 1> census_{};  ///< Positions by cost.
  size_t straightSteps_ = 0;                       ///< Arrows aside, it counts each pair of neighbours twice.

  // Both are empty until there is a weight.
  std::vector<float> weights_;
  std::vector<float> lightestInRow_;
  float lightest_ = 1;
  size_t weightedPositions_ = 0;

  // Both are empty until there is an arrow.
  std::vector<uint8_t> barred_;
  std::vector<uint8_t> stepsIn_;
  size_t barredPositions_ = 0;

  std::vector<PortalLink> portalsByEntrance_;
  std::vector<PortalLink> portalsByExit_;
  std::vector<bool> portalEnds_;  ///< Empty without portals.
};

}  // namespace wayfield
