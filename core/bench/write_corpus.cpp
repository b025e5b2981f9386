// Hands the corpus to wasm/bench, which measures fields and searches through the npm package.
#include <iomanip>
#include <ostream>
#include <utility>

#include "benchmarks.hpp"
#include "measure.hpp"

namespace wayfield::bench {
namespace {

/// Cut, or filled out with walls.
Grid resized(const Grid& grid, int width, int height) {
  Grid result(width, height, {Moves::Four, false}, Terrain::Wall);
  forEachPoint(intersection(grid.bounds(), result.bounds()), [&](Point at) { result.set(at, grid[at]); });
  return result;
}

std::ostream& operator<<(std::ostream& out, Point at) {
  return out << R"({"x":)" << at.x << R"(,"y":)" << at.y << '}';
}

/// It leaves the object open.
void writeMap(std::ostream& out, const NamedMap& named, const yardstick::Map& map) {
  out << R"({"name":)" << std::quoted(named.name) << R"(,"inMean":)" << std::boolalpha << named.inMean << R"(,"width":)"
      << map.width << R"(,"cells":")";
  for (const uint8_t cell : map.cells) out << char('0' + cell);
  out << '"';
}

/// The baseline field needs sides that are powers of two. The goal is off the last row and column, which get cut.
void writeFieldMap(std::ostream& out, const NamedMap& named) {
  const auto fitted = [](int side) { return int(std::bit_ceil(unsigned(std::max(side, 2)))); };
  const Grid grid = resized(named.grid, fitted(named.grid.width()), fitted(named.grid.height()));
  const std::optional<yardstick::Map> map = forYardstick(grid);
  const Grid cut = resized(resized(grid, grid.width() - 1, grid.height() - 1), grid.width(), grid.height());
  const std::optional<Trip> trip = suggestTrip({cut, costTable(SwimClass{5})});
  if (!map || !trip) return;
  writeMap(out, named, *map);
  out << R"(,"goal":)" << trip->goal << "}\n";
}

void writeQuerySet(std::ostream& out, const QuerySet& set) {
  const std::optional<yardstick::Map> map = forYardstick(set.grid);
  if (!map) return;
  writeMap(out, set, *map);
  out << R"(,"diagonals":)" << (set.grid.rules().moves != Moves::Four) << R"(,"trips":[)";
  const char* comma = "";
  for (const auto [start, goal] : set.trips) {
    out << std::exchange(comma, ",") << R"({"from":)" << start << R"(,"to":)" << goal << '}';
  }
  out << "]}\n";
}

}  // namespace

void writeCorpus(const Corpus& corpus, std::ostream& out) {
  for (const NamedMap& map : corpus.maps) writeFieldMap(out, map);
  for (const QuerySet& set : corpus.queries) writeQuerySet(out, set);
}

}  // namespace wayfield::bench
