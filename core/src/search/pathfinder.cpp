#include "wayfield/search/pathfinder.hpp"

#include "grid/nearest.hpp"
#include "grid_problem.hpp"
#include "kernels/kernels.hpp"
#include "landmark_upkeep.hpp"
#include "wayfield/grid/extra_costs.hpp"
#include "wayfield/search/reachability.hpp"

namespace wayfield {

struct Pathfinder::State {
  const CostMap& map;
  PathfinderOptions options;
  Kernels kernels{map};
  Reachability reachability{map};
  GridSearch reference;
  GridQuery query{.exact = options.exact};
  ExtraCosts extra;
  SearchResult result;

  detail::Goals ends;
  // A caller who names an algorithm gets that and no more.
  LandmarkUpkeep landmarks{map, options.settings ? options.landmarks.value_or(0) : options.landmarks};

  SearchSettings settings = options.settings.value_or(SearchSettings{});
  // Worked out again after any edit.
  bool planned = false;
  Assessment assessment;
  SearchKernel kernel = SearchKernel::Reference;

  State(const CostMap& costs, const PathfinderOptions& wanted) : map(costs), options(wanted) {}

  void plan() {
    query.extra = extra.byPosition(map);
    assessment = assess(map, query, settings);
    const Needs met = needsMetBy(map, query, settings) | Needs::AnyOrder;
    kernel = chooseKernel(options.settings ? std::optional(settings.algorithm) : std::nullopt, met);
    planned = true;
  }

  const Landmarks* currentLandmarks(Point start) {
    const AlgorithmInfo& info = infoOf(settings.algorithm);
    const bool wanted = info.usesHeuristic && info.successors != Successors::AnyAngle &&
                        settings.heuristic == Heuristic::Auto && Kernels::readsLandmarks(kernel);
    return wanted ? landmarks.current(start) : nullptr;
  }

  const SearchResult& endWith(SearchStatus status) {
    result.status = status;
    result.refusal = assessment.refusal;
    result.cost = 0;
    result.counts = {};
    result.path.clear();
    return result;
  }

  const SearchResult& search(Point start, std::span<const Point> goals) {
    query.landmarks = currentLandmarks(start);
    if (Kernels::has(kernel)) {
      ends.assign(map, goals);
      if (kernels.run(kernel, {start, ends.cells, {}, query.extra, options.exact, query.landmarks}, result))
        return result;
    }
    query.start = start;
    query.goals.assign(goals.begin(), goals.end());
    SearchSettings guided = settings;
    if (query.landmarks != nullptr) guided.heuristic = Heuristic::Landmarks;
    return reference.run(map, query, guided);
  }
};

Pathfinder::Pathfinder(const CostMap& map, PathfinderOptions options) : state_(std::make_unique<State>(map, options)) {}
Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

void Pathfinder::update(const Rect& area) {
  State& state = *state_;
  const Rect touched = state.map.positionsOver(area).grown(1);
  state.planned = false;
  state.kernels.update(touched);
  state.reachability.update(area);
  state.landmarks.update(touched);
}

void Pathfinder::reset() {
  State& state = *state_;
  state.planned = false;
  state.kernels.reset();
  state.reachability.reset();
  state.landmarks.update(state.map.bounds());
}

std::optional<Error> Pathfinder::setExtra(std::span<const float> byCell) {
  if (std::optional<Error> fault = byCell.empty() ? std::nullopt : ExtraCosts::fault(state_->map, byCell)) return fault;
  state_->extra = ExtraCosts(byCell);
  state_->plan();
  return std::nullopt;
}

void Pathfinder::prepare() {
  State& state = *state_;
  state.plan();
  if (const std::optional<Cell> cell = nearestPassable(state.map, {})) state.currentLandmarks(state.map.point(*cell));
  state.kernels.prepare(state.kernel);
  state.reachability.learnFrom({}, {});
}

Assessment Pathfinder::assessment() const {
  return assess(state_->map, state_->query, state_->settings);
}

const SearchResult& Pathfinder::find(Point start, std::span<const Point> goals) {
  State& state = *state_;
  const CostMap& map = state.map;
  if (!state.planned) state.plan();
  if (state.assessment.refusal != Refusal::None) return state.endWith(SearchStatus::Refused);

  const auto isUsable = [&](Point goal) { return map.contains(goal) && map.canCover(goal); };
  if (!map.passable(start) || std::none_of(goals.begin(), goals.end(), isUsable))
    return state.endWith(SearchStatus::Blocked);
  if (state.reachability.rulesOut(start, goals)) return state.endWith(SearchStatus::Unreachable);

  const SearchResult& result = state.search(start, goals);
  if (result.status == SearchStatus::Unreachable) state.reachability.learnFrom(start, goals);
  state.landmarks.spend(Kernels::effort(state.kernel) * result.counts.expanded - std::ssize(result.path));
  return result;
}

}  // namespace wayfield
