#include "grid.hpp"
#include "wayfield/maps/field_csv.hpp"
#include "wayfield/maps/packed_map.hpp"
#include "wayfield/maps/terrain_text.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

Result<MapData> unpackMapData(const std::vector<uint8_t>& bytes) {
  const Result<World> world = unpackMap(bytes);
  if (!world) return world.error();
  return MapData::of(*world);
}

}  // namespace

EMSCRIPTEN_BINDINGS(exports) {
  function(
      "movingAiText(world)", +[](const World& world) { return movingAiText(world.grid()); });
  function("fieldCsv(guide)", &fieldCsv);
  function(
      "packMap(map)", +[](MapData map) { return packMap(std::move(map).toWorld()); });
  registerResult<Rect>("Rect");
  function(
      "packedBounds(bytes)", +[](const std::vector<uint8_t>& bytes) { return packedBounds(bytes); });
  function("unpackMap(bytes)", &unpackMapData);
}
