#include "search.hpp"
#include "wayfield/paint/field_layer.hpp"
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

/// Holds the terrain's picture between frames, and scratch for what is drawn over it.
class Painter {
 public:
  bool update(const World& world, const Viewport& viewport) { return terrain_.update(world.grid(), viewport); }
  Pixels terrain() const { return pixelsOf(terrain_.image()); }

  Pixels field(Simulation& sim, size_t squad, const FieldStyle& style) {
    paintField(terrain_, sim.guide(squad), style, scratch_);
    return pixelsOf(scratch_);
  }

  Pixels search(const SearchRun& run, const World& world, const Rect& area, int spacing) {
    paintSearch(run.view(), world.grid(), area, spacing, scratch_);
    return pixelsOf(scratch_);
  }

  const std::vector<Sprite>& sprites(const Simulation& sim, const Rect& area, float phase) {
    collectSprites(sim, area, phase, sprites_);
    return sprites_;
  }

 private:
  TerrainLayer terrain_;
  Image scratch_;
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

  function(
      "sampleField(sim, squad, area, spacing)", +[](Simulation& sim, size_t squad, const Rect& area, int spacing) {
        return sampleField(sim.guide(squad), area, spacing);
      });
  function(
      "choicesAt(sim, squad, point)",
      +[](Simulation& sim, size_t squad, Point at) { return choicesAt(sim.guide(squad), at); });

  function(
      "sampleSearch(run, world, area)", +[](const SearchRun& run, const World& world, const Rect& area) {
        return sampleSearch(run.view(), world.grid(), area);
      });

  class_<Painter>("Painter")
      .constructor()
      .function("update(world, viewport)", &Painter::update)
      .function("terrain", &Painter::terrain)
      .function("field(sim, squad, style)", &Painter::field)
      .function("search(run, world, area, spacing)", &Painter::search)
      .function("sprites(sim, area, phase)", &Painter::sprites);
}
