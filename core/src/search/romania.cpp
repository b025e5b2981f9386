#include "wayfield/search/romania.hpp"

#include <cmath>

namespace wayfield {
namespace {

// No road is drawn longer than it is, which makes the distance as drawn a consistent estimate.
constexpr std::array<City, 20> kCities{{
    {"Arad", {0, 79}, 366},      {"Bucharest", {309, 244}, 0}, {"Craiova", {162, 283}, 160},
    {"Drobeta", {74, 272}, 242}, {"Eforie", {471, 278}, 161},  {"Fagaras", {214, 122}, 176},
    {"Giurgiu", {284, 301}, 77}, {"Hirsova", {443, 221}, 151}, {"Iasi", {382, 65}, 226},
    {"Lugoj", {74, 192}, 244},   {"Mehadia", {77, 232}, 241},  {"Neamt", {315, 34}, 234},
    {"Oradea", {40, 0}, 380},    {"Pitesti", {229, 203}, 100}, {"Rimnicu Vilcea", {142, 161}, 193},
    {"Sibiu", {116, 114}, 253},  {"Timisoara", {3, 161}, 329}, {"Urziceni", {365, 221}, 80},
    {"Vaslui", {418, 127}, 199}, {"Zerind", {17, 40}, 374},
}};

/// One past the last city for a name that is not among them.
constexpr StateId indexOf(std::string_view name) {
  StateId index = 0;
  while (index < kCities.size() && kCities[index].name != name) ++index;
  return index;
}

constexpr Road road(std::string_view from, std::string_view to, int length) {
  return {indexOf(from), indexOf(to), length};
}

constexpr std::array kRoads{
    road("Arad", "Sibiu", 140),
    road("Arad", "Timisoara", 118),
    road("Arad", "Zerind", 75),
    road("Bucharest", "Fagaras", 211),
    road("Bucharest", "Giurgiu", 90),
    road("Bucharest", "Pitesti", 101),
    road("Bucharest", "Urziceni", 85),
    road("Craiova", "Drobeta", 120),
    road("Craiova", "Pitesti", 138),
    road("Craiova", "Rimnicu Vilcea", 146),
    road("Drobeta", "Mehadia", 75),
    road("Eforie", "Hirsova", 86),
    road("Fagaras", "Sibiu", 99),
    road("Hirsova", "Urziceni", 98),
    road("Iasi", "Neamt", 87),
    road("Iasi", "Vaslui", 92),
    road("Lugoj", "Mehadia", 70),
    road("Lugoj", "Timisoara", 111),
    road("Oradea", "Sibiu", 151),
    road("Oradea", "Zerind", 71),
    road("Pitesti", "Rimnicu Vilcea", 97),
    road("Rimnicu Vilcea", "Sibiu", 80),
    road("Urziceni", "Vaslui", 142),
};

constexpr StateId kBucharest = indexOf("Bucharest");
constexpr std::array kRoadHeuristics{Heuristic::Euclidean};

}  // namespace

std::span<const City> Romania::cities() {
  return kCities;
}

std::span<const Road> Romania::roads() {
  return kRoads;
}

std::optional<StateId> Romania::stateOf(std::string_view name) {
  const StateId index = indexOf(name);
  return index < kCities.size() ? std::optional(index) : std::nullopt;
}

void Romania::forEachEdge(StateId from, const Visit& visit) const {
  for (const Road& way : kRoads) {
    if (way.from == from) visit(way.to, way.length);
    if (way.to == from) visit(way.from, way.length);
  }
}

std::span<const Heuristic> Romania::heuristics() const {
  return kRoadHeuristics;
}

int Romania::estimate(Heuristic /*heuristic*/, StateId from, StateId to) const {
  if (to == kBucharest) return kCities[from].toBucharest;
  return int(std::sqrt(squaredLength(kCities[from].at - kCities[to].at)));
}

}  // namespace wayfield
