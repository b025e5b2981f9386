#include "wayfield/search/scenario_runner.hpp"

#include <cmath>

namespace wayfield {
namespace {

std::string sizeText(int width, int height) {
  return std::to_string(width) + " x " + std::to_string(height);
}

}  // namespace

void ScenarioRunner::prepare(const Grid& grid, MoverId mover) {
  prepare(World(grid), mover);
}

void ScenarioRunner::prepare(const World& world, MoverId mover) {
  const Grid& grid = world.grid();
  pathfinders_.clear();
  land_.emplace(world.makeCosts(mover), settings_);
  water_.reset();
  const auto isOpenWater = [&](Cell cell) {
    return grid[cell] == Terrain::Water && world.amount(cell) == 0 && !world.isBuilt(cell);
  };
  const auto afloat = [&](const ScenarioRow& row) {
    return grid.contains(row.start) && isOpenWater(grid.cell(row.start));
  };
  if (mover == kNonSwimmer && std::any_of(scenario_.rows.begin(), scenario_.rows.end(), afloat)) {
    water_.emplace(CostMap(grid, [&](Cell cell) { return uint8_t(isOpenWater(cell) ? kPlainCost : 0); }), settings_);
  }
  const auto hasLength = [](const ScenarioRow& row) { return row.length > 0; };
  hasLengths_ = scenario_.rows.empty() || std::any_of(scenario_.rows.begin(), scenario_.rows.end(), hasLength);
  summary_ = {};
}

std::vector<std::string> ScenarioRunner::notices() const {
  const std::vector<ScenarioRow>& rows = scenario_.rows;
  const CostMap& map = land_->map();
  const auto share = [&](auto test) {
    return std::to_string(std::count_if(rows.begin(), rows.end(), test)) + " of " + std::to_string(rows.size());
  };
  const auto foreign = [&](const ScenarioRow& row) {
    return row.mapWidth != 0 && (row.mapWidth != map.width() || row.mapHeight != map.height());
  };

  std::vector<std::string> notices;
  if (const auto first = std::find_if(rows.begin(), rows.end(), foreign); first != rows.end()) {
    notices.push_back("Rows made for another map: " + share(foreign) + ". Line " + std::to_string(first->line) +
                      " expects " + sizeText(first->mapWidth, first->mapHeight) + ", and this map is " +
                      sizeText(map.width(), map.height()) + ".");
  }
  if (!hasLengths_) notices.emplace_back("Every length in the file is 0, so there are none to check.");
  if (water_) {
    notices.push_back("Rows that start in water, and so travel on water alone: " +
                      share([&](const ScenarioRow& row) { return startsInWater(row); }) + ".");
  }
  return notices;
}

RowOutcome ScenarioRunner::step() {
  const ScenarioRow& row = scenario_.rows[summary_.queries];
  const RowOutcome outcome = judge(row, searchFor(row).run(row.start, row.goal));
  count(outcome);
  return outcome;
}

RowOutcome ScenarioRunner::watch(const ScenarioRow& row, const SearchSettings& settings) {
  query_.start = row.start;
  query_.goals.assign(1, row.goal);
  const SearchResult& result = watched_.run(searchFor(row).map(), query_, settings);
  return judge(row, {result.status, result.cost, result.counts.expanded});
}

RowOutcome ScenarioRunner::find(const ScenarioRow& row, Algorithm algorithm) {
  const bool afloat = startsInWater(row);
  const PathfinderOptions options{.settings = SearchSettings{algorithm}, .exact = true};
  Pathfinder& pathfinder = pathfinders_.try_emplace({algorithm, afloat}, searchFor(row).map(), options).first->second;
  const SearchResult& result = pathfinder.find(row.start, row.goal);
  return judge(row, {result.status, result.cost, result.counts.expanded});
}

RowOutcome ScenarioRunner::judge(const ScenarioRow& row, const BatchResult& result) const {
  const double cost = result.cost / kPlainCost;
  const bool agrees = row.expectsPath()
                          ? result.status == SearchStatus::Found && std::abs(cost - row.length) <= kScenarioTolerance
                          : result.status == SearchStatus::Unreachable;
  return {row, result.status, cost, result.expanded, hasLengths_ && !agrees, startsInWater(row)};
}

void ScenarioRunner::count(const RowOutcome& outcome) {
  ++summary_.queries;
  summary_.solved += uint32_t(outcome.status == SearchStatus::Found);
  summary_.blocked += uint32_t(outcome.status == SearchStatus::Blocked);
  summary_.mismatches += uint32_t(outcome.mismatch);
  summary_.expanded += outcome.expanded;
  summary_.totalCost += outcome.cost;
}

}  // namespace wayfield
