#include "marshal.hpp"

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
  std::optional<RawLevel> level;
  std::optional<TableHeader> header;
  std::string headerGuess;
  std::optional<bool> asWeights;
};

Result<ImportedMap> importMap(const std::vector<uint8_t>& bytes, std::optional<TableHeader> header,
                              std::optional<bool> asWeights) {
  const Result<MapFile> file = readMapFile(bytes, {header, asWeights});
  if (!file) return file.error();
  return ImportedMap{MapData::of(file->world()),
                     file->grid.rules(),
                     file->starts,
                     file->goals,
                     file->notices,
                     file->name,
                     file->plan,
                     file->rawLevel,
                     file->header,
                     file->headerGuess,
                     file->asWeights};
}

EMSCRIPTEN_DECLARE_VAL_TYPE(OnProgress)

using Rows = std::vector<std::string>;

Result<MapData> mapOf(const Result<World>& world) {
  return world ? Result(MapData::of(*world)) : world.error();
}

}  // namespace

EMSCRIPTEN_BINDINGS(maps) {
  registerResult<ImportedMap>("ImportedMap");
  registerResult<MapData>("MapData");
  registerResult<Rect>("Rect");
  registerList<Rows>("string[]");
  registerResult<RawLevel>("RawLevel");
  registerList<RawLevelKey>("RawLevelKey");
  register_type<OnProgress>("(done: number) => void");
  register_optional<RawLevel>();
  value_object<RawLevelKey>("RawLevelKey")
      .field("terrain", &RawLevelKey::terrain)
      .field("count", &RawLevelKey::count)
      .field("low", &RawLevelKey::low)
      .field("high", &RawLevelKey::high)
      .field("colour", &RawLevelKey::colour)
      .field("name", &RawLevelKey::name)
      .field("label", &RawLevelKey::label)
      .field("arrow", &RawLevelKey::arrow);
  value_object<RawLevel>("RawLevel")
      .field("width", &RawLevel::width)
      .field("height", &RawLevel::height)
      .field("keys", &RawLevel::keys)
      .field("cells", &RawLevel::cells)
      .field("reading", &RawLevel::reading)
      .field("weights", &RawLevel::weights);
  register_optional<TableHeader>();
  value_object<TableHeader>("TableHeader").field("row", &TableHeader::row).field("column", &TableHeader::column);
  value_object<ImportedMap>("ImportedMap")
      .field("map", &ImportedMap::map)
      .field("rules", &ImportedMap::rules)
      .field("starts", &ImportedMap::starts)
      .field("goals", &ImportedMap::goals)
      .field("notices", &ImportedMap::notices)
      .field("name", &ImportedMap::name)
      .field("plan", &ImportedMap::plan)
      .field("level", &ImportedMap::level)
      .field("header", &ImportedMap::header)
      .field("headerGuess", &ImportedMap::headerGuess)
      .field("asWeights", &ImportedMap::asWeights);

  function(
      "formatOf(bytes)", +[](const std::vector<uint8_t>& bytes) {
        FileContents file(bytes);
        return std::string(formatOf(file).name);
      });
  function(
      "jsonText(bytes)", +[](const std::vector<uint8_t>& bytes) { return jsonText(bytes); });
  function("importMap(bytes, header, asWeights)", &importMap);
  function(
      "mapFromRows(width, height, layers, rules)",
      +[](int width, int height, const std::vector<Rows>& layers, std::optional<GameRules> rules) {
        return mapOf(worldFromRows({width, height, {}}, layers, std::move(rules).value_or(GameRules{})));
      });
  function(
      "mapToRows(map, rules)", +[](MapData map, std::optional<GameRules> rules) {
        World world = std::move(map).toWorld();
        world.setGameRules(std::move(rules).value_or(GameRules{}));
        return worldRows(world);
      });

  function(
      "movingAiText(world)",
      +[](const World& world) { return movingAiText(world.grid(), world.gameRules().terrains); });
  function("fieldCsv(view)", &fieldCsv);
  function(
      "weightsCsv(world)", +[](World& world) { return weightsCsv(world.costs(kNonSwimmer)); });
  function(
      "packMap(map)", +[](MapData map) { return packMap(std::move(map).toWorld()); });
  function(
      "packedBounds(bytes)", +[](const std::vector<uint8_t>& bytes) { return packedBounds(bytes); });
  function(
      "unpackMap(bytes, ownTerrains, onProgress)",
      +[](const std::vector<uint8_t>& bytes, size_t own, const OnProgress& onProgress) {
        return mapOf(unpackMap(bytes, own, [&](double done) { onProgress(done); }));
      });
}
