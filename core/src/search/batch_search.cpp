#include "wayfield/search/batch_search.hpp"

#include <variant>

#include "kernels/any_state_search.hpp"
#include "kernels/jump_scanner.hpp"
#include "kernels/two_stack_search.hpp"
#include "wayfield/search/regions.hpp"

namespace wayfield {
namespace {

/// A* from cell to cell. Of several equal paths over even ground it follows one, as jump point search does.
class StepSearch {
 public:
  StepSearch(const CostMap& map, const Metric& metric)
      : map_(map), onward_(map), search_(map, metric, metric.step(kDearestCell, true)) {
    for (size_t i = 0; i < kDirectionCount; ++i) perCost_[i] = metric.step(1, isDiagonal(Direction(i)));
  }

  BatchResult run(Point start, Point goal) {
    return search_.run(start, goal, [this](const Arrival& from, const auto& offer) WAYFIELD_INLINED {
      const Cell cell = map_.cell(from.at);
      for (unsigned left = onward_.after(from.heading, map_.steps(cell)); left != 0; left &= left - 1) {
        const auto heading = Direction(std::countr_zero(left));
        const Score step = map_.cost(cell + map_.stride(heading)) * perCost_[size_t(heading)];
        offer({from.at + offsetOf(heading), heading, from.g + step});
      }
    });
  }

 private:
  const CostMap& map_;
  OnwardSteps onward_;
  BucketSearch search_;
  std::array<Score, kDirectionCount> perCost_{};
};

}  // namespace

struct BatchSearch::Prepared {
  CostMap map;
  SearchSettings settings;
  GridQuery query{.exact = true};
  Assessment assessment = assess(map, query, settings);
  Regions regions{map};
  GridSearch reference;
  std::variant<std::monostate, StepSearch, JumpScanner, TwoStackSearch, AnyStateSearch> kernel;

  Prepared(CostMap costs, const SearchSettings& wanted) : map(std::move(costs)), settings(wanted) {
    const Metric metric(map, query, infoOf(settings.algorithm).successors);
    if (assessment.refusal != Refusal::None || assessment.heuristic != metric.automatic() || map.rules().wrap) return;
    const bool diagonals = map.rules().moves != Moves::Four;
    if (settings.algorithm == Algorithm::Generic && !diagonals) {
      kernel.emplace<AnyStateSearch>(map);
    } else if (settings.algorithm == Algorithm::JumpPoint && diagonals) {
      kernel.emplace<JumpScanner>(map, metric);
    } else if (settings.algorithm == Algorithm::AStar && diagonals) {
      kernel.emplace<StepSearch>(map, metric);
    } else if (settings.algorithm == Algorithm::AStar && map.uniform()) {
      kernel.emplace<TwoStackSearch>(map);
    }
  }
};

BatchSearch::BatchSearch(CostMap map, const SearchSettings& settings)
    : prepared_(std::make_unique<Prepared>(std::move(map), settings)) {}
BatchSearch::BatchSearch(BatchSearch&& other) noexcept = default;
BatchSearch& BatchSearch::operator=(BatchSearch&& other) noexcept = default;
BatchSearch::~BatchSearch() = default;

const CostMap& BatchSearch::map() const {
  return prepared_->map;
}

const Assessment& BatchSearch::assessment() const {
  return prepared_->assessment;
}

BatchResult BatchSearch::run(Point start, Point goal) {
  if (assessment().refusal != Refusal::None) return {SearchStatus::Refused};
  if (!map().passable(start) || !map().passable(goal)) return {SearchStatus::Blocked};
  if (!prepared_->regions.joined(map().cell(start), map().cell(goal))) return {SearchStatus::Unreachable};
  const auto solve = [&](auto& kernel) -> BatchResult {
    if constexpr (requires { kernel.run(start, goal); }) {
      return kernel.run(start, goal);
    } else {
      const SearchResult& result = runWatched(start, goal);
      return {result.status, result.cost, result.counts.expanded};
    }
  };
  return std::visit(solve, prepared_->kernel);
}

const SearchResult& BatchSearch::runWatched(Point start, Point goal) {
  GridQuery& query = prepared_->query;
  query.start = start;
  query.goals.assign(1, goal);
  return prepared_->reference.run(map(), query, prepared_->settings);
}

}  // namespace wayfield
