#include "metric.hpp"
#include "policy.hpp"

namespace wayfield {
namespace {

bool overestimates(Heuristic heuristic, Heuristic automatic) {
  if (heuristic == Heuristic::Manhattan) return automatic != Heuristic::Manhattan;
  return heuristic == Heuristic::Octile && automatic == Heuristic::Euclidean;
}

void checkRules(Assessment& assessment, const CostMap& map, const GridQuery& query, Algorithm algorithm) {
  const auto check = [&](bool broken, Refusal refusal, std::string_view complaint) {
    if (broken) refuse(assessment, refusal, algorithm, complaint);
  };
  const bool jumps = algorithm == Algorithm::JumpPoint;
  const bool anyAngle = algorithm == Algorithm::Theta;
  const Rules rules = map.rules();
  check((jumps || anyAngle) && rules.wrap, Refusal::Wrap, "cannot follow a line across the edges of a map that wraps.");
  check((jumps || anyAngle) && !map.uniform(), Refusal::MixedCosts,
        "needs every passable cell to cost the same, and this map has mixed costs.");
  check(jumps && query.closest, Refusal::Closest, "skips most cells, so it cannot find the closest one.");
  check(anyAngle && rules.moves == Moves::Four, Refusal::Moves, "moves at any angle, which moves 4 does not allow.");
  check(anyAngle && rules.moves == Moves::EightCut, Refusal::Moves,
        "never touches a wall, so it cannot cut corners as moves 8-cut does.");
  check(assessment.heuristic == Heuristic::Misplaced, Refusal::Heuristic, "cannot count misplaced tiles on a map.");
}

}  // namespace

Assessment assess(const CostMap& map, const GridQuery& query, const SearchSettings& settings) {
  const Metric metric(map, query, settings.algorithm);
  Assessment assessment;
  assessment.heuristic = heuristicInUse(settings, metric.automatic());
  assessment.admissible = !overestimates(assessment.heuristic, metric.automatic());
  assessment.consistent = assessment.admissible && assessment.heuristic != Heuristic::Inconsistent;
  assessment.straightStep = unitsOf(metric.straight());
  assessment.diagonalStep = unitsOf(metric.diagonal());
  checkRules(assessment, map, query, settings.algorithm);
  addGuarantee(assessment, settings, map.rules().moves == Moves::Four && map.uniform());
  return assessment;
}

}  // namespace wayfield
