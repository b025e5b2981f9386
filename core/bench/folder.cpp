// Finds maps and query files in a folder.
#include <cmath>
#include <filesystem>
#include <fstream>

#include "corpus.hpp"
#include "wayfield/io/map_file.hpp"
#include "wayfield/io/scenario_file.hpp"
#include "wayfield/search/batch_search.hpp"

namespace wayfield::bench {
namespace {

using Path = std::filesystem::path;

constexpr std::array kFieldMaps{"riverrun", "bootybay", "TheFrozenSea", "random512-20-0", "16room_000"};
constexpr std::array kSearchMaps{"den520d",    "brc202d",     "AR0011SR", "TheFrozenSea", "random512-20-0",
                                 "16room_000", "maze512-8-0", "far",      "near"};
/// So that a whole collection still takes minutes.
constexpr size_t kMostMaps = 24;
constexpr size_t kMostQuerySets = 12;

std::vector<uint8_t> bytesOf(const Path& path) {
  std::ifstream in(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(in), {}};
}

std::string nameOf(const Path& path) {
  const std::string name = path.filename().string();
  return name.substr(0, name.find('.'));
}

bool isAmong(const Path& path, std::span<const char* const> names) {
  return std::find(names.begin(), names.end(), nameOf(path)) != names.end();
}

/// The standard ones first.
std::vector<Path> filesIn(const Path& folder, const char* extension, std::span<const char* const> standard) {
  std::vector<Path> paths;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, unreadable)) {
    if (entry.path().extension() == extension) paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  std::stable_partition(paths.begin(), paths.end(), [&](const Path& path) { return isAmong(path, standard); });
  return paths;
}

std::vector<ScenarioRow> evenSample(const std::vector<ScenarioRow>& rows, size_t count) {
  std::vector<ScenarioRow> sample(std::min(count, rows.size()));
  for (size_t i = 0; i < sample.size(); ++i) sample[i] = rows[(2 * i + 1) * rows.size() / (2 * sample.size())];
  return sample;
}

/// A query file does not name its rules, so its lengths have to.
Moves movesOf(Grid grid, const Scenario& scenario) {
  const auto matches = [&](Moves moves) {
    grid.setRules({moves, false});
    BatchSearch search(CostMap(grid, costTable(kNonSwimmer)));
    const std::vector<ScenarioRow> rows = evenSample(scenario.rows, 10);
    return std::count_if(rows.begin(), rows.end(), [&](const ScenarioRow& row) {
      return std::abs(search.run(row.start, row.goal).cost / kPlainCost - row.length) < 0.01;
    });
  };
  return matches(Moves::Four) > matches(Moves::Eight) ? Moves::Four : Moves::Eight;
}

std::optional<QuerySet> readQueries(const Path& path) {
  const Result<Scenario> scenario = readScenario(bytesOf(path));
  if (!scenario) return std::nullopt;
  const Result<MapFile> file = readMapFile(bytesOf(path.parent_path() / Path(scenario->mapPath).filename()));
  if (!file) return std::nullopt;

  QuerySet set{{nameOf(path), file->grid}};
  const Moves moves = movesOf(set.grid, *scenario);
  set.grid.setRules({moves, false});
  const bool near = std::all_of(scenario->rows.begin(), scenario->rows.end(),
                                [](const ScenarioRow& row) { return squaredLength(row.goal - row.start) < 100 * 100; });
  const size_t fourWaySample = near ? kNearSample : kFarSample;
  const auto onLand = [&](Point at) { return set.grid.contains(at) && set.grid[at] == Terrain::Plain; };
  for (const ScenarioRow& row : evenSample(scenario->rows, moves == Moves::Four ? fourWaySample : kSample)) {
    if (onLand(row.start) && onLand(row.goal)) set.trips.push_back({row.start, row.goal});
  }
  return set.trips.empty() ? std::nullopt : std::optional(std::move(set));
}

}  // namespace

Corpus corpusIn(const std::string& folder) {
  Corpus corpus;
  const std::vector<Path> maps = filesIn(folder, ".map", kFieldMaps);
  for (const Path& path : maps) {
    const bool mazury = nameOf(path) == "Mazury";
    if (corpus.maps.size() >= kMostMaps && !mazury) continue;
    const Result<MapFile> file = readMapFile(bytesOf(path));
    if (!file) continue;
    const bool inMean = isAmong(path, kFieldMaps) || (!isAmong(maps.front(), kFieldMaps) && !file->plan);
    corpus.maps.push_back({nameOf(path), file->grid, inMean});
    if (file->plan && (mazury || !corpus.colonyTile)) {
      corpus.colonyTile = file->world();
      corpus.colonyName = nameOf(path);
    }
  }

  const std::vector<Path> files = filesIn(folder, ".scen", kSearchMaps);
  for (const Path& path : files) {
    if (corpus.queries.size() == kMostQuerySets) break;
    std::optional<QuerySet> set = readQueries(path);
    if (!set) continue;
    set->inMean = isAmong(path, kSearchMaps) || !isAmong(files.front(), std::span(kSearchMaps).first(7));
    corpus.queries.push_back(std::move(*set));
  }
  return corpus;
}

}  // namespace wayfield::bench
