#include "fast_paths.hpp"
#include "metric.hpp"
#include "policy.hpp"
#include "wayfield/search/detail/own_heuristic.hpp"

namespace wayfield {
namespace {

bool overestimates(Heuristic heuristic, Heuristic automatic, Needs met) {
  if (heuristic == Heuristic::Manhattan) return automatic != Heuristic::Manhattan && meets(met, Needs::ShortDiagonal);
  // Both measure the way along the grid, which a line at any angle can beat.
  return (heuristic == Heuristic::Octile || heuristic == Heuristic::Landmarks) && automatic == Heuristic::Euclidean;
}

/// Why a heuristic means nothing on a map, or nothing if it can be used there.
std::string_view complaintAbout(Heuristic heuristic, const Topology& map) {
  switch (heuristic) {
    case Heuristic::Misplaced: return "cannot count misplaced tiles on a map.";
    case Heuristic::Hex: return map.isHex() ? "" : "cannot use the hex distance on squares.";
    case Heuristic::Octile: return map.isHex() ? "cannot use the octile distance on hexagons." : "";
    case Heuristic::Manhattan: return map.isHex() ? "cannot use the Manhattan distance on hexagons." : "";
    case Heuristic::Chebyshev: return map.isHex() ? "cannot use the Chebyshev distance on hexagons." : "";
    default: return "";
  }
}

}  // namespace

Needs needsMetBy(const CostMap& map, const GridQuery& query, const SearchSettings& settings) {
  using enum Needs;
  const bool usual = settings.heuristic == Heuristic::Auto || settings.heuristic == automaticHeuristic(map);
  const bool byH = settings.tieBreak <= TieBreak::HighestH && !settings.reopen.value_or(false);
  return needsMetBy(map) | metIf(!query.closest, NoClosest) | metIf(query.turnCost == 0, NoTurnCost) |
         metIf(query.extra.empty() && query.blocked.empty(), NoExtra) | metIf(usual, UsualHeuristic) |
         metIf(byH, TiesByH);
}

Assessment assess(const CostMap& map, const GridQuery& query, const SearchSettings& settings) {
  const Metric metric(map, query, infoOf(settings.algorithm).successors);
  const Needs met = needsMetBy(map, query, settings);
  Assessment assessment;
  assessment.heuristic = heuristicInUse(settings, metric.automatic());
  assessment.admissible = !overestimates(assessment.heuristic, metric.automatic(), met);
  assessment.consistent = assessment.admissible && assessment.heuristic != Heuristic::Inconsistent;
  if (assessment.heuristic == Heuristic::Own) {
    const OwnHeuristic* own = query.ownHeuristic;
    if (own == nullptr)
      refuse(assessment, Refusal::Heuristic, settings.algorithm, "was given no heuristic of its own.");
    assessment.admissible = own != nullptr && own->admissible;
    assessment.consistent = own != nullptr && own->consistent;
  }
  assessment.straightStep = metric.straight();
  assessment.diagonalStep = metric.diagonal();
  for (const auto& [needs, refusal, complaint] : infoOf(settings.algorithm).requirements) {
    if (!meets(met, needs)) refuse(assessment, refusal, settings.algorithm, complaint);
  }
  if (map.rules().wrap && !map.canWrap())
    refuse(assessment, Refusal::Wrap, settings.algorithm, "cannot wrap hexagons over an odd number of lines.");
  if (query.turnCost > 0 && !infoOf(settings.algorithm).handlesTurns()) {
    refuse(assessment, Refusal::TurnCost, settings.algorithm,
           "does not keep track of a heading, so it cannot count a turn cost.");
  }
  if (const std::string_view complaint = complaintAbout(assessment.heuristic, map); !complaint.empty()) {
    refuse(assessment, Refusal::Heuristic, settings.algorithm, complaint);
  }
  using enum Needs;
  const bool equalSteps = meets(met, OneCost | NoExtra | NoPortals | NoTurnCost) &&
                          (!map.hasDiagonals() || metric.diagonal() == metric.straight());
  addGuarantee(assessment, settings, equalSteps);
  return assessment;
}

}  // namespace wayfield
