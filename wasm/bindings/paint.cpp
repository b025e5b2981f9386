#include <utility>

#include "search.hpp"
#include "sim.hpp"
#include "wayfield/paint/colony_layer.hpp"
#include "wayfield/paint/field_layer.hpp"
#include "wayfield/paint/image_changes.hpp"
#include "wayfield/paint/search_layer.hpp"
#include "wayfield/paint/sprites.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

template <>
inline constexpr const char* wayfield::bindings::kTypedArray<Sprite> = "Float32Array";

template <>
struct wayfield::bindings::Marshal<Direction> {
  static val toJs(Direction direction) { return val(int(direction)); }
  static Direction fromJs(const val& value) { return Direction(value.as<int>() & 7); }
};

EMSCRIPTEN_DECLARE_VAL_TYPE(Pixels);

namespace {

Pixels pixelsOf(const Image& image) {
  return Pixels(typedArray<Pixel>("Uint8ClampedArray", image.pixels));
}

/// Holds the pictures of the terrain and the field between frames. A picture is begin(), then any overlays, then
/// finish().
class Painter {
 public:
  void begin(const World& world, const Viewport& viewport) {
    terrain_.update(world.grid(), viewport);
    overlaid_ = false;
  }

  void field(const Guide& guide, const FieldStyle& style) {
    scratch_ = field_.update(terrain_, *guide.field, style);
    overlaid_ = true;
  }

  void lastField() {
    scratch_ = field_.repeat(terrain_);
    overlaid_ = true;
  }

  void congestion(const Simulation& sim) {
    paintCongestion(sim.congestion(), sim.grid(), terrain_.viewport(), canvas());
  }

  Pixels finish(const World& world, int team) {
    paintLayers(world, team, terrain_.viewport(), canvas());
    return pixelsOf(scratch_);
  }

  /// In place of finish(): where it differs from the last one made so, unless `afresh`. changedPixels() has that part.
  Rect finishChanges(const World& world, int team, bool afresh) {
    if (afresh) changes_ = {};
    paintLayers(world, team, terrain_.viewport(), canvas());
    return changes_.update(scratch_);
  }

  Pixels changedPixels() const { return pixelsOf(changes_.part()); }

  Pixels search(const SearchRun& run, const World& world, const Rect& area, int spacing) {
    paintSearch(run.view(), world.grid(), area, spacing, scratch_);
    return pixelsOf(scratch_);
  }

  const std::vector<Sprite>& sprites(const Simulation& sim, const Rect& area, float phase) {
    collectSprites(sim, area, phase, sprites_);
    return sprites_;
  }

 private:
  Image& canvas() {
    if (!std::exchange(overlaid_, true)) scratch_ = terrain_.image();
    return scratch_;
  }

  TerrainLayer terrain_;
  FieldLayer field_;
  bool overlaid_ = false;
  Image scratch_;
  ImageChanges changes_;
  std::vector<Sprite> sprites_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(paint) {
  register_type<Pixels>("Uint8ClampedArray<ArrayBuffer>");
  register_type<Direction>("number");
  register_optional<Direction>();
  registerTypedArray<Sprite>();
  registerList<FieldSample>("FieldSample");
  registerList<Choice>("Choice");

  value_object<Viewport>("Viewport")
      .field("left", &Viewport::left)
      .field("top", &Viewport::top)
      .field("scale", &Viewport::scale)
      .field("width", &Viewport::width)
      .field("height", &Viewport::height);
  value_object<FieldStyle>("FieldStyle")
      .field("swims", &FieldStyle::swims)
      .field("heatRange", &FieldStyle::heatRange)
      .field("contourStep", &FieldStyle::contourStep)
      .field("wavefront", &FieldStyle::wavefront)
      .field("lineWidth", &FieldStyle::lineWidth);
  value_object<FieldSample>("FieldSample")
      .field("at", &FieldSample::at)
      .field("cost", &FieldSample::cost)
      .field("way", &FieldSample::way);
  value_object<Choice>("Choice")
      .field("exists", &Choice::exists)
      .field("passable", &Choice::passable)
      .field("cost", &Choice::cost)
      .field("step", &Choice::step)
      .field("best", &Choice::best);

  // A guide is valid until its simulation's next look, edit or step.
  class_<Guide>("Guide")
      .function(
          "costAt(point)", +[](const Guide& guide, Point at) { return guide.cost(guide.map->cell(at)); })
      .function(
          "farthest", +[](const Guide& guide) { return guide.field->farthest(); })
      .function(
          "route(point)", +[](const Guide& guide, Point from) { return guide.route(guide.map->cell(from)); })
      .function("sample(area, spacing)", &sampleField)
      .function("choicesAt(point)", &choicesAt);

  function(
      "sampleSearch(run, world, area)", +[](const SearchRun& run, const World& world, const Rect& area) {
        return sampleSearch(run.view(), world.grid(), area);
      });

  class_<Painter>("Painter")
      .constructor()
      .function("begin(world, viewport)", &Painter::begin)
      .function("field(guide, style)", &Painter::field)
      .function("lastField", &Painter::lastField)
      .function("congestion(sim)", &Painter::congestion)
      .function("finish(world, team)", &Painter::finish)
      .function("finishChanges(world, team, afresh)", &Painter::finishChanges)
      .function("changedPixels", &Painter::changedPixels)
      .function("search(run, world, area, spacing)", &Painter::search)
      .function("sprites(sim, area, phase)", &Painter::sprites);
}
