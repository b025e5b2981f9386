// A* on a state type of one's own, in a space with no end: a knight on an infinite board.
#include <cstdio>
#include <cstdlib>

#include "wayfield/search/astar.hpp"

struct Square {
  int x;
  int y;
  bool operator==(const Square&) const = default;
};

struct Knight {
  using State = Square;
  using Distance = int;
  Square goal;

  static size_t hash(Square at) { return size_t(at.x) * 65'599 + size_t(at.y); }
  bool isGoal(Square at) const { return at == goal; }
  int estimate(Square at) const { return (std::abs(at.x - goal.x) + std::abs(at.y - goal.y)) / 3; }

  static void successors(Square at, auto visit) {
    for (const int far : {-2, 2}) {
      for (const int near : {-1, 1}) {
        visit({at.x + far, at.y + near}, 1);
        visit({at.x + near, at.y + far}, 1);
      }
    }
  }
};

int main() {
  wayfield::AStar<Knight> search(Knight{.goal = {100, 100}});
  if (search.run({0, 0}, {.nodeBudget = 100'000}) != wayfield::SearchStatus::Found) return 1;
  std::printf("(0, 0) to (100, 100) takes %d moves\n", search.cost());
}
