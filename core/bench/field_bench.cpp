// Whole fields against the yardstick, timed in turn. Takes a folder of maps, or makes its own.
#include <chrono>
#include <cmath>
#include <cstdio>

#include "maps.hpp"
#include "wayfield/field/field_builder.hpp"
#include "wayfield/field/landmarks.hpp"
#include "yardstick.hpp"

namespace wayfield::bench {
namespace {

constexpr SwimClass kSwim{5};
constexpr size_t kRounds = 41;

template <class Work>
double milliseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> times) {
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

std::optional<yardstick::Map> forYardstick(const Grid& grid) {
  if (!std::has_single_bit(grid.size())) return std::nullopt;
  yardstick::Map map{grid.width(), grid.height(), {}};
  for (const Terrain terrain : grid.cells()) {
    if (terrain > Terrain::Water) return std::nullopt;
    map.cells.push_back(std::array{yardstick::kLand, yardstick::kWall, yardstick::kWater}[size_t(terrain)]);
  }
  return map;
}

/// Prints one row. Returns false if the two fields differ.
bool compare(NamedMap named) {
  named.grid.setRules({Moves::EightCut, true});
  std::optional<CostMap> map;
  const double prepareMs = milliseconds([&] { map.emplace(named.grid, costTable(kSwim)); });
  FieldBuilder builder;
  Field field;
  const Seed goal{map->cell(suggestTrip(*map).value_or(Trip{}).goal)};
  builder.build(*map, {&goal, 1}, field);
  const std::optional<yardstick::Map> plain = forYardstick(named.grid);
  if (!plain || field.isWide() || field.summary().reached == 0) {
    std::printf("%-16s the yardstick cannot run on this map\n", named.name.c_str());
    return true;
  }

  yardstick::DialField baseline(*plain, int(kSwim));
  std::vector<double> theirs;
  std::vector<double> ours;
  for (size_t round = 0; round < kRounds; ++round) {
    theirs.push_back(milliseconds([&] { baseline.build(int(goal.cell)); }));
    ours.push_back(milliseconds([&] { builder.build(*map, {&goal, 1}, field); }));
  }
  const bool same = std::equal(field.narrow().begin(), field.narrow().end(), baseline.build(int(goal.cell)).begin());
  std::printf("%-16s %4d x %-4d %9.2f %9.2f %7.2f %9.2f  %s\n", named.name.c_str(), map->width(), map->height(),
              median(theirs), median(ours), median(theirs) / median(ours), prepareMs, same ? "same" : "DIFFERENT");
  return same;
}

}  // namespace
}  // namespace wayfield::bench

int main(int argc, char** argv) {
  using namespace wayfield::bench;
  const std::vector<NamedMap> maps = argc > 1 ? mapsIn(argv[1]) : generatedMaps();
  if (maps.empty()) {
    std::fprintf(stderr, "There are no maps in %s.\n", argv[1]);
    return 2;
  }
  std::printf("A whole field: class 5, moves 8-cut, wrap. Times are in ms, the median of %zu.\n\n", kRounds);
  std::printf("%-16s %11s %9s %9s %7s %9s  %s\n", "map", "size", "yardstick", "wayfield", "ratio", "prepare", "cells");
  bool same = true;
  for (const NamedMap& map : maps) same = compare(map) && same;
  return same ? 0 : 1;
}
