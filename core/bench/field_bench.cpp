// Whole fields against the yardstick, under other rules, and repaired.
#include "benchmarks.hpp"
#include "measure.hpp"
#include "wayfield/field/field_builder.hpp"

namespace wayfield::bench {
namespace {

constexpr CostTable kCosts = costTable(SwimClass{5});
constexpr Rules kTorus{Moves::EightCut, true};
constexpr int kRounds = 21;
constexpr size_t kDabs = 101;

/// Cut, or filled out with walls.
Grid resized(const Grid& grid, int width, int height, Rules rules) {
  Grid result(width, height, rules, Terrain::Wall);
  forEachPoint(intersection(grid.bounds(), result.bounds()), [&](Point at) { result.set(at, grid[at]); });
  return result;
}

/// Its land becomes squares of every terrain, 12 cells a side.
Grid patched(Grid grid) {
  forEachPoint(grid.bounds(), [&](Point at) {
    const auto terrain = Terrain(scramble(grid.cell({at.x / 12, at.y / 12})) % kTerrainCount);
    if (grid[at] == Terrain::Plain && terrain != Terrain::Wall) grid.set(at, terrain);
  });
  return grid;
}

/// A field that can be built again and again.
struct Job {
  CostMap map;
  Seed goal;
  FieldBuilder builder;
  Field field;

  Job(const Grid& grid, Point at) : map(grid, kCosts), goal{map.cell(at)} { build(); }
  void build() { builder.build(map, {&goal, 1}, field); }
};

/// The median time of a repair after a 3 x 3 dab that changes the field; nothing if dabs do not.
std::optional<double> timeRepairs(const Grid& grid, Job& job, Terrain dab, Report& report) {
  Random random(2);
  const Field original = job.field;
  Field rebuilt;
  std::vector<double> times;
  for (size_t tries = 0; tries < 20 * kDabs && times.size() < kDabs; ++tries) {
    const Point corner = randomPoint(random, grid);
    const Rect area = intersection({corner.x, corner.y, 3, 3}, grid.bounds());
    bool differs = false;
    grid.forEachCell(area, [&](Cell cell) { differs = differs || grid[cell] != dab; });
    if (!differs) continue;

    job.map.update(area, [&](Cell /*cell*/) { return kCosts[dab]; });
    const std::span seeds(&job.goal, 1);
    const double ms = milliseconds([&] { job.builder.repair(job.map, seeds, {&area, 1}, job.field); });
    job.builder.build(job.map, seeds, rebuilt);
    report.check(job.field == rebuilt, "a repair differs from a rebuild");
    // A dab in the midst of a wall changes those nine cells alone, which would flatter the median.
    if (job.field.reaches(grid.cell(corner)) || original.reaches(grid.cell(corner))) times.push_back(ms);
    job.map.update(area, [&](Cell cell) { return kCosts[grid[cell]]; });
    job.field = original;
  }
  return times.empty() ? std::nullopt : std::optional(median(times));
}

/// By map, for those in the mean unless said otherwise.
struct Figures {
  std::vector<double> ratios;
  std::vector<double> allRatios;
  std::array<std::vector<double>, 4> variants;
  std::vector<double> repairs;
};

void measure(const NamedMap& named, Figures& figures, Report& report) {
  const auto fitted = [](int side) { return int(std::bit_ceil(unsigned(std::max(side, 2)))); };
  const int width = fitted(named.grid.width());
  const int height = fitted(named.grid.height());
  const Grid grid = resized(named.grid, width, height, kTorus);
  const Grid odd = resized(grid, width - 1, height - 1, {Moves::EightCut, false});
  const Point goal = suggestTrip({resized(odd, width, height, {Moves::Four, false}), kCosts}).value_or(Trip{}).goal;
  std::optional<CostMap> prepared;
  const double prepareMs = bestInTurn(3, [&] { prepared.emplace(grid, kCosts); })[0];
  Job job(grid, goal);
  const std::optional<yardstick::Map> plain = forYardstick(grid);
  if (!plain || job.field.isWide() || job.field.summary().reached == 0) {
    return Report::row({named.name, "beyond the yardstick"});
  }

  yardstick::DialField baseline(*plain, 5);
  report.check(
      std::equal(job.field.narrow().begin(), job.field.narrow().end(), baseline.build(int(job.goal.cell)).begin()),
      "the field on " + named.name);
  Job eight(resized(grid, width, height, {Moves::Eight, false}), goal);
  Job four(resized(grid, width, height, {Moves::Four, false}), goal);
  Job cut(odd, goal);
  Job mixed(patched(grid), goal);
  const auto times = bestInTurn(
      kRounds, [&] { baseline.build(int(job.goal.cell)); }, [&] { job.build(); }, [&] { eight.build(); },
      [&] { four.build(); }, [&] { cut.build(); }, [&] { mixed.build(); });

  const double ours = times[1];
  Cells cells{named.name + (named.inMean ? " \\*" : ""), figure(times[0]), figure(ours),
              "**" + figure(times[0] / ours) + "**", figure(prepareMs)};
  figures.allRatios.push_back(times[0] / ours);
  if (named.inMean) figures.ratios.push_back(times[0] / ours);
  for (size_t i = 0; i < figures.variants.size(); ++i) {
    cells.push_back(figure(times[i + 2] / ours));
    if (named.inMean) figures.variants[i].push_back(times[i + 2] / ours);
  }
  for (const Terrain dab : {Terrain::Wall, Terrain::Plain}) {
    const std::optional<double> ms = timeRepairs(grid, job, dab, report);
    cells.push_back(ms ? figure(ours / *ms) : "");
    if (ms && named.inMean) figures.repairs.push_back(ours / *ms);
  }
  Report::row(cells);
}

}  // namespace

void benchFields(const Corpus& corpus, Report& report) {
  Report::table("Whole fields",
                {"Map (\\* in the means)", "`field` ms", "Ours ms", "Ratio", "Prepare ms", "Cost of `8`", "of `4`",
                 "of odd, no wrap", "of mixed", "Repair gain, adding", "removing"});
  Figures figures;
  for (const NamedMap& map : corpus.maps) measure(map, figures, report);
  if (figures.ratios.empty() || figures.repairs.empty()) return;

  const double mean = geometricMean(figures.ratios);
  const double worst = lowest(figures.allRatios);
  report.target("A whole field", "3 times `field`; never below 1", figure(mean) + "; lowest " + figure(worst),
                mean >= 3 && worst >= 1);
  const std::array names{"moves `8`", "moves `4`", "odd sizes and no wrap", "mixed terrain"};
  for (size_t i = 0; i < names.size(); ++i) {
    const std::vector<double>& costs = figures.variants[i];
    report.target(std::string("The same with ") + names[i], "within 1.5 times that cost",
                  figure(geometricMean(costs)) + "; highest " + figure(highest(costs)), highest(costs) <= 1.5);
  }
  const double gain = lowest(figures.repairs);
  report.target("Repair after a 3 x 3 dab", "median 20 times a rebuild", figure(gain) + " on the worst map",
                gain >= 20);
}

}  // namespace wayfield::bench
