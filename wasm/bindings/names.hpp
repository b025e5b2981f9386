// What JavaScript calls each enumerator. The bindings and the generated constants both read these lists.
#pragma once

#include "field/suggest_trip.hpp"
#include "generate/generate.hpp"
#include "grid/map_data.hpp"
#include "grid/pieces.hpp"
#include "grid/shapes.hpp"
#include "io/field_csv.hpp"
#include "io/formats.hpp"
#include "io/glob2.hpp"
#include "io/layer_text.hpp"
#include "io/terrain_text.hpp"
#include "paint/painter.hpp"
#include "paint/palette.hpp"
#include "search/algorithms.hpp"
#include "search/landmarks.hpp"
#include "sim/longest_way.hpp"
#include "wayfield/wayfield.hpp"

namespace wayfield::bindings {

/// Specialise with a name for each enumerator, in order.
template <class Enum>
inline constexpr std::nullptr_t kNames = nullptr;

template <class Enum>
concept Named = requires {
  kNames<Enum>.size();
};

/// The compiler writes a value that no enumerator has as a cast.
template <auto kValue>
constexpr bool isEnumerator() {
  return std::string_view(__PRETTY_FUNCTION__).find("= (") == std::string_view::npos;
}

template <Named Enum>
constexpr std::span<const char* const> namesOf() {
  constexpr size_t kCount = kNames<Enum>.size();
  static_assert(isEnumerator<Enum(kCount - 1)>() && !isEnumerator<Enum(kCount)>(), "Each enumerator needs one name");
  return kNames<Enum>;
}

enum class GraphKind : uint8_t { Roads, Puzzle };

template <>
inline constexpr std::array kNames<Algorithm> = [] {
  std::array<const char*, kAlgorithmTable.size()> names{};
  for (const AlgorithmInfo& row : kAlgorithmTable) names[size_t(row.id)] = row.name.data();
  return names;
}();

// clang-format off
template <> inline constexpr std::array kNames<ShapeKind>{"line", "rectangle", "ellipse", "fill"};
template <> inline constexpr std::array kNames<Kernel>{"auto", "dial", "tiles"};
template <> inline constexpr std::array kNames<Generator>{
    "islands", "lakes", "caves", "rooms", "maze", "noise", "colony"};
template <> inline constexpr std::array kNames<Moves>{
    "4", "8", "8-cut", "free", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"};
template <> inline constexpr std::array kNames<Terrain>{
    "plain", "wall", "water", "road", "mud", "rough3", "rough4", "rough5", "rough6", "rough7", "rough8", "rough9"};
template <> inline constexpr std::array kNames<Layer>{
    "terrain", "resource", "amount", "forbidden", "guard", "clear", "oneWay", "weight"};
template <> inline constexpr std::array kNames<Arrow>{".", "^", ">", "v", "<"};
template <> inline constexpr std::array kNames<TerrainLook>{"flat", "trees", "liquid", "solid"};
template <> inline constexpr std::array kNames<Formula::Op>{
    "number", "dx", "dy", "x", "y", "goalX", "goalY", "negate", "abs", "sqrt", "+", "-", "*", "/", "^", "min", "max"};
template <> inline constexpr std::array kNames<Resource>{
    "none", "wood", "wheat", "papyrus", "stone", "algae", "cherry", "orange", "prune"};
template <> inline constexpr std::array kNames<GraphKind>{"roads", "puzzle"};
template <> inline constexpr std::array kNames<Heuristic>{
    "auto", "octile", "manhattan", "euclidean", "chebyshev", "none", "inconsistent", "misplaced", "landmarks", "own",
    "hex"};
template <> inline constexpr std::array kNames<TieBreak>{"lowest-h", "highest-h", "first-in", "alphabetical"};
template <> inline constexpr std::array kNames<Refusal>{
    "none", "wrap", "mixed-costs", "moves", "closest", "weight", "heuristic", "algorithm", "turn-cost"};
template <> inline constexpr std::array kNames<Guarantee>{"optimal", "within-weight", "none"};
template <> inline constexpr std::array kNames<SearchLimit>{"none", "cost", "nodes"};
template <> inline constexpr std::array kNames<Verdict>{
    "new", "improved", "rejected", "reopened", "over-limit", "requeued"};
template <> inline constexpr std::array kNames<Condition>{"unseen", "open", "closed"};
template <> inline constexpr std::array kNames<Side>{"forward", "backward"};
template <> inline constexpr std::array kNames<SearchStatus>{
    "running", "found", "unreachable", "blocked", "partial", "limit", "cancelled", "refused"};
template <> inline constexpr std::array kNames<Role>{"marcher", "worker", "warrior"};
template <> inline constexpr std::array kNames<FlagKind>{"war", "clearing"};
template <> inline constexpr std::array kNames<Purpose>{
    "goal", "resource", "forbidden", "guard", "clear", "building", "flag", "round-trip", "flee"};
template <> inline constexpr std::array kNames<Task>{
    "none", "march", "fetch", "deliver", "clear-area", "clear-flag", "guard", "rally", "chase", "escape"};
template <> inline constexpr std::array kNames<Wait>{
    "none", "room", "traffic", "route", "work", "job", "field", "refresh", "post"};
template <> inline constexpr std::array kNames<Pose>{"walking", "swimming", "waiting", "lost", "working", "jumping"};
template <> inline constexpr std::array kNames<Priority>{"total", "estimate", "arrival", "latest"};
// clang-format on

}  // namespace wayfield::bindings
