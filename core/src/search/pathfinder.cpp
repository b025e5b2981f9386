#include "wayfield/search/pathfinder.hpp"

#include "goals.hpp"
#include "grid/nearest.hpp"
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
  detail::Goals goals;
  ExtraCosts extra;
  SearchResult result;
  // For isShutIn().
  CellSet room;
  std::vector<std::pair<int, Cell>> roomEdge;

  // A caller who names an algorithm gets that and no more.
  LandmarkUpkeep landmarks{map, options.settings ? options.landmarks.value_or(0) : options.landmarks};

  SearchSettings settings = options.settings.value_or(SearchSettings{});
  // Worked out again after any edit.
  bool planned = false;
  Assessment assessment;
  SearchKernel kernel = SearchKernel::Reference;

  State(const CostMap& costs, const PathfinderOptions& wanted) : map(costs), options(wanted) {}

  void plan() {
    query.blocked.clear();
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
    result.goal.reset();
    result.counts = {};
    result.path.clear();
    return result;
  }

  /// Whether blocked cells leave the start only a little room, with no goal in it. The kernels search from the goals,
  /// and would flood the rest of the map to find that out.
  bool isShutIn() {
    constexpr int kLittleRoom = 24;  // In steps from the start.
    const Point aim = goals.passable.front();
    room.clear();
    room.add(map, map.cell(query.start));
    for (roomEdge.assign(1, {0, map.cell(query.start)}); !roomEdge.empty();) {
      const Cell cell = roomEdge.back().second;
      roomEdge.pop_back();
      if (goals.marks[cell] || map.stepsBetween(map.point(cell), query.start) > kLittleRoom) return false;
      const size_t first = roomEdge.size();
      map.forEachMove(cell, [&](Step step) {
        if (room.has(step.to) || goals.blocked.has(step.to)) return;
        room.add(map, step.to);
        roomEdge.emplace_back(map.squaredDistance(map.point(step.to), aim), step.to);
        // The nearest of these to a goal goes next, so open ground is crossed in a line.
        if (roomEdge.size() > first + 1 && roomEdge.back() > roomEdge.end()[-2])
          std::swap(roomEdge.back(), roomEdge.end()[-2]);
      });
    }
    return true;
  }

  const SearchResult& search() {
    query.landmarks = currentLandmarks(query.start);
    const KernelQuery trip{query.start, goals.cells,   goals.blocked.cells(),
                           query.extra, options.exact, query.landmarks};
    if (Kernels::has(kernel) && kernels.run(kernel, trip, result)) {
      result.goal = result.path.empty() ? std::nullopt : std::optional(goals.reachedAt(map, result.path.back()));
      return result;
    }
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

const SearchResult& Pathfinder::find(Point start, std::span<const Point> goals, const TripOptions& options) {
  State& state = *state_;
  if (!state.planned) state.plan();
  if (state.assessment.refusal != Refusal::None) return state.endWith(SearchStatus::Refused);

  state.query.setTrip(start, goals, options);
  state.goals.assign(state.map, state.query);
  const std::vector<Point>& zone = state.goals.zone;
  if (!state.map.passable(start) || state.goals.cells.empty()) return state.endWith(SearchStatus::Blocked);
  if (state.reachability.rulesOut(start, zone) || (!state.goals.blocked.empty() && state.isShutIn()))
    return state.endWith(SearchStatus::Unreachable);

  const SearchResult& result = state.search();
  // A way that only blocked cells close says nothing about the map.
  if (result.status == SearchStatus::Unreachable && options.blocked.empty()) state.reachability.learnFrom(start, zone);
  state.landmarks.spend(Kernels::effort(state.kernel) * result.counts.expanded - std::ssize(result.path));
  return result;
}

}  // namespace wayfield
