// The rules of movement written out again, plainly, sharing no logic with the library.
#pragma once

#include <cmath>
#include <optional>
#include <queue>

#include "support/cubes.hpp"
#include "wayfield/field/field.hpp"
#include "wayfield/grid/world.hpp"

namespace wayfield::test {

class Oracle {
 public:
  struct Move {
    Cell from;
    Cell to;
    Cost cost;
    Point offset;         ///< Zero through a portal.
    double weighted = 0;  ///< With the weight, which `cost` leaves out.
  };

  Oracle(const Grid& grid, SwimClass swim) : grid_(grid), type_{1, swim, {}} {}
  /// It knows nothing of resources and buildings.
  Oracle(const World& world, MoverId mover)
      : grid_(world.grid()),
        rules_(world.gameRules()),
        arrows_(world.plane(Layer::OneWay)),
        weights_(world.weights().begin(), world.weights().end()),
        type_(size_t(mover) < 7 ? UnitType{1, mover, {}} : rules_.unitTypes[size_t(mover) - 7]) {}

  Moves moves() const { return grid_.rules().moves; }

  /// 0 for an obstacle, or beyond an edge that does not wrap.
  Cost enter(int x, int y) const {
    Cost dearest = 0;
    for (int k = 0; k < type_.size * type_.size; ++k) {
      const Cost cost = cellCost(x + k % type_.size, y + k / type_.size);
      if (cost == 0) return 0;
      dearest = std::max(dearest, cost);
    }
    return dearest;
  }

  /// The cost of one step, if it is legal.
  std::optional<Cost> step(int x, int y, int dx, int dy) const {
    const Cost cost = enter(x + dx, y + dy);
    if ((dx == 0 && dy == 0) || enter(x, y) == 0 || cost == 0) return std::nullopt;
    if (goesAgainstArrow(x, y, dx, dy) || goesAgainstArrow(x + dx, y + dy, dx, dy)) return std::nullopt;
    if (hasHexagons(moves()))
      return cubeDistance(moves(), {x, y}, {x + dx, y + dy}) == 1 ? std::optional(cost) : std::nullopt;
    if (dx == 0 || dy == 0) return cost;
    if (moves() == Moves::Four) return std::nullopt;
    if (moves() == Moves::Eight && (enter(x + dx, y) == 0 || enter(x, y + dy) == 0)) return std::nullopt;
    return cost * Cost(grid_.rules().diagonal) / 10;
  }

  std::vector<Move> movesFrom(Point at) const {
    std::vector<Move> found;
    const Cell from = cellAt(at.x, at.y);
    for (int k = 0; k < 9; ++k) {
      const Point by{k % 3 - 1, k / 3 - 1};
      const std::optional<Cost> cost = step(at.x, at.y, by.x, by.y);
      if (cost) found.push_back({from, cellAt(at.x + by.x, at.y + by.y), *cost, by, weighted(at + by, by)});
    }
    for (const auto& [a, b, cost, twoWay] : rules_.portals) {
      if (a != at && !(twoWay && b == at)) continue;
      const Point exit = a == at ? b : a;
      if (enter(a.x, a.y) != 0 && enter(b.x, b.y) != 0)
        found.push_back({from, cellAt(exit.x, exit.y), cost, {}, double(cost)});
    }
    return found;
  }

  /// The sum of a path's steps, if all of them are legal.
  std::optional<Cost> walk(const std::vector<Point>& path) const {
    Cost total = 0;
    for (size_t i = 1; i < path.size(); ++i) {
      Cost cheapest = kNoRoute;  // A portal, or a thin map that wraps, can join the same cells twice.
      for (const Move& move : movesFrom(path[i - 1])) {
        if (move.to == cellAt(path[i].x, path[i].y)) cheapest = std::min(cheapest, move.cost);
      }
      if (cheapest == kNoRoute) return std::nullopt;
      total += cheapest;
    }
    return total;
  }

  /// Every position that covers one of the goals.
  std::vector<Seed> seedsFor(const std::vector<Point>& goals) const {
    std::vector<Seed> seeds;
    for (const Point goal : goals) {
      for (int k = 0; k < type_.size * type_.size; ++k) {
        const Point at{goal.x - k % type_.size, goal.y - k / type_.size};
        if (enter(at.x, at.y) != 0) seeds.push_back({cellAt(at.x, at.y)});
      }
    }
    return seeds;
  }

  /// Each cell's cost to the nearest seed, or from it, by Dijkstra's algorithm on a binary heap.
  std::vector<Cost> solve(const std::vector<Seed>& seeds, Cost cap = kNoRoute, bool outward = false) const {
    using Entry = std::pair<Cost, Cell>;
    std::vector<std::vector<Entry>> edges(grid_.size());
    forEachPoint(grid_.bounds(), [&](Point at) {
      for (const Move& move : movesFrom(at)) {
        edges[outward ? move.from : move.to].emplace_back(move.cost, outward ? move.to : move.from);
      }
    });
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    for (const Seed& seed : seeds) heap.emplace(seed.cost, seed.cell);
    std::vector<Cost> costs(grid_.size(), kNoRoute);
    while (!heap.empty()) {
      const auto [cost, cell] = heap.top();
      heap.pop();
      if (costs[cell] != kNoRoute || cost > cap) continue;
      if (enter(int(cell) % grid_.width(), int(cell) / grid_.width()) == 0) continue;
      costs[cell] = cost;
      for (const auto& [extra, next] : edges[cell]) heap.emplace(cost + extra, next);
    }
    return costs;
  }

