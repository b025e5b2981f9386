#include "grid/weights.hpp"
#include "marshal.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

/// The values are in the scratch memory. Returns how many have a terrain; the world changes only if all do.
size_t setCells(World& world, const Rect& area, std::vector<LegendEntry> legend) {
  const size_t size = size_t(area.width) * size_t(area.height);
  const size_t known = applyLegend(scratch<int32_t>(size), std::move(legend), scratch<Terrain>(size));
  if (known == size) world.assign(area, scratch<Terrain>(size));
  return known;
}

Borrowed<float> weightsOf(const World& world) {
  if (world.holds(Layer::Weight)) return {world.weights()};
  const std::span ones = scratch<float>(world.grid().size());
  std::ranges::fill(ones, 1.0F);
  return {ones};
}

/// JavaScript sees one array in a patch, of its layer's type.
EMSCRIPTEN_DECLARE_VAL_TYPE(PatchValues);

PatchValues valuesOf(const Patch& patch) {
  return PatchValues(patch.layer == Layer::Weight ? val(patch.weights) : val(patch.values));
}

void setValues(Patch& patch, const PatchValues& values) {
  if (patch.layer == Layer::Weight) {
    patch.weights = values.as<std::vector<float>>();
  } else {
    patch.values = values.as<std::vector<uint16_t>>();
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(grid) {
  registerEnums<Moves, Layer, Resource, Arrow, TerrainLook>();
  register_type<Terrain>(("(" + typeOf<Terrain>() + " | number)").c_str());
  register_type<Borrowed<int32_t>>("Int32Array");
  register_type<Borrowed<uint32_t>>("Uint32Array");
  register_type<Borrowed<float>>("Float32Array");
  registerList<OwnTerrain>("OwnTerrain");
  registerList<TerrainCost>("TerrainCost");
  registerList<UnitType>("UnitType");
  registerList<Portal>("Portal");
  registerList<LegendEntry>("LegendEntry");
  register_optional<GameRules>();
  register_optional<MoverId>();
  register_type<MoverId>("number");
  registerTypedArray<Terrain>();
  registerTypedArray<uint8_t>();
  registerTypedArray<uint16_t>();
  registerTypedArray<uint32_t>();
  registerTypedArray<float>();
  register_type<PatchValues>("Uint16Array<ArrayBuffer> | Float32Array<ArrayBuffer>");
  registerList<std::string>("string");
  registerList<Point>("Point");
  registerList<Rect>("Rect");
  registerList<Patch>("Patch");
  register_optional<uint32_t>();
  register_optional<Trip>();
  register_optional<Rect>();

  value_object<Vec2>("Vec2").field("x", &Vec2::x).field("y", &Vec2::y);
  registerTypedArray<Vec2>();
  value_object<Point>("Point").field("x", &Point::x).field("y", &Point::y);
  value_object<Rect>("Rect")
      .field("x", &Rect::x)
      .field("y", &Rect::y)
      .field("width", &Rect::width)
      .field("height", &Rect::height);
  value_object<Rules>("Rules")
      .field("moves", &Rules::moves)
      .field("wrap", &Rules::wrap)
      .field("diagonal", &Rules::diagonal);
  value_object<MapData>("MapData")
      .field("width", &MapData::width)
      .field("height", &MapData::height)
      .field("terrain", &MapData::terrain)
      .field("resource", &MapData::resource)
      .field("amount", &MapData::amount)
      .field("forbidden", &MapData::forbidden)
      .field("guard", &MapData::guard)
      .field("clear", &MapData::clear)
      .field("oneWay", &MapData::oneWay)
      .field("weight", &MapData::weight);
  value_object<OwnTerrain>("OwnTerrain")
      .field("cost", &OwnTerrain::cost)
      .field("symbol", &OwnTerrain::symbol)
      .field("colour", &OwnTerrain::colour)
      .field("look", &OwnTerrain::look)
      .field("opaque", &OwnTerrain::opaque);
  value_object<TerrainCost>("TerrainCost").field("terrain", &TerrainCost::terrain).field("cost", &TerrainCost::cost);
  value_object<UnitType>("UnitType")
      .field("size", &UnitType::size)
      .field("swim", &UnitType::swim)
      .field("costs", &UnitType::costs);
  value_object<Portal>("Portal")
      .field("from", &Portal::from)
      .field("to", &Portal::to)
      .field("cost", &Portal::cost)
      .field("twoWay", &Portal::twoWay);
  value_object<GameRules>("GameRules")
      .field("terrains", &GameRules::terrains)
      .field("unitTypes", &GameRules::unitTypes)
      .field("portals", &GameRules::portals)
      .field("usualCosts", &GameRules::usualCosts);
  value_object<LegendEntry>("LegendEntry").field("value", &LegendEntry::value).field("terrain", &LegendEntry::terrain);
  value_object<Patch>("Patch")
      .field("layer", &Patch::layer)
      .field("area", &Patch::area)
      .field("values", &valuesOf, &setValues);
  value_object<Stroke>("Stroke")
      .field("from", &Stroke::from)
      .field("to", &Stroke::to)
      .field("size", &Stroke::size)
      .field("layer", &Stroke::layer)
      .field("terrain", &Stroke::terrain)
      .field("resource", &Stroke::resource)
      .field("amount", &Stroke::amount)
      .field("team", &Stroke::team)
      .field("erase", &Stroke::erase)
      .field("arrow", &Stroke::arrow)
      .field("weight", &Stroke::weight);
  value_object<Trip>("Trip").field("start", &Trip::start).field("goal", &Trip::goal);

  function("hull(a, b)", &hull);
  function(
      "blankMap(width, height, fill)",
      +[](int width, int height, Terrain fill) { return MapData::of(World(Grid(width, height, {}, fill))); });

  function(
      "replaceOwnTerrains(map, replacements)", +[](MapData map, const std::vector<Terrain>& replacements) {
        map.replaceOwnTerrains(replacements);
        return map;
      });
  function(
      "intScratch(size)", +[](size_t size) { return Borrowed<int32_t>{scratch<int32_t>(size)}; });
  function(
      "floatScratch(size)", +[](size_t size) { return Borrowed<float>{scratch<float>(size)}; });

  class_<World>("World")
      .constructor(+[](MapData map, Rules rules) { return std::move(map).toWorld(rules); })
      .function(
          "duplicate", +[](const World& world) { return world; }, return_value_policy::take_ownership())
      .function("revision", &World::revision)
      .function("data", &MapData::of)
      .function(
          "prepare(mover)", +[](World& world, MoverId mover) { world.costs(mover); })
      .function(
          "unitSize(mover)", +[](const World& world, MoverId id) { return world.mover(id).size; })
      .function("setRules(rules)", &World::setRules)
      .function("setGameRules(rules)", &World::setGameRules)
      .function(
          "portals", +[](const World& world) { return world.gameRules().portals; })
      .function(
          "cells", +[](const World& world) { return world.copy(world.grid().bounds()); })
      .function(
          "setCell(x, y, terrain)",
          +[](World& world, int x, int y, size_t terrain) {
            world.cover(std::array{cellBounds({x, y})}, {.terrain = Terrain(terrain % kMaxTerrains)});
          })
      .function(
          "cellAt(x, y)",
          +[](const World& world, int x, int y) {
            return int(world.grid()[Point{x, y}]);
          })
      .function(
          "arrowAt(point)",
          +[](const World& world, Point at) { return Arrow(world.plane(Layer::OneWay)[world.grid().cell(at)]); })
      .function("setCells(area, legend)", &setCells)
      .function("hasWeights", &World::hasWeights)
      .function("weights", &weightsOf)
      .function(
          "weightAt(point)",
          +[](const World& world, Point at) { return Decimal::shortest(world.weight(world.grid().cell(at))).value(); })
      .function(
          "setWeights(area, weights)",
          +[](World& world, const Rect& area, const std::vector<float>& weights) {
            return world.setWeights(area, weights);
          })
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
