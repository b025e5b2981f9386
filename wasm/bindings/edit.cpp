#include "marshal.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

/// Four numbers a run, as in a Rect.
std::vector<uint16_t> packedRuns(const World& world, const Shape& shape) {
  std::vector<uint16_t> packed;
  for (const Rect& run : runsOf(shape, world)) {
    packed.insert(packed.end(), {uint16_t(run.x), uint16_t(run.y), uint16_t(run.width), uint16_t(run.height)});
  }
  return packed;
}

}  // namespace

EMSCRIPTEN_BINDINGS(edit) {
  registerEnums<ShapeKind>();
  value_object<Shape>("Shape")
      .field("kind", &Shape::kind)
      .field("stroke", &Shape::stroke)
      .field("solid", &Shape::solid);

  function("shapeRuns(world, shape)", &packedRuns);
  function(
      "drawShape(world, shape)",
      +[](World& world, const Shape& shape) { return world.cover(runsOf(shape, world), shape.stroke); });
  function(
      "reframed(world, frame, margin)", +[](const World& world, const Rect& frame, Terrain margin) {
        return MapData::of(reframed(world, frame, margin));
      });
  function(
      "overlay(world, piece, at, slip)", +[](World& world, MapData piece, Point at, int slip) {
        return overlay(world, std::move(piece).toWorld(), at, slip);
      });

  function(
      "beginTransaction(timeline)", +[](Timeline& timeline) { timeline.beginTransaction(); });
  function(
      "commit(timeline)", +[](Timeline& timeline) { timeline.commit(); });
  function(
      "rollBack(timeline)", +[](Timeline& timeline) { return timeline.rollBack(); });
  function(
      "hasLaterEdits(timeline)", +[](const Timeline& timeline) { return timeline.hasLaterEdits(); });
  function(
      "rulesAtTick(timeline)", +[](const Timeline& timeline) { return timeline.simulation().grid().rules(); });
}
