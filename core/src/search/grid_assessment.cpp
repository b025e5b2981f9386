#include "metric.hpp"
#include "policy.hpp"

namespace wayfield {
namespace {

bool overestimates(Heuristic heuristic, Heuristic automatic) {
  if (heuristic == Heuristic::Manhattan) return automatic != Heuristic::Manhattan;
  return heuristic == Heuristic::Octile && automatic == Heuristic::Euclidean;
}

}  // namespace

Assessment assess(const CostMap& map, const GridQuery& query, const SearchSettings& settings) {
  const Metric metric(map, query, infoOf(settings.algorithm).successors);
  Assessment assessment;
  assessment.heuristic = heuristicInUse(settings, metric.automatic());
  assessment.admissible = !overestimates(assessment.heuristic, metric.automatic());
  assessment.consistent = assessment.admissible && assessment.heuristic != Heuristic::Inconsistent;
  assessment.straightStep = unitsOf(metric.straight());
  assessment.diagonalStep = unitsOf(metric.diagonal());
  for (const Need& need : infoOf(settings.algorithm).needs) {
    if (!need.isMet(map, query)) refuse(assessment, need.refusal, settings.algorithm, need.complaint);
  }
  if (assessment.heuristic == Heuristic::Misplaced) {
    refuse(assessment, Refusal::Heuristic, settings.algorithm, "cannot count misplaced tiles on a map.");
  }
  addGuarantee(assessment, settings, map.rules().moves == Moves::Four && map.uniform());
  return assessment;
}

}  // namespace wayfield
