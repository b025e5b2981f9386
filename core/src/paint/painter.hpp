// Puts the layers together, and keeps those of the terrain and the field between frames.
#pragma once

#include "colony_layer.hpp"
#include "field_layer.hpp"
#include "hexagons.hpp"
#include "image_changes.hpp"
#include "jam_layer.hpp"
#include "reach_layer.hpp"
#include "search_layer.hpp"
#include "sprites.hpp"

namespace wayfield {

/// A picture is begin(), then any overlays, then finish(). What it returns is valid until its next call.
class Painter {
 public:
  void begin(const World& world, const Viewport& viewport) {
    terrain_.update(world.grid(), viewport, world.gameRules().terrains,
                    world.hasWeights() ? world.weights() : std::span<const float>());
    overlaid_ = false;
  }

  /// What the style says of the mover is taken from `mover`.
  void field(const FieldView& view, const Mover& mover, FieldStyle style) {
    style.swims = mover.costs[Terrain::Water] != 0;
    style.flies = mover.costs[Terrain::Wall] != 0;
    style.walks = mover.costs[Terrain::Plain] != 0;
    style.lightestWeight = view.map->lightestWeight();
    style.typicalWeight = typicalWeight(*view.map);
    style.unitSize = mover.size;
    overlay(field_.update(terrain_, *view.field, style));
  }
  /// Something to show while the next field is being built.
  void lastField() { overlay(field_.repeat(terrain_)); }
  void congestion(const Simulation& sim) {
    paintCongestion(sim.congestion(), sim.grid(), terrain_.viewport(), canvas());
  }
  void jams(const Simulation& sim) {
    if (const Jams* jams = sim.jams()) paintJams(*jams, terrain_, canvas());
  }

  void tooNarrow(const CostMap& map) { paintTooNarrow(map, terrain_.viewport(), canvas()); }
  void unseen(const World& world, std::span<const Point> eyes) {
    paintUnseen(world, eyes, terrain_.viewport(), canvas());
  }
  /// Returns the number of cells that are shaded.
  size_t range(const CostMap& map, const Range& range) { return paintRange(map, range, terrain_.viewport(), canvas()); }

  /// Adds resources, arrows and painted areas, those of `team` strongly.
  const Image& finish(const World& world, int team) {
    paintLayers(world, team, terrain_.viewport(), canvas());
    if (showsHexagons(world.grid(), terrain_.viewport())) clearNotches(world.grid(), terrain_.viewport(), image_);
    return image_;
  }

  /// In place of finish(): the bounds of what differs from the last picture made so, or all of it if `afresh`.
  Rect finishChanges(const World& world, int team, bool afresh) {
    if (afresh) changes_ = {};
    return changes_.update(finish(world, team));
  }
  /// The pixels within those bounds.
  const Image& changedPixels() const { return changes_.part(); }

  const Image& search(const TraceView& view, const Lattice& map, const Rect& area, int spacing) {
    paintSearch(view, map, area, spacing, image_);
    return image_;
  }

  const std::vector<Sprite>& sprites(const Simulation& sim, const Rect& area, float phase, int spacing) {
    collectSprites(sim, area, phase, sprites_, spacing);
    return sprites_;
  }

 private:
  void overlay(const Image& image) {
    image_ = image;
    overlaid_ = true;
  }

  Image& canvas() {
    if (!overlaid_) overlay(terrain_.image());
    return image_;
  }

  TerrainLayer terrain_;
  FieldLayer field_;
  bool overlaid_ = false;
  Image image_;
  ImageChanges changes_;
  std::vector<Sprite> sprites_;
};

}  // namespace wayfield
