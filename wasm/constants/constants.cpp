// Prints the core's names, limits, colours and record layouts as JSON. The build makes wasm/dist/constants.js of it.
#include <cstdio>

#include "../bindings/names.hpp"
#include "grid/weights.hpp"
#include "io/value_plane.hpp"

using namespace wayfield;
using namespace wayfield::bindings;

namespace {

struct Json {
  std::string text;

  // NOLINTBEGIN(google-explicit-constructor)
  Json(bool value) : text(value ? "true" : "false") {}
  Json(std::integral auto number) : text(std::to_string(number)) {}
  Json(Decimal number) : text(number.text()) {}
  /// None of the core's words holds a quote or a backslash.
  Json(std::string_view words) : text('"' + std::string(words) + '"') {}
  Json(const char* words) : Json(std::string_view(words)) {}
  template <Named Enum>
  Json(Enum value) : Json(namesOf<Enum>()[size_t(value)]) {}
  // NOLINTEND(google-explicit-constructor)
};

template <class Range, class Convert = std::identity>
Json list(const Range& items, Convert convert = {}) {
  Json json = 0;
  json.text = "[";
  for (const auto& item : items) json.text += (json.text.size() > 1 ? "," : "") + Json(convert(item)).text;
  json.text += ']';
  return json;
}

Json object(std::initializer_list<std::pair<const char*, Json>> members) {
  Json json = list(members, [](const auto& member) {
    Json entry = member.first;
    entry.text += ':' + member.second.text;
    return entry;
  });
  json.text.front() = '{';
  json.text.back() = '}';
  return json;
}

Json colour(uint32_t rgb) {
  std::array<char, 8> text{};
  std::snprintf(text.data(), text.size(), "#%06x", rgb);
  return text.data();
}

Json describe(const AlgorithmInfo& row) {
  const Pseudocode& code = row.pseudocode;
  return object({{"name", row.id},
                 {"label", row.label},
                 {"idea", row.idea},
                 {"priority", row.priority},
                 {"usesHeuristic", row.usesHeuristic},
                 {"usesWeight", row.usesWeight},
                 {"fromBothEnds", row.fromBothEnds},
                 {"anyAngle", row.successors == Successors::AnyAngle},
                 {"pseudocode", object({{"start", code.start},
                                        {"take", code.take},
                                        {"stop", code.stop},
                                        {"each", code.each},
                                        {"unseen", code.unseen},
                                        {"open", code.open},
                                        {"otherwise", code.otherwise}})}});
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
  constexpr CostTable kUsualCosts = costTable(kNonSwimmer);
  constexpr size_t kFloat = sizeof(float);
  // clang-format off
  const Json constants = object({
      {"TERRAINS", list(namesOf<Terrain>())},
      {"LAYERS", list(namesOf<Layer>())},
      {"RESOURCES", list(namesOf<Resource>().subspan(1))},
      {"ARROWS", list(namesOf<Arrow>().subspan(1))},
      {"TERRAIN_LOOKS", list(namesOf<TerrainLook>())},
      {"TERRAIN_SYMBOLS", kTerrainSymbols},
      {"TERRAIN_COSTS", list(std::span(kUsualCosts.costs).first(kTerrainCount))},
      {"HEADING_UNIT", kHeadingUnit},
      {"MOVES", list(namesOf<Moves>())},
      {"ROLES", list(namesOf<Role>())},
      {"FLAG_KINDS", list(namesOf<FlagKind>())},
      {"PURPOSES", list(namesOf<Purpose>())},
      {"POSES", list(namesOf<Pose>())},
      {"HEURISTICS", list(namesOf<Heuristic>())},
      {"TIE_BREAKS", list(namesOf<TieBreak>())},
      {"ALGORITHMS", list(kAlgorithmTable, [](const AlgorithmInfo& row) { return row.id; })},
      {"ALGORITHM_TABLE", list(kAlgorithmTable, describe)},
      {"FORMATS", list(formats(), [](const Format& format) {
          const ReadBy* by = std::get_if<ReadBy>(&format.reader);
          return object({{"name", format.name}, {"hasModule", by != nullptr && *by == ReadBy::Module}}); })},

      {"PLAIN_COST", kPlainCost},
      {"USUAL_DIAGONAL", kUsualDiagonal},
      {"WATER_COSTS", list(kWaterCosts)},
      {"NO_ROUTE", kNoRoute},
      {"KEEP_TERRAIN", int(kNoTerrain)},
      {"SHAPE_UNITS", kShapeUnits},
      {"TICKS_PER_SECOND", kTicksPerSecond},
      {"SOLVED_BOARD", Puzzle::kSolved},
      {"CITIES", list(Romania::cities(), [](const City& city) {
          return object({{"name", city.name}, {"at", object({{"x", city.at.x}, {"y", city.at.y}})},
                         {"toBucharest", city.toBucharest}}); })},
      {"ROADS", list(Romania::roads(), [](const Road& road) {
          return object({{"from", road.from}, {"to", road.to}, {"length", road.length}}); })},
      {"CORE_LIMITS", object({
          {"side", kMaxSide}, {"units", kMaxUnits}, {"squads", kMaxSquads}, {"goals", kMaxGoals}, {"speed", kMaxSpeed},
          {"swimClass", kSwimClassCount - 1}, {"colonySide", kMaxColonySide}, {"teams", kMaxTeams},
          {"sites", kMaxSites}, {"buildingSide", kMaxBuildingSide}, {"flagRadius", kMaxFlagRadius},
          {"weight", int(kMaxWeight)}, {"seedCost", kMaxSeedCost}, {"ownTerrains", kMaxOwnTerrains},
          {"unitTypes", kMaxUnitTypes}, {"unitSize", kMaxUnitSize}, {"cellCost", kDearestCell}, {"portals", kMaxPortals},
          {"lightestCell", Decimal::shortest(kLightestWeight)}, {"heaviestCell", int(kHeaviestWeight)},
          {"portalCost", kDearestPortal}, {"turnCost", kDearestTurn}, {"landmarks", kMaxLandmarks}})},

      {"TERRAIN_COLOURS", list(palette::kTerrains, colour)},
      {"HEAT_COLOURS", list(palette::kHeat, colour)},
      {"OVERLAY_COLOURS", object({
          {"open", colour(palette::kOpen.legend)}, {"closed", colour(palette::kClosed.legend)},
          {"backward", colour(palette::kClosedBackward.legend)}, {"reopened", colour(palette::kReopened.legend)},
          {"passed", colour(palette::kPassed.legend)}, {"waited", colour(palette::kWaited.legend)},
          {"jam", colour(palette::kJam.legend)}, {"overestimate", colour(palette::kOverestimate.legend)},
          {"unseen", colour(palette::kUnseen.legend)},
          {"tooNarrow", colour(palette::kTooNarrow.legend)}, {"range", colour(palette::kRange.legend)}})},

      {"SPRITE", object({
          {"floats", sizeof(Sprite) / kFloat}, {"x", offsetof(Sprite, x) / kFloat}, {"y", offsetof(Sprite, y) / kFloat},
          {"aheadX", offsetof(Sprite, aheadX) / kFloat}, {"aheadY", offsetof(Sprite, aheadY) / kFloat},
          {"delay", offsetof(Sprite, delay) / kFloat}, {"pose", offsetof(Sprite, pose) / kFloat},
          {"squad", offsetof(Sprite, squad) / kFloat}, {"load", offsetof(Sprite, load) / kFloat},
          {"id", offsetof(Sprite, id) / kFloat}, {"size", offsetof(Sprite, size) / kFloat}})},
  });
  // clang-format on
  std::puts(constants.text.c_str());
}
