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
};

Result<ImportedMap> importMap(const std::vector<uint8_t>& bytes) {
  const Result<MapFile> file = readMapFile(bytes);
  if (!file) return file.error();
  return ImportedMap{
      MapData::of(file->world()), file->grid.rules(), file->starts, file->goals, file->notices, file->name, file->plan};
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
  for (size_t layer = 0; layer < kLayerCount; ++layer) layers.push_back(layerRows(world, Layer(layer)));
  return layers;
}

}  // namespace

EMSCRIPTEN_BINDINGS(maps) {
  registerResult<ImportedMap>("ImportedMap");
  registerResult<MapData>("MapData");
  registerList<Rows>("string[]");
  value_object<ImportedMap>("ImportedMap")
      .field("map", &ImportedMap::map)
      .field("rules", &ImportedMap::rules)
      .field("starts", &ImportedMap::starts)
      .field("goals", &ImportedMap::goals)
      .field("notices", &ImportedMap::notices)
      .field("name", &ImportedMap::name)
      .field("plan", &ImportedMap::plan);

  function("importMap(bytes)", &importMap);
  function(
      "decodeText(bytes)", +[](const std::vector<uint8_t>& bytes) { return decodeText(bytes); });
  function("mapFromRows(width, height, layers)", &mapFromRows);
  function("mapToRows(map)", &mapToRows);
  function(
      "movingAiText(world)", +[](const World& world) { return movingAiText(world.grid()); });
}
