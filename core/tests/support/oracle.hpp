// The rules of movement written out again, plainly, sharing no logic with the library.
#pragma once

#include <optional>
#include <queue>

#include "wayfield/field/field.hpp"

namespace wayfield::test {

class Oracle {
 public:
  Oracle(const Grid& grid, SwimClass swim) : grid_(grid), swim_(swim) {}

  /// 0 for an obstacle, or beyond an edge that does not wrap.
  Cost enter(int x, int y) const {
    if (!grid_.rules().wrap && (x < 0 || y < 0 || x >= grid_.width() || y >= grid_.height())) return 0;
    const Terrain terrain = grid_[cellAt(x, y)];
    if (terrain == Terrain::Wall) return 0;
    if (terrain == Terrain::Plain) return 10;
    if (terrain == Terrain::Road) return 5;
    if (terrain == Terrain::Water) return std::array<Cost, 7>{0, 5, 7, 10, 13, 20, 30}[size_t(swim_)];
    return 20 + 10 * Cost(int(terrain) - int(Terrain::Mud));
  }

  /// The cost of one step, if it is legal.
  std::optional<Cost> step(int x, int y, int dx, int dy) const {
    const Cost cost = enter(x + dx, y + dy);
    if ((dx == 0 && dy == 0) || enter(x, y) == 0 || cost == 0) return std::nullopt;
    if (dx == 0 || dy == 0) return cost;
    if (grid_.rules().moves == Moves::Four) return std::nullopt;
    if (grid_.rules().moves == Moves::Eight && (enter(x + dx, y) == 0 || enter(x, y + dy) == 0)) return std::nullopt;
    return cost * 14 / 10;
  }

  /// The sum of a path's steps, if all of them are legal.
  std::optional<Cost> walk(const std::vector<Point>& path) const {
    Cost total = 0;
    for (size_t i = 1; i < path.size(); ++i) {
      Cost cheapest = kNoRoute;  // On a thin map that wraps, two steps can join the same cells.
      for (int k = 0; k < 9; ++k) {
        const auto cost = step(path[i - 1].x, path[i - 1].y, k % 3 - 1, k / 3 - 1);
        if (cost && cellAt(path[i - 1].x + k % 3 - 1, path[i - 1].y + k / 3 - 1) == cellAt(path[i].x, path[i].y)) {
          cheapest = std::min(cheapest, *cost);
        }
      }
      if (cheapest == kNoRoute) return std::nullopt;
      total += cheapest;
    }
    return total;
  }

  /// Each cell's cost to the nearest seed, by Dijkstra's algorithm on a binary heap.
  std::vector<Cost> solve(const std::vector<Seed>& seeds, Cost cap = kNoRoute) const {
    using Entry = std::pair<Cost, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    for (const Seed& seed : seeds) heap.emplace(seed.cost, seed.cell);
    std::vector<Cost> costs(grid_.size(), kNoRoute);
    while (!heap.empty()) {
      const auto [cost, cell] = heap.top();
      heap.pop();
      const int x = int(cell) % grid_.width();
      const int y = int(cell) / grid_.width();
      if (costs[cell] != kNoRoute || cost > cap || enter(x, y) == 0) continue;
      costs[cell] = cost;
      for (int k = 0; k < 9; ++k) {
        const int dx = k % 3 - 1;
        const int dy = k / 3 - 1;
        if (const auto extra = step(x - dx, y - dy, dx, dy)) heap.emplace(cost + *extra, cellAt(x - dx, y - dy));
      }
    }
    return costs;
  }

 private:
  Cell cellAt(int x, int y) const {
    return Cell((y + 2 * grid_.height()) % grid_.height() * grid_.width() + (x + 2 * grid_.width()) % grid_.width());
  }

  const Grid& grid_;
  SwimClass swim_;
};

}  // namespace wayfield::test