  /// As walk(), with weights and with extra costs by cell. Infinity if a step is not legal.
  double walkWeighted(const std::vector<Point>& path, const std::vector<float>& extra = {}) const {
    double total = 0;
    for (size_t i = 1; i < path.size(); ++i) {
      double cheapest = HUGE_VAL;
      for (const Move& move : movesFrom(path[i - 1])) {
        if (move.to == cellAt(path[i].x, path[i].y))
          cheapest = std::min(cheapest, move.weighted + extraAt(move.to, extra));
      }
      total += cheapest;
    }
    return total;
  }

  /// As solve(), likewise, in doubles. Infinity where there is no route.
  std::vector<double> solveWeighted(const std::vector<Seed>& seeds, const std::vector<float>& extra = {},
                                    bool outward = false) const {
    using Entry = std::pair<double, Cell>;
    std::vector<std::vector<Entry>> edges(grid_.size());
    forEachPoint(grid_.bounds(), [&](Point at) {
      for (const Move& move : movesFrom(at)) {
        edges[outward ? move.from : move.to].emplace_back(move.weighted + extraAt(move.to, extra),
                                                          outward ? move.to : move.from);
      }
    });
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    for (const Seed& seed : seeds) heap.emplace(seed.cost, seed.cell);
    std::vector<double> costs(grid_.size(), HUGE_VAL);
    while (!heap.empty()) {
      const auto [cost, cell] = heap.top();
      heap.pop();
      if (cost >= costs[cell] || enter(int(cell) % grid_.width(), int(cell) / grid_.width()) == 0) continue;
      costs[cell] = cost;
      for (const auto& [step, next] : edges[cell]) heap.emplace(cost + step, next);
    }
    return costs;
  }

 private:
  /// For a legal step into `at`. The cell that is dearest to enter straight sets the price, and then the diagonal.
  double weighted(Point at, Point by) const {
    std::pair<float, float> highest;
    double price = 0;
    for (int k = 0; k < type_.size * type_.size; ++k) {
      const Point under{at.x + k % type_.size, at.y + k / type_.size};
      const Cost straight = cellCost(under.x, under.y);
      const Cost diagonal = hasHexagons(moves()) ? straight : straight * Cost(grid_.rules().diagonal) / 10;
      const float weight = weights_.empty() ? 1 : weights_[cellAt(under.x, under.y)];
      const std::pair steps{float(straight) * weight, float(diagonal) * weight};
      if (steps > highest) price = double(by.x != 0 && by.y != 0 ? diagonal : straight) * weight;
      highest = std::max(highest, steps);
    }
    return price;
  }

  double extraAt(Cell position, const std::vector<float>& extra) const {
    float highest = 0;
    for (int k = 0; k < type_.size * type_.size && !extra.empty(); ++k) {
      highest = std::max(highest, extra[cellAt(int(position) % grid_.width() + k % type_.size,
                                               int(position) / grid_.width() + k / type_.size)]);
    }
    return highest;
  }

  Cell cellAt(int x, int y) const {
    return Cell((y + 8 * grid_.height()) % grid_.height() * grid_.width() + (x + 8 * grid_.width()) % grid_.width());
  }

  Cost cellCost(int x, int y) const {
    if (!grid_.rules().wrap && (x < 0 || y < 0 || x >= grid_.width() || y >= grid_.height())) return 0;
    const Terrain terrain = grid_[cellAt(x, y)];
    for (const TerrainCost own : type_.costs) {
      if (own.terrain == terrain) return own.cost;
    }
    if (size_t(terrain) >= 12) return rules_.terrains[size_t(terrain) - 12].cost;
    if (terrain == Terrain::Wall) return 0;
    if (terrain == Terrain::Plain) return 10;
    if (terrain == Terrain::Road) return 5;
    if (terrain == Terrain::Water) return std::array<Cost, 7>{0, 5, 7, 10, 13, 20, 30}[size_t(type_.swim)];
    return 20 + 10 * Cost(int(terrain) - int(Terrain::Mud));
  }

  bool goesAgainstArrow(int x, int y, int dx, int dy) const {
    for (int k = 0; k < type_.size * type_.size; ++k) {
      const auto arrow = Arrow(arrows_[cellAt(x + k % type_.size, y + k / type_.size)]);
      if ((arrow == Arrow::East && dx < 0) || (arrow == Arrow::West && dx > 0)) return true;
      if ((arrow == Arrow::South && dy < 0) || (arrow == Arrow::North && dy > 0)) return true;
    }
    return false;
  }

  const Grid& grid_;
  GameRules rules_;
  Plane arrows_;
  std::vector<float> weights_;
  UnitType type_;
};

}  // namespace wayfield::test
