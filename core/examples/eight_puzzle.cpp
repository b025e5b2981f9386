// A* on a state type that std::hash already knows: a sliding puzzle's board as a string, with 0 for the gap.
#include <cstdio>
#include <cstdlib>
#include <string>

#include "wayfield/search/astar.hpp"

struct EightPuzzle {
  using State = std::string;
  using Distance = int;

  static int apart(int a, int b) { return std::abs(a % 3 - b % 3) + std::abs(a / 3 - b / 3); }
  static bool isGoal(const State& board) { return board == "123456780"; }

  static int estimate(const State& board) {
    int moves = 0;
    for (size_t place = 0; place < 9; ++place) moves += board[place] == '0' ? 0 : apart(int(place), board[place] - '1');
    return moves;
  }

  static void successors(const State& board, auto visit) {
    const size_t gap = board.find('0');
    for (size_t place = 0; place < 9; ++place) {
      if (apart(int(place), int(gap)) != 1) continue;
      State next = board;
      std::swap(next[gap], next[place]);
      visit(next, 1);
    }
  }
};

int main() {
  wayfield::AStar<EightPuzzle> search;
  for (const char* board : {"867254301", "123456870"}) {
    if (search.run(board) == wayfield::SearchStatus::Found) {
      std::printf("%s takes %d moves\n", board, search.cost());
    } else {
      std::printf("%s cannot be solved\n", board);
    }
  }
}
