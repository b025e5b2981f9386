// The loop and the hashed table that any state can use, on a map with moves 4 that does not wrap.
#pragma once

#include "kernel.hpp"
#include "wayfield/search/astar.hpp"
#include "wayfield/search/open_buckets.hpp"

namespace wayfield {

class AnyStateSearch {
 public:
  explicit AnyStateSearch(const CostMap& map) : search_({&map}) {}

  KernelResult run(const KernelQuery& query, std::vector<Point>& path) {
    Problem& problem = search_.problem();
    problem.cheapest = int(problem.map->cheapest());
    problem.goal = query.start;
    const auto stateOf = [&](Cell cell) { return Problem::stateAt(problem.map->point(cell)); };
    search_.begin(stateOf(query.ends.front()));
    for (const Cell end : query.ends.subspan(1)) search_.addStart(stateOf(end));
    if (search_.advance(0xFFFFFFFF) != SearchStatus::Found)
      return {SearchStatus::Unreachable, search_.counts().expanded};
    for (NodeId id = search_.goal(); id != kNoNode; id = search_.nodes()[id].parent) {
      path.push_back(Problem::pointOf(search_.nodes()[id].state));
    }
    return {SearchStatus::Found, search_.counts().expanded, double(search_.cost())};
  }

 private:
  struct Problem {
    using State = uint32_t;  ///< y * kMaxSide + x.
    using Distance = int;    ///< Tenths. Small nodes matter: a long search outgrows the cache.

    const CostMap* map;
    Distance cheapest;
    Point goal;

    static State stateAt(Point at) { return State(at.y * kMaxSide + at.x); }
    static Point pointOf(State state) { return {int(state % kMaxSide), int(state / kMaxSide)}; }

    /// Each square of 4 x 4 cells gets 16 hashes in a row.
    static size_t hash(State state) {
      const Point at = pointOf(state);
      return size_t(stateAt({at.x, at.y / 4})) * 4 + size_t(at.y % 4);
    }
    bool isGoal(State state) const { return state == stateAt(goal); }
    Distance estimate(State state) const {
      const Point ahead = goal - pointOf(state);
      return (std::abs(ahead.x) + std::abs(ahead.y)) * cheapest;
    }

    void successors(State state, State parent, auto visit) const {
      const Point at = pointOf(state);
      const Point ahead = goal - at;
      const Cell cell = map->cell(at);
      // The last one goes first among equals. Along the longer way to go, it leaves the most ways round a wall.
      const bool wide = std::abs(ahead.x) > std::abs(ahead.y);
      const Direction first = turned(Direction::NW, (wide ? 0 : 2) + ((wide ? ahead.x : ahead.y) > 0 ? 4 : 0));
      unsigned steps = map->steps(cell);
      for (size_t i = 1; i < kDirectionCount; i += 2) steps &= ~(unsigned(state + stateAt(kOffsets[i]) == parent) << i);
      for (unsigned left = std::rotr(uint8_t(steps), int(first)); left != 0; left &= left - 1) {
        const Direction direction = turned(first, std::countr_zero(left));
        visit(state + stateAt(offsetOf(direction)), Distance(map->cost(cell)));
      }
    }
  };

  AStar<Problem, true, HashedTable, NoListener, OpenBuckets> search_;
};

}  // namespace wayfield
