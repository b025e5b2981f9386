#include "wayfield/search/batch_search.hpp"

#include "wayfield/search/pathfinder.hpp"

namespace wayfield {

struct BatchSearch::Prepared {
  CostMap map;
  SearchSettings settings;
  Pathfinder pathfinder{map, {.settings = settings, .exact = true}};
  Assessment assessment = pathfinder.assessment();
  GridQuery query{.exact = true};
  GridSearch watched;

  Prepared(CostMap costs, const SearchSettings& wanted) : map(std::move(costs)), settings(wanted) {
    pathfinder.prepare();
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
  const SearchResult& result = prepared_->pathfinder.find(start, goal);
  return {result.status, result.cost, result.counts.expanded};
}

const SearchResult& BatchSearch::runWatched(Point start, Point goal) {
  GridQuery& query = prepared_->query;
  query.start = start;
  query.goals.assign(1, goal);
  return prepared_->watched.run(map(), query, prepared_->settings);
}

}  // namespace wayfield
