// A* on a graph that is kept as a list of roads, stepped as a game would step it.
#include <cstdio>

#include "wayfield/search/astar.hpp"
#include "wayfield/search/romania.hpp"

using wayfield::Romania;

struct ToBucharest {
  using State = wayfield::StateId;
  using Distance = int;

  static bool isGoal(State city) { return Romania::cities()[city].name == "Bucharest"; }
  static int estimate(State city) { return Romania::cities()[city].toBucharest; }

  static void successors(State city, auto visit) {
    for (const wayfield::Road& road : Romania::roads()) {
      if (road.from == city) visit(road.to, road.length);
      if (road.to == city) visit(road.from, road.length);
    }
  }
};

int main() {
  wayfield::AStar<ToBucharest> search;
  search.begin(*Romania::stateOf("Arad"));
  while (search.status() == wayfield::SearchStatus::Running) search.advance(2);

  std::string route;
  for (const auto city : search.path()) route.append(route.empty() ? "" : ", ").append(Romania::cities()[city].name);
  std::printf("%s: %d km\n", route.c_str(), search.cost());
}
