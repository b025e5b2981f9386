// The cells that the drawing tools cover.
#pragma once

#include "wayfield/grid/world.hpp"

namespace wayfield {

/// Pieces of rows or of columns, which lie on the map and do not overlap.
using Runs = std::vector<Rect>;

enum class ShapeKind : uint8_t { Line, Rectangle, Ellipse, Fill };

struct Shape {
  ShapeKind kind = ShapeKind::Line;
  /// A rectangle or an ellipse has its ends for corners, at most 20,000 cells apart, and an outline that grows
  /// inwards to its size. A fill starts at `from`.
  Stroke stroke;
  bool solid = false;
};

/// No rule lets a unit slip through a line or an outline.
Runs runsOf(const Shape& shape, const World& world);

/// A round brush, `size` cells across, dragged between two points that may lie beyond the map. One of an even size
/// is centred on a corner: a square's lower right one, and a hexagon's lowest or, with a flat top, its rightmost.
Runs lineRuns(Point from, Point to, int size, const Topology& map);

/// The cells like the one at `ink.from` that are joined to it by their sides, across the seam too. Cells are alike in
/// their terrain and in the layer of the ink; for an eraser, in that layer alone.
Runs fillRuns(const World& world, const Stroke& ink);

}  // namespace wayfield
