#include "grid.hpp"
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
};

Result<ImportedMap> importMap(const std::vector<uint8_t>& bytes) {
  const Result<MapFile> file = readMapFile(bytes);
  if (!file) return file.error();
  return ImportedMap{MapData::of(file->grid), file->grid.rules(), file->starts, file->goals, file->notices};
}

Result<MapData> mapFromRows(int width, int height, const std::vector<std::string>& rows) {
  const Result<Grid> grid = gridFromRows({width, height, {}}, rows);
  if (!grid) return grid.error();
  return MapData::of(*grid);
}

}  // namespace

EMSCRIPTEN_BINDINGS(maps) {
  registerResult<ImportedMap>("ImportedMap");
  registerResult<MapData>("MapData");
  value_object<ImportedMap>("ImportedMap")
      .field("map", &ImportedMap::map)
      .field("rules", &ImportedMap::rules)
      .field("starts", &ImportedMap::starts)
      .field("goals", &ImportedMap::goals)
      .field("notices", &ImportedMap::notices);

  function("importMap(bytes)", &importMap);
  function(
      "decodeText(bytes)", +[](const std::vector<uint8_t>& bytes) { return decodeText(bytes); });
  function("mapFromRows(width, height, rows)", &mapFromRows);
  function(
      "mapToRows(map)", +[](MapData map) { return terrainRows(std::move(map).toGrid()); });
  function(
      "movingAiText(world)", +[](const World& world) { return movingAiText(world.grid()); });
}
