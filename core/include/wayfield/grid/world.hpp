// A map that is being edited, and the cost maps that follow its edits.
#pragma once

#include <optional>

#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

/// A round brush dragged in a straight line. Its ends may lie beyond the map.
struct Stroke {
  Point from;
  Point to;
  int size = 1;  ///< Diameter in cells.
  Terrain terrain = Terrain::Wall;
};

class World {
 public:
  /// Rises with every change, so that whatever was derived from the world can tell that it is stale.
  using Revision = uint32_t;

  explicit World(Grid grid) : grid_(std::move(grid)) {}

  const Grid& grid() const { return grid_; }
  Revision revision() const { return revision_; }

  /// Made on first use. The reference stays valid, and current, for the life of the world.
  const CostMap& costs(SwimClass swim);

  void setRules(Rules rules);

  /// Each edit returns the bounds of the cells that it changed. Strokes leave no diagonal gaps.
  Rect paint(const Stroke& stroke);
  /// `cells` covers the whole map.
  Rect assign(std::span<const Terrain> cells);
  /// Turns into plain land whatever `swim` can enter.
  Rect flatten(SwimClass swim);

  /// The terrain inside `area`, row by row.
  std::vector<Terrain> copy(const Rect& area) const;

 private:
  void write(Point at, Terrain terrain, Rect& changed);
  Rect commit(const Rect& changed);

  Grid grid_;
  std::array<std::optional<CostMap>, kSwimClassCount> costs_;
  Revision revision_ = 1;
};

}  // namespace wayfield
