#include "pieces.hpp"

namespace wayfield {
namespace {

/// `part` is in the piece's cells.
Rect overlayPart(World& world, const World& piece, const Rect& part, Point at) {
  const Rect target = intersection({at.x + part.x, at.y + part.y, part.width, part.height}, world.grid().bounds());
  Rect changed;
  for (size_t i = 0; i < kLayerCount; ++i) {
    const auto layer = Layer(i);
    if (!world.holds(layer) && !piece.holds(layer)) continue;
    Patch patch = piece.copyLayer(layer, {target.x - at.x, target.y - at.y, target.width, target.height});
    patch.area = target;
    changed = hull(changed, world.paste(patch));
  }
  return changed;
}

}  // namespace

World reframed(const World& world, const Rect& frame, Terrain margin) {
  World piece(Grid(frame.width, frame.height, world.grid().rules(), margin));
  piece.setGameRules({world.gameRules().terrains, world.gameRules().unitTypes});
  overlay(piece, world, {-frame.x, -frame.y});
  return piece;
}

Rect overlay(World& world, const World& piece, Point at, int slip) {
  const Rect whole = piece.grid().bounds();
  if (slip == 0) return overlayPart(world, piece, whole, at);
  const bool inColumns = world.grid().hasFlatTops();
  Rect changed;
  for (int line = 0; line < (inColumns ? whole.width : whole.height); ++line) {
    const Rect part = inColumns ? Rect{line, 0, 1, whole.height} : Rect{0, line, whole.width, 1};
    const int along = line % 2 * slip;
    changed = hull(changed, overlayPart(world, piece, part, at + (inColumns ? Point{0, along} : Point{along, 0})));
  }
  return changed;
}

}  // namespace wayfield
