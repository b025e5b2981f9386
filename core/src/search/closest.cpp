#include "closest.hpp"

#include <queue>

#include "grid_problem.hpp"

namespace wayfield::detail {
namespace {

constexpr uint8_t kFromStart = 1;
constexpr uint8_t kFromGoals = 2;
constexpr uint8_t kRanked = 4;
constexpr uint8_t kNearest = 8;

constexpr Score kNever = std::numeric_limits<Score>::infinity();

}  // namespace

bool ClosestCells::find(const GridProblem& problem, Cell start, double effort) {
  const CostMap& map = *problem.map;
  for (const Cell cell : marked_) marks_[cell] = 0;
  marked_.clear();
  marks_.resize(map.size());
  met_ = false;
  nearest_.clear();

  GridProblem forward = problem;
  forward.turnCost = 0;
  GridProblem backward = forward;
  backward.backward = true;
  const std::vector<Point> positions = problem.goals->positions(map);
  Flood fromStart{kFromStart, positions.front()};
  Flood fromGoals{kFromGoals, map.point(start)};
  take(fromStart, start, true);
  for (const Cell goal : problem.goals->cells) take(fromGoals, goal, true);

  // Every cell has a neighbour that is nearer to a goal, so they leave this queue in the order of their distance.
  PointTree goals;
  std::priority_queue<std::pair<double, Cell>, std::vector<std::pair<double, Cell>>, std::greater<>> ranked;
  const auto rank = [&](Cell cell) {
    if (mark(cell, kRanked)) ranked.emplace(goals.squaredDistance(map, map.point(cell)), cell);
  };
  const auto takeNextNearest = [&] {
    if (ranked.empty()) {
      goals.assign(map, positions);
      for (const Point at : positions) rank(map.cell(at));
    }
    nearest_.clear();
    for (const double distance = ranked.top().first; !ranked.empty() && ranked.top().first == distance; --effort) {
      const Cell cell = ranked.top().second;
      ranked.pop();
      map.forEachBeside(cell, rank);
      if (map.passable(cell) && (marks_[cell] & kFromGoals) == 0) nearest_.push_back(cell);
    }
    for (const Cell cell : nearest_) take(fromGoals, cell, true);
  };

  for (; !met_; --effort) {
    if (effort <= 0 || fromStart.isDry()) return false;
    fromGoals.isDry() ? takeNextNearest() : spread(backward, fromGoals);
    spread(forward, fromStart);
  }
  return !nearest_.empty();
}

/// Returns whether the mark is new.
bool ClosestCells::mark(Cell cell, uint8_t bit) {
  if ((marks_[cell] & bit) != 0) return false;
  if (marks_[cell] == 0) marked_.push_back(cell);
  marks_[cell] |= bit;
  return true;
}

void ClosestCells::take(Flood& flood, Cell cell, bool isNearer) {
  if (!mark(cell, flood.mark)) return;
  met_ = met_ || (marks_[cell] & (kFromStart | kFromGoals)) == (kFromStart | kFromGoals);
  (isNearer ? flood.nearer : flood.others).push_back(cell);
}

void ClosestCells::spread(const GridProblem& problem, Flood& flood) {
  if (flood.nearer.empty()) flood.nearer.swap(flood.others);
  const Cell cell = flood.nearer.back();
  flood.nearer.pop_back();
  const auto distance = [&](Cell from) { return problem.map->squaredDistance(problem.map->point(from), flood.aim); };
  const int here = distance(cell);
  problem.forEachStep(cell, [&](Cell next, Score /*cost*/) {
    if ((marks_[next] & flood.mark) == 0) take(flood, next, distance(next) < here);
  });
}

void ClosestCells::expectOrder(const GridProblem& problem, const Assessment& assessment) {
  unexpanded_ = nearest_.size();
  cheapest_ = kNever;
  slack_ = 0;
  for (const Cell cell : nearest_) {
    mark(cell, kNearest);
    slack_ = std::max(slack_, problem.estimate(cell));
  }
  if (assessment.guarantee != Guarantee::Optimal) slack_ = -kNever;
}

bool ClosestCells::endsAt(Cell cell, Score g, Score h) {
  if ((marks_[cell] & kNearest) != 0) {
    marks_[cell] ^= kNearest;
    --unexpanded_;
    cheapest_ = std::min(cheapest_, g);
  }
  return unexpanded_ == 0 || (cheapest_ < kNever && g + h > withRounding(cheapest_ + slack_));
}

}  // namespace wayfield::detail
