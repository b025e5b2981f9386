#include "search.hpp"
#include "wayfield/field/bulk_reads.hpp"
#include "wayfield/field/wave.hpp"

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

template <>
struct wayfield::bindings::Marshal<Image> {
  static val toJs(const Image& image) { return typedArray<Pixel>("Uint8ClampedArray", image.pixels); }
};

namespace {

/// A range that stays in the engine, since the page needs only a little of it.
struct RangeView {
  RangeView(World& world, MoverId mover, Point from, double budget, const std::vector<Point>& blocked)
      : map(world.grid()), range(rangeFrom(world.costs(mover), from, budget, {.blocked = blocked})) {}

  Lattice map;
  Range range;
};

}  // namespace

EMSCRIPTEN_BINDINGS(paint) {
  register_type<Image>("Uint8ClampedArray<ArrayBuffer>");
  register_type<Direction>("number");
  register_optional<Direction>();
  registerTypedArray<Sprite>();
  registerList<FieldSample>("FieldSample");
  registerList<RangeSample>("RangeSample");
  registerList<Choice>("Choice");
  registerList<WeightScale::Stop>("WeightStop");
  registerList<WaveBucket>("WaveBucket");
  registerList<WaitingCell>("WaitingCell");

  value_object<Viewport>("Viewport")
      .field("left", &Viewport::left)
      .field("top", &Viewport::top)
      .field("scale", &Viewport::scale)
      .field("width", &Viewport::width)
      .field("height", &Viewport::height);
  value_object<FieldStyle>("FieldStyle")
      .field("heatRange", &FieldStyle::heatRange)
      .field("contourStep", &FieldStyle::contourStep)
      .field("wavefront", &FieldStyle::wavefront)
      .field("lineWidth", &FieldStyle::lineWidth);
  value_object<FieldSample>("FieldSample")
      .field("at", &FieldSample::at)
      .field("cost", &FieldSample::cost)
      .field("way", &FieldSample::way)
      .field("portal", &FieldSample::portal)
      .field("slope", &FieldSample::slope);
  value_object<RangeSample>("RangeSample").field("at", &RangeSample::at).field("cost", &RangeSample::cost);
  value_object<Choice>("Choice")
      .field("exists", &Choice::exists)
      .field("passable", &Choice::passable)
      .field("cost", &Choice::cost)
      .field("step", &Choice::step)
      .field("best", &Choice::best)
      .field("portal", &Choice::portal);
  value_object<WeightScale::Stop>("WeightStop")
      .field("weight", &WeightScale::Stop::weight)
      .field("colour", &WeightScale::Stop::colour);
  value_object<WaveBucket>("WaveBucket")
      .field("cost", &WaveBucket::cost)
      .field("size", &WaveBucket::size)
      .field("cells", &WaveBucket::cells);
  value_object<WaitingCell>("WaitingCell")
      .field("at", &WaitingCell::at)
      .field("cost", &WaitingCell::cost)
      .field("way", &WaitingCell::way);
  value_object<Wave>("Wave")
      .field("steps", &Wave::steps)
      .field("level", &Wave::level)
      .field("settled", &Wave::settled)
      .field("buckets", &Wave::buckets)
      .field("waiting", &Wave::waiting);

  // A view is valid until its simulation's next look, edit or step.
  class_<FieldView>("FieldView")
      .function(
          "costAt(point)", +[](const FieldView& view, Point at) { return view.distance(view.map->cell(at)); })
      .function(
          "farthest", +[](const FieldView& view) { return view.field->farthest(); })
      .function(
          "route(point)", +[](const FieldView& view, Point from) { return view.route(view.map->cell(from)); })
      .function(
          "typicalWeight", +[](const FieldView& view) { return typicalWeight(*view.map); })
      .function(
          "slopeAt(point)", +[](const FieldView& view, Point at) { return view.slope(view.map->cell(at)); })
      .function("line(position)", &lineFrom)
      .function("sample(area, spacing)", &sampleField)
      .function("waveAt(step, area)", &waveAt)
      .function("choicesAt(point)", &choicesAt);

  function(
      "sampleCosts(world, mover, area)",
      +[](World& world, MoverId mover, const Rect& area) { return sampleCosts(world.costs(mover), area); });

  function(
      "weightKey(world)", +[](const World& world) {
        return world.hasWeights() ? WeightScale(world.grid(), world.weights()).key() : std::vector<WeightScale::Stop>();
      });

  function(
      "sampleSearch(run, world, area)", +[](const SearchRun& run, const World& world, const Rect& area) {
        return sampleSearch(run.view(), world.grid(), area);
      });

  function(
      "paintHexagons(colours, world, area, viewport)",
      +[](const std::vector<Pixel>& colours, const World& world, const Rect& area, const Viewport& viewport) {
        Image image;
        paintHexagons(colours, world.grid(), area, viewport, image);
        return image;
      });

  class_<RangeView>("RangeView")
      .constructor<World&, MoverId, Point, double, const std::vector<Point>&>()
      .function(
          "sample(area)",
          +[](const RangeView& view, const Rect& area) { return sampleRange(view.map, view.range, area); })
      .function(
          "pathTo(point)", +[](const RangeView& view, Point end) { return view.range.pathTo(view.map.cell(end)); });

  class_<Painter>("Painter")
      .constructor()
      .function("begin(world, viewport)", &Painter::begin)
      .function(
          "field(view, world, mover, style)",
          +[](Painter& painter, const FieldView& view, const World& world, MoverId mover, const FieldStyle& style) {
            painter.field(view, world.mover(mover), style);
          })
      .function(
          "tooNarrow(world, mover)",
          +[](Painter& painter, World& world, MoverId mover) { painter.tooNarrow(world.costs(mover)); })
      .function(
          "range(world, mover, range)",
          +[](Painter& painter, World& world, MoverId mover, const RangeView& view) {
            return painter.range(world.costs(mover), view.range);
          })
      .function(
          "unseen(world, eyes)",
          +[](Painter& painter, const World& world, const std::vector<Point>& eyes) { painter.unseen(world, eyes); })
      .function("lastField", &Painter::lastField)
      .function("congestion(sim)", &Painter::congestion)
      .function("jams(sim)", &Painter::jams)
      .function("finish(world, team)", &Painter::finish)
      .function("finishChanges(world, team, afresh)", &Painter::finishChanges)
      .function("changedPixels", &Painter::changedPixels)
      .function(
          "search(run, world, area, spacing)",
          +[](Painter& painter, const SearchRun& run, const World& world, const Rect& area,
              int spacing) -> const Image& { return painter.search(run.view(), world.grid(), area, spacing); })
      .function("sprites(sim, area, phase, spacing)", &Painter::sprites);
}
