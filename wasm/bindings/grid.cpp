#include "marshal.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

EMSCRIPTEN_BINDINGS(grid) {
  registerEnums<Moves, Terrain, Layer, Resource>();
  register_type<MoverId>("number");
  registerTypedArray<Terrain>();
  registerTypedArray<uint8_t>();
  registerTypedArray<uint16_t>();
  registerTypedArray<uint32_t>();
  registerList<std::string>("string");
  registerList<Point>("Point");
  registerList<Rect>("Rect");
  registerList<Patch>("Patch");
  register_optional<uint32_t>();
  register_optional<Trip>();
  register_optional<Rect>();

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
      .field("terrain", &MapData::terrain)
      .field("resource", &MapData::resource)
      .field("amount", &MapData::amount)
      .field("forbidden", &MapData::forbidden)
      .field("guard", &MapData::guard)
      .field("clear", &MapData::clear);
  value_object<Patch>("Patch")
      .field("layer", &Patch::layer)
      .field("area", &Patch::area)
      .field("values", &Patch::values);
  value_object<Stroke>("Stroke")
      .field("from", &Stroke::from)
      .field("to", &Stroke::to)
      .field("size", &Stroke::size)
      .field("layer", &Stroke::layer)
      .field("terrain", &Stroke::terrain)
      .field("resource", &Stroke::resource)
      .field("amount", &Stroke::amount)
      .field("team", &Stroke::team)
      .field("erase", &Stroke::erase);
  value_object<Trip>("Trip").field("start", &Trip::start).field("goal", &Trip::goal);

  function("hull(a, b)", &hull);
  function(
      "blankMap(width, height, fill)",
      +[](int width, int height, Terrain fill) { return MapData::of(World(Grid(width, height, {}, fill))); });

  class_<World>("World")
      .constructor(+[](MapData map, Rules rules) { return std::move(map).toWorld(rules); })
      .function("revision", &World::revision)
      .function("data", &MapData::of)
      .function(
          "prepare(mover)", +[](World& world, MoverId mover) { world.costs(mover); })
      .function(
          "costOf(terrain, mover)",
          +[](const World& world, Terrain terrain, MoverId id) { return Cost{world.mover(id).costs[terrain]}; })
      .function("setRules(rules)", &World::setRules)
      .function("setBuildings(areas)", &World::setBuildings)
      .function("paint(stroke)", &World::paint)
      .function("flatten(mover)", &World::flatten)
      .function("copy(area)", &copyLayers)
      .function("paste(patch)", &World::paste)
      .function(
          "terrainAt(point)", +[](const World& world, Point at) { return world.grid()[at]; })
      .function(
          "resourceAt(point)", +[](const World& world, Point at) { return world.resource(world.grid().cell(at)); })
      .function(
          "amountAt(point)", +[](const World& world, Point at) { return world.amount(world.grid().cell(at)); })
      .function(
          "count(terrain)", +[](const World& world, Terrain terrain) { return world.grid().count(terrain); })
      .function("countResource(kind)", &World::count)
      .function("hasArea(layer, team)", &World::hasArea)
      .function(
          "suggestSite(near, side, taken)",
          +[](World& world, Point near, int side, const std::vector<Point>& taken) {
            return suggestSite(world.costs(kNonSwimmer), near, side, taken);
          })
      .function(
          "suggestTrip(mover)", +[](World& world, MoverId mover) { return suggestTrip(world.costs(mover)); });
}
