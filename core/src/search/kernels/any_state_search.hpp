// The loop and the hashed table that any state can use, on a map with moves 4 that does not wrap.
#pragma once

#include "kernel.hpp"
#include "wayfield/search/astar.hpp"
#include "wayfield/search/open_buckets.hpp"

namespace wayfield {

class AnyStateSearch {
 public:
  explicit AnyStateSearch(const CostMap& map) : search_({&map}) {}

  /// The query has no blocked cells or extra costs.
  KernelResult run(const KernelQuery& query, std::vector<Point>& path) {
    const CostMap& map = *search_.problem().map;
    const Point end = map.point(query.ends.front());
    uint32_t probed = 0;
    bool forward = false;
    // Walls round the far end cost a search a flood of all the way there, and those round its own end very little. So a
    // long one begins at the end from which f rises sooner.
    if (query.ends.size() == 1 && map.stepsBetween(query.start, end) > int(kProbe)) {
      const auto fAfterProbe = [&](Point from, Point to, bool isForward) {
        begin(from, to, isForward);
        search_.advance(kProbe);
        probed += search_.counts().expanded;
        return search_.status() == SearchStatus::Running ? search_.lowestF() : std::numeric_limits<int>::max();
      };
      const int fromStart = fAfterProbe(query.start, end, true);
      forward = fromStart > fAfterProbe(end, query.start, false);
    }

    forward ? begin(query.start, end, true) : begin(end, query.start, false);
    for (const Cell other : query.ends.subspan(1)) search_.addStart(Problem::stateAt(map.point(other)));
    if (search_.advance(0xFFFFFFFF) != SearchStatus::Found)
      return {SearchStatus::Unreachable, probed + search_.counts().expanded};
    for (NodeId id = search_.goal(); id != kNoNode; id = search_.nodes()[id].parent) {
      path.push_back(Problem::pointOf(search_.nodes()[id].state));
    }
    if (forward) std::ranges::reverse(path);
    return {SearchStatus::Found, probed + search_.counts().expanded, double(search_.cost())};
  }

 private:
  /// Expansions from each end.
  static constexpr uint32_t kProbe = 128;

  void begin(Point from, Point to, bool forward) {
    Problem& problem = search_.problem();
    problem = {problem.map, int(problem.map->cheapest()), to, forward};
    search_.begin(Problem::stateAt(from));
  }

  struct Problem {
    using State = uint32_t;  ///< y * kMaxSide + x.
    using Distance = int;    ///< Tenths. Small nodes matter: a long search outgrows the cache.

    const CostMap* map;
    Distance cheapest;
    Point goal;
    bool forward;  ///< If not, a step costs what the cell that it leaves does.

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
        visit(state + stateAt(offsetOf(direction)),
              Distance(map->cost(forward ? cell + map->stride(direction) : cell)));
      }
    }
  };

  AStar<Problem, true, HashedTable, NoListener, OpenBuckets> search_;
};

}  // namespace wayfield
