#include "grid.hpp"

#include "wayfield/field/landmarks.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

EMSCRIPTEN_BINDINGS(grid) {
  registerEnum<Moves>();
  registerEnum<Terrain>();
  register_type<SwimClass>("number");
  registerTypedArray<Terrain>();
  registerTypedArray<uint8_t>();
  registerTypedArray<uint32_t>();
  registerList<std::string>("string");
  registerList<Point>("Point");
  register_optional<uint32_t>();
  register_optional<Trip>();

  value_object<Point>("Point").field("x", &Point::x).field("y", &Point::y);
  value_object<Rect>("Rect")
      .field("x", &Rect::x)
      .field("y", &Rect::y)
      .field("width", &Rect::width)
      .field("height", &Rect::height);
  value_object<Rules>("Rules").field("moves", &Rules::moves).field("wrap", &Rules::wrap);
  value_object<MapData>("MapData")
      .field("width", &MapData::width)
      .field("height", &MapData::height)
      .field("terrain", &MapData::terrain);
  value_object<Stroke>("Stroke")
      .field("from", &Stroke::from)
      .field("to", &Stroke::to)
      .field("size", &Stroke::size)
      .field("terrain", &Stroke::terrain);
  value_object<Trip>("Trip").field("start", &Trip::start).field("goal", &Trip::goal);

  function("hull(a, b)", &hull);
  function(
      "costOf(terrain, swim)", +[](Terrain terrain, SwimClass swim) { return Cost{costTable(swim)[terrain]}; });
  function(
      "blankMap(width, height, fill)",
      +[](int width, int height, Terrain fill) { return MapData::of(Grid(width, height, {}, fill)); });

  class_<World>("World")
      .constructor(+[](MapData map, Rules rules) { return World(std::move(map).toGrid(rules)); })
      .function("revision", &World::revision)
      .function(
          "prepare(swim)", +[](World& world, SwimClass swim) { world.costs(swim); })
      .function("setRules(rules)", &World::setRules)
      .function("paint(stroke)", &World::paint)
      .function("flatten(swim)", &World::flatten)
      .function("copy(area)", &World::copy)
      .function(
          "assign(terrain)", +[](World& world, const std::vector<Terrain>& cells) { return world.assign(cells); })
      .function(
          "terrainAt(point)", +[](const World& world, Point at) { return world.grid()[at]; })
      .function(
          "count(terrain)", +[](const World& world, Terrain terrain) { return world.grid().count(terrain); })
      .function(
          "suggestTrip(swim)", +[](World& world, SwimClass swim) { return suggestTrip(world.costs(swim)); });
}
