#include "sim.hpp"
#include "wayfield/maps/layer_text.hpp"
#include "wayfield/maps/map_file.hpp"
#include "wayfield/maps/terrain_text.hpp"
#include "wayfield/maps/text.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

struct ImportedMap {
  MapData map;
  Rules rules;
  std::vector<Point> starts;
  std::vector<Point> goals;
  std::vector<std::string> notices;
  std::string name;
  std::optional<Plan> plan;
  std::optional<Sketch> sketch;
};

Result<ImportedMap> importMap(const std::vector<uint8_t>& bytes) {
  const Result<MapFile> file = readMapFile(bytes);
  if (!file) return file.error();
  return ImportedMap{MapData::of(file->world()),
                     file->grid.rules(),
                     file->starts,
                     file->goals,
                     file->notices,
                     file->name,
                     file->plan,
                     file->sketch};
}

Result<MapData> mapOfSketch(const Sketch& sketch, int width, int height) {
  const Result<Grid> grid = gridOfSketch(sketch, width, height);
  if (!grid) return grid.error();
  return MapData::of(World(*grid));
}

using Rows = std::vector<std::string>;

/// `layers` holds the rows of the terrain, and then of any further layers in their order.
Result<MapData> mapFromRows(int width, int height, const std::vector<Rows>& layers) {
  const Result<Grid> grid = gridFromRows({width, height, {}}, layers.at(0));
  if (!grid) return grid.error();
  World world(*grid);
  for (size_t layer = 1; layer < layers.size(); ++layer) {
    if (layers[layer].empty()) continue;
    const Result<Patch> patch = layerFromRows(*grid, Layer(layer), layers[layer]);
    if (!patch) return patch.error();
    world.paste(*patch);
  }
  return MapData::of(world);
}

std::vector<Rows> mapToRows(MapData map) {
  const World world = std::move(map).toWorld();
  std::vector<Rows> layers;
  layers.reserve(kLayerCount);
  for (size_t layer = 0; layer < kLayerCount; ++layer) layers.push_back(layerRows(world, Layer(layer)));
  return layers;
}

}  // namespace

EMSCRIPTEN_BINDINGS(maps) {
  registerResult<ImportedMap>("ImportedMap");
  registerResult<MapData>("MapData");
  registerList<Rows>("string[]");
  registerResult<Sketch>("Sketch");
  registerList<SketchKey>("SketchKey");
  register_optional<Sketch>();
  value_object<SketchKey>("SketchKey")
      .field("terrain", &SketchKey::terrain)
      .field("count", &SketchKey::count)
      .field("low", &SketchKey::low)
      .field("high", &SketchKey::high)
      .field("colour", &SketchKey::colour);
  value_object<Sketch>("Sketch")
      .field("width", &Sketch::width)
      .field("height", &Sketch::height)
      .field("keys", &Sketch::keys)
      .field("cells", &Sketch::cells);
  value_object<ImportedMap>("ImportedMap")
      .field("map", &ImportedMap::map)
      .field("rules", &ImportedMap::rules)
      .field("starts", &ImportedMap::starts)
      .field("goals", &ImportedMap::goals)
      .field("notices", &ImportedMap::notices)
      .field("name", &ImportedMap::name)
      .field("plan", &ImportedMap::plan)
      .field("sketch", &ImportedMap::sketch);

  function("importMap(bytes)", &importMap);
  function(
      "decodeText(bytes)", +[](const std::vector<uint8_t>& bytes) { return decodeText(bytes); });
  function("mapFromRows(width, height, layers)", &mapFromRows);
  function("mapToRows(map)", &mapToRows);
  function(
      "sketchOfImage(width, height, rgba)",
      +[](int width, int height, const std::vector<uint8_t>& rgba) { return sketchOfImage(width, height, rgba); });
  function("mapOfSketch(sketch, width, height)", &mapOfSketch);
}
