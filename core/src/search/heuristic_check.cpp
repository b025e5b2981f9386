#include "wayfield/search/heuristic_check.hpp"

#include "grid_problem.hpp"
#include "true_costs.hpp"

namespace wayfield {
namespace {

/// Steps and estimates are rounded apart, so that an exact heuristic may seem to be a hair too high.
bool exceeds(Score estimate, Score cost) {
  return estimate - cost > cost / 1'000'000;
}

double sizeOf(const Excess& excess) {
  return excess.h - excess.cost - excess.hNext;
}

/// `outward` leads away from `targets`, against the direction of the search that `source` guides to them.
HeuristicCheck checkTowards(const detail::GridProblem& outward, const detail::EstimateSource& source,
                            std::span<const Point> targets) {
  const CostMap& map = *source.map;
  detail::GridEstimate estimate;
  estimate.assign(source, targets, !outward.backward);
  std::vector<Score> h(map.size());
  for (Cell cell = 0; cell < h.size(); ++cell) h[cell] = map.passable(cell) ? estimate(cell) : 0;
  std::vector<Cell> sources;
  for (const Point at : targets) sources.push_back(map.cell(at));

  HeuristicCheck check{.checked = true};
  for (Cell next = 0; next < h.size(); ++next) {
    outward.forEachStep(next, [&](Cell cell, Score step) {
      if (!exceeds(h[cell] - h[next], step)) return;
      const Excess excess{map.point(cell), map.point(next), h[cell], step, h[next]};
      if (check.inconsistent++ == 0 || sizeOf(excess) > sizeOf(check.worstStep)) check.worstStep = excess;
    });
  }
  // A consistent heuristic that is 0 at its targets is admissible, which spares the search.
  const auto isZero = [&h](Cell cell) { return h[cell] == 0; };
  if (check.inconsistent == 0 && std::all_of(sources.begin(), sources.end(), isZero)) return check;

  const std::vector<Score> costs = detail::trueCosts(outward, map.size(), sources);
  for (Cell cell = 0; cell < h.size(); ++cell) {
    if (!exceeds(h[cell], costs[cell])) continue;
    const Excess excess{.at = map.point(cell), .h = h[cell], .cost = costs[cell]};
    if (check.overestimated++ == 0 || sizeOf(excess) > sizeOf(check.worstCell)) check.worstCell = excess;
  }
  check.shades.resize(check.overestimated > 0 ? map.size() : 0);
  for (Cell cell = 0; cell < check.shades.size(); ++cell) {
    if (!exceeds(h[cell], costs[cell])) continue;
    check.shades[cell] = uint8_t(1 + 254 * (h[cell] - costs[cell]) / sizeOf(check.worstCell));
  }
  return check;
}

}  // namespace

HeuristicCheck checkHeuristic(const CostMap& map, const GridQuery& query, Algorithm algorithm, OwnHeuristic& own) {
  own.admissible = own.consistent = false;
  detail::Goals goals;
  goals.assign(map, query);
  if (goals.passable.empty() || goals.passable.size() > kMostCheckedValues / map.size()) return {};

  const AlgorithmInfo& info = infoOf(algorithm);
  const detail::EstimateSource source{&map, Metric(map, query, info.successors), Heuristic::Own, nullptr, &own};
  HeuristicCheck check = checkTowards({.map = &map, .metric = source.metric, .extra = query.extra, .backward = true},
                                      source, goals.passable);
  own.admissible = check.overestimated == 0;
  own.consistent = own.admissible && check.inconsistent == 0;
  if (info.fromBothEnds && map.passable(query.start)) {
    const HeuristicCheck back =
        checkTowards({.map = &map, .metric = source.metric, .extra = query.extra}, source, std::array{query.start});
    check.failsBackward = back.overestimated + back.inconsistent > 0;
    own.admissible = own.admissible && back.overestimated == 0;
    own.consistent = own.consistent && !check.failsBackward;
  }
  return check;
}

}  // namespace wayfield
