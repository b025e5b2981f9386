// Batches of queries against the yardstick's two searches.
#include <iomanip>
#include <ostream>
#include <utility>

#include "benchmarks.hpp"
#include "measure.hpp"
#include "wayfield/search/batch_search.hpp"

namespace wayfield::bench {
namespace {

constexpr int kRounds = 2;
/// The peers are slow, so they get fewer of the queries.
constexpr size_t kPeerSample = 10;

/// Each query's best time, in ms, and its cost in steps; -1 without a path.
struct Answers {
  std::vector<double> times;
  std::vector<double> costs;
  double prepareMs = 0;

  template <class Solve>
  void runRound(const QuerySet& set, Solve solve) {
    times.resize(set.trips.size(), kNotYetTimed);
    costs.resize(set.trips.size());
    for (size_t i = 0; i < times.size(); ++i) {
      times[i] = std::min(times[i], milliseconds([&] { costs[i] = solve(set.trips[i]); }));
    }
  }

  double total(bool withPathOnly = false) const {
    double sum = 0;
    for (size_t i = 0; i < times.size(); ++i) sum += costs[i] >= 0 || !withPathOnly ? times[i] : 0;
    return sum;
  }
};

/// The yardstick's answers, then ours for A* and for `second`.
template <class Baseline>
std::array<Answers, 3> race(const QuerySet& set, const yardstick::Map& plain, Algorithm second, Report& report) {
  std::array<Answers, 3> answers;
  Baseline baseline(plain);
  std::vector<BatchSearch> searches;
  for (const Algorithm algorithm : {Algorithm::AStar, second}) {
    const double ms = milliseconds(
        [&] { searches.emplace_back(CostMap(set.grid, costTable(kNonSwimmer)), SearchSettings{algorithm}); });
    answers[searches.size()].prepareMs = ms;
  }
  for (int round = 0; round < kRounds; ++round) {
    answers[0].runRound(set, [&](Trip trip) {
      return baseline.solve({trip.start.x, trip.start.y, trip.goal.x, trip.goal.y, 0});
    });
    for (size_t i = 0; i < searches.size(); ++i) {
      answers[i + 1].runRound(set, [&](Trip trip) {
        const BatchResult result = searches[i].run(trip.start, trip.goal);
        return result.status == SearchStatus::Found ? result.cost / kPlainCost : -1;
      });
    }
  }
  for (const Answers& ours : answers) {
    const auto close = [](double a, double b) { return std::abs(a - b) < 0.001; };
    report.check(std::equal(ours.costs.begin(), ours.costs.end(), answers[0].costs.begin(), close),
                 "a cost on " + set.name);
  }
  return answers;
}

void writeSample(std::ostream& out, const QuerySet& set, const std::array<Answers, 3>& answers) {
  out.precision(9);
  out << R"({"name":)" << std::quoted(set.name) << R"(,"diagonals":)" << std::boolalpha
      << (set.grid.rules().moves != Moves::Four) << R"(,"width":)" << set.grid.width() << R"(,"cells":")";
  for (const Terrain terrain : set.grid.cells()) out << (terrain == Terrain::Plain ? '.' : '#');
  out << R"(","queries":[)";
  const char* comma = "";
  const size_t every = std::max<size_t>(set.trips.size() / kPeerSample, 1);
  for (size_t i = every / 2; i < set.trips.size(); i += every) {
    if (answers[0].costs[i] <= 0) continue;
    const auto [start, goal] = set.trips[i];
    out << std::exchange(comma, ",") << R"({"start":[)" << start.x << ',' << start.y << R"(],"goal":[)" << goal.x << ','
        << goal.y << R"(],"cost":)" << answers[0].costs[i] << R"(,"aStarMs":)" << answers[1].times[i]
        << R"(,"secondMs":)" << answers[2].times[i] << '}';
  }
  out << "]}\n";
}

void benchEightMoves(const Corpus& corpus, Report& report, std::ostream& samples) {
  Report::table("Searches, moves `8`", {"Map (\\* in the means)", "Queries", "`array` ms a query", "A\\* ratio",
                                        "Jump point ratio", "Prepare ms, A\\*", "jump point"});
  std::vector<double> steps;
  std::vector<double> jumps;
  for (const QuerySet& set : corpus.queries) {
    const std::optional<yardstick::Map> plain = forYardstick(set.grid);
    if (!plain || set.grid.rules().moves == Moves::Four) continue;
    const auto answers = race<yardstick::ArrayAStar>(set, *plain, Algorithm::JumpPoint, report);
    const double theirs = answers[0].total();
    Report::row({set.name + (set.inMean ? " \\*" : ""), std::to_string(set.trips.size()),
                 figure(theirs / double(set.trips.size())), figure(theirs / answers[1].total()),
                 figure(theirs / answers[2].total()), figure(answers[1].prepareMs), figure(answers[2].prepareMs)});
    if (!set.inMean) continue;
    steps.push_back(theirs / answers[1].total());
    jumps.push_back(theirs / answers[2].total());
    writeSample(samples, set, answers);
  }
  if (steps.empty()) return;
  report.target("A\\* with exact costs", "4 times `array`", figure(geometricMean(steps)), geometricMean(steps) >= 4);
  report.target("Jump point search", "45 times `array`", figure(geometricMean(jumps)), geometricMean(jumps) >= 45);
}

void benchFourMoves(const Corpus& corpus, Report& report, std::ostream& samples) {
  Report::table("Searches, moves `4`",
                {"Queries", "Number", "Without a path", "`hashed` ms a query", "A\\* ratio", "of those with a path",
                 "Any-state ratio", "of those with a path", "Prepare ms"});
  for (const QuerySet& set : corpus.queries) {
    const std::optional<yardstick::Map> plain = forYardstick(set.grid);
    if (!plain || set.grid.rules().moves != Moves::Four) continue;
    const auto answers = race<yardstick::HashedAStar>(set, *plain, Algorithm::Generic, report);
    const auto ratio = [&](size_t ours, bool withPathOnly) {
      return answers[0].total(withPathOnly) / answers[ours].total(withPathOnly);
    };
    const auto hopeless = std::count(answers[0].costs.begin(), answers[0].costs.end(), -1);
    Report::row({set.name, std::to_string(set.trips.size()), std::to_string(hopeless),
                 figure(answers[0].total() / double(set.trips.size())), figure(ratio(1, false)), figure(ratio(1, true)),
                 figure(ratio(2, false)), figure(ratio(2, true)), figure(answers[1].prepareMs)});
    report.target("A\\* on " + set.name, "20 times `hashed`", figure(ratio(1, false)), ratio(1, false) >= 20);
    if (set.trips.size() > kFarSample) continue;
    report.target("The any-state A\\* on " + set.name, "3 times `hashed`", figure(ratio(2, false)),
                  ratio(2, false) >= 3);
    writeSample(samples, set, answers);
  }
}

}  // namespace

void benchSearches(const Corpus& corpus, Report& report, std::ostream& samples) {
  benchEightMoves(corpus, report, samples);
  benchFourMoves(corpus, report, samples);
}

}  // namespace wayfield::bench
