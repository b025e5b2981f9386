#include "policy.hpp"

namespace wayfield {
namespace {

Guarantee guaranteeOf(const Assessment& assessment, const SearchSettings& settings, bool equalSteps) {
  const bool sound = assessment.admissible && (assessment.consistent || assessment.reopen);
  if (assessment.refusal != Refusal::None || !sound) return Guarantee::None;
  switch (settings.algorithm) {
    case Algorithm::BreadthFirst: return equalSteps ? Guarantee::Optimal : Guarantee::None;
    case Algorithm::Weighted: return settings.weight == 1 ? Guarantee::Optimal : Guarantee::WithinWeight;
    case Algorithm::Greedy:
    case Algorithm::Theta: return Guarantee::None;
    default: return Guarantee::Optimal;
  }
}

}  // namespace

std::string_view titleOf(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::Dijkstra: return "Dijkstra's algorithm";
    case Algorithm::Bidirectional: return "Bidirectional search";
    case Algorithm::JumpPoint: return "Jump point search";
    case Algorithm::BreadthFirst: return "Breadth-first search";
    case Algorithm::Greedy: return "Greedy search";
    case Algorithm::Weighted: return "Weighted A*";
    case Algorithm::Theta: return "Theta*";
    case Algorithm::AStar:
    case Algorithm::Generic: break;
  }
  return "A*";
}

Heuristic heuristicInUse(const SearchSettings& settings, Heuristic automatic) {
  if (settings.algorithm == Algorithm::Dijkstra || settings.algorithm == Algorithm::BreadthFirst)
    return Heuristic::None;
  return settings.heuristic == Heuristic::Auto ? automatic : settings.heuristic;
}

void refuse(Assessment& assessment, Refusal refusal, Algorithm algorithm, std::string_view complaint) {
  if (assessment.refusal != Refusal::None) return;
  assessment.refusal = refusal;
  assessment.reason.append(titleOf(algorithm)).append(" ").append(complaint);
}

void addGuarantee(Assessment& assessment, const SearchSettings& settings, bool equalSteps) {
  const bool weightInRange = settings.weight >= 1 && settings.weight <= kMaxWeight;
  if (settings.algorithm == Algorithm::Weighted && !weightInRange) {
    refuse(assessment, Refusal::Weight, settings.algorithm, "needs a weight from 1 to 100.");
  }
  // Reopening earns greedy search no promise, and can multiply its work a hundredfold.
  assessment.reopen = settings.reopen.value_or(assessment.heuristic == Heuristic::Inconsistent &&
                                               settings.algorithm != Algorithm::Greedy);
  assessment.guarantee = guaranteeOf(assessment, settings, equalSteps);
}

Order orderOf(const SearchSettings& settings) {
  Order order{.tieBreak = settings.tieBreak};
  if (settings.algorithm == Algorithm::Weighted) order.weight = settings.weight;
  if (settings.algorithm == Algorithm::Greedy) order.priority = Priority::Estimate;
  if (settings.algorithm == Algorithm::BreadthFirst) order.priority = Priority::Arrival;
  return order;
}

AStarOptions<Score> optionsOf(const SearchSettings& settings, std::optional<double> costLimit,
                              std::optional<uint32_t> nodeBudget) {
  constexpr double kBeyondAnyPath = 1e10;
  AStarOptions<Score> options{.order = orderOf(settings), .nodeBudget = nodeBudget};
  if (costLimit && *costLimit < kBeyondAnyPath) options.costLimit = Score(std::max(*costLimit, 0.0) * kScoreUnit);
  return options;
}

}  // namespace wayfield
