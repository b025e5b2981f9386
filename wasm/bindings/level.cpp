#include "io/occupancy.hpp"
#include "io/value_plane.hpp"
#include "marshal.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

using Bytes = std::vector<uint8_t>;
using Numbers = std::vector<uint32_t>;
using Terrains = std::vector<Terrain>;

Terrains cellsOf(const Grid& grid) {
  return {grid.cells().begin(), grid.cells().end()};
}

Grid gridOf(const MapData& map) {
  return {{map.width, map.height, {}}, map.terrain};
}

}  // namespace

EMSCRIPTEN_BINDINGS(levels) {
  value_object<ValuePlane>("ValuePlane")
      .field("width", &ValuePlane::width)
      .field("height", &ValuePlane::height)
      .field("cells", &ValuePlane::cells)
      .field("values", &ValuePlane::values)
      .field("counts", &ValuePlane::counts);
  value_object<PlaneShape>("PlaneShape").field("corners", &PlaneShape::corners).field("closed", &PlaneShape::closed);
  registerList<PlaneShape>("PlaneShape");
  value_object<Stamp>("Stamp")
      .field("value", &Stamp::value)
      .field("shapes", &Stamp::shapes)
      .field("order", &Stamp::order);
  registerList<Stamp>("Stamp");
  value_array<Placement>("Placement")
      .element(&Placement::a)
      .element(&Placement::b)
      .element(&Placement::c)
      .element(&Placement::d)
      .element(&Placement::e)
      .element(&Placement::f);
  value_object<PlanePaint>("PlanePaint")
      .field("terrains", &PlanePaint::terrains)
      .field("arrows", &PlanePaint::arrows)
      .field("weights", &PlanePaint::weights);
  class_<PlaneBuilder>("PlaneBuilder")
      .constructor<int, int, Moves>()
      .function(
          "fill(area, values)",
          +[](PlaneBuilder& plane, Rect area, const Numbers& values) { plane.fill(area, values); })
      .function(
          "scatter(triples)", +[](PlaneBuilder& plane, const Numbers& triples) { plane.scatter(triples); })
      .function(
          "draw(shape, value)",
          +[](PlaneBuilder& plane, const PlaneShape& shape, uint32_t value) { plane.draw(shape, value); })
      .function(
          "stamp(tiles, stamps, placement, stored)",
          +[](PlaneBuilder& plane, const ValuePlane& tiles, const std::vector<Stamp>& stamps,
              const Placement& placement, Moves stored) { plane.stamp(tiles, stamps, placement, stored); })
      .function("overflowed", &PlaneBuilder::overflowed)
      .function("finish", &PlaneBuilder::finish);
  function(
      "paintPlane(map, plane, paint, cellSize, corner)",
      +[](MapData map, const ValuePlane& plane, const PlanePaint& paint, double cellSize, Point corner) {
        paintPlane(map, plane, paint, cellSize, corner);
        return map;
      });
  function(
      "scaleMap(map, width, height, solid)",
      +[](const MapData& map, int width, int height, const Terrains& solid) -> Result<MapData> {
        const Result<Grid> grid = scaleGrid(gridOf(map), width, height, solid);
        if (!grid) return grid.error();
        MapData scaled{width, height, cellsOf(*grid)};
        scaled.weight = scaleWeights(map, width, height);
        return scaled;
      });
  function("changedCells(before, after)", &changedCells);
  function("checksumOfCells(map)", &checksumOfCells);
  function("misfit(before, after, corner)", &misfit);

  function(
      "rawLevelOfImage(width, height, rgba)",
      +[](int width, int height, const Bytes& rgba) { return rawLevelOfImage(width, height, rgba); });
  function(
      "rawLevelOfPixelArt(width, height, rgba)",
      +[](int width, int height, const Bytes& rgba) { return rawLevelOfPixelArt(width, height, rgba); });
  function("blockSide(level)", &blockSide);
  function(
      "shrinkImage(width, height, rgba, factor)",
      +[](int width, int height, const Bytes& rgba, int factor) { return shrinkImage(width, height, rgba, factor); });

  value_object<OccupancyRules>("OccupancyRules")
      .field("occupied", &OccupancyRules::occupied)
      .field("free", &OccupancyRules::free)
      .field("negate", &OccupancyRules::negate)
      .field("scale", &OccupancyRules::scale)
      .field("raw", &OccupancyRules::raw);
  registerResult<Shades>("Shades");
  value_object<Shades>("Shades")
      .field("width", &Shades::width)
      .field("height", &Shades::height)
      .field("white", &Shades::white)
      .field("pixels", &Shades::pixels)
      .field("grey", &Shades::grey);
  function(
      "shadesOfPgm(bytes)", +[](const Bytes& bytes) { return shadesOfPgm(bytes); });
  function(
      "shadesOfImage(width, height, rgba)",
      +[](int width, int height, const Bytes& rgba) { return shadesOfImage(width, height, rgba); });
  function("looksLikeRelief(shades)", &looksLikeRelief);
  function("weightsOf(shades, darkest, lightest)", &weightsOf);
  function("occupancyOf(shades, rules)", &occupancyOf);
}
