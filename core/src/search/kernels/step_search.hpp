// A* from cell to cell, on buckets. Of several equal paths over even ground it follows one, as jump point search does.
#pragma once

#include "bucket_search.hpp"

namespace wayfield {

class StepSearch {
 public:
  explicit StepSearch(const CostMap& map) : map_(map) {}

  KernelResult run(BucketSearch& search, const KernelQuery& query, std::vector<Point>& path) {
    const KernelResult result = findEnd(search, query, path);
    if (!path.empty()) traceBack(search, query.start, path);
    return result;
  }

 private:
  KernelResult findEnd(BucketSearch& search, const KernelQuery& query, std::vector<Point>& path) {
    const Metric metric(map_, {.exact = query.exact}, Successors::Steps);
    if (tabled_ != query.exact) tabulate(metric);
    tabled_ = query.exact;
    const bool fourWay = map_.rules().moves == Moves::Four;
    const OnwardSteps& onward = onwardSteps();
    const auto successors = [&](const Arrival& from, const auto& offer) WAYFIELD_INLINED {
      const Cell cell = map_.cell(from.at);
      for (unsigned left = onward.after(from.heading, map_.steps(cell)); left != 0; left &= left - 1) {
        const auto heading = Direction(std::countr_zero(left));
        const Score step = stepCosts_[map_.cost(cell + map_.stride(heading))][size_t(heading) % 2];
        offer({from.at + offsetOf(heading), heading, from.g + step});
      }
    };

    const Rect goal = intersection(map_.positionsOver(cellBounds(query.goal)), map_.bounds());
    const Score straight = metric.straight();
    const Score extra = fourWay ? straight : metric.diagonal() - straight;
    const auto distance = [=, last = query.goal](Point at) WAYFIELD_INLINED {
      const int columns = std::max({goal.x - at.x, at.x - last.x, 0});
      const int rows = std::max({goal.y - at.y, at.y - last.y, 0});
      return std::max(columns, rows) * straight + std::min(columns, rows) * extra;
    };
    const Score longestStep = metric.step(kDearestCell, true);
    if (query.landmarks == nullptr)
      return search.run<false>(query.start, goal, straight, longestStep, successors, distance, path);

    goalCells_.clear();
    map_.forEachCell(goal, [&](Cell cell) {
      if (map_.passable(cell)) goalCells_.push_back(cell);
    });
    const Landmarks::Target target = query.landmarks->target(goalCells_);
    const auto guided = [&](Point at) WAYFIELD_INLINED {
      return std::max(distance(at), query.landmarks->bound(map_.cell(at), target) * kScoreUnit);
    };
    // Past a one-way cell, a bound can rise by any amount that a lane holds.
    const Score longestRise = map_.hasArrows() ? 0x10000 * kScoreUnit : longestStep;
    // Under so tight an estimate many cells lie close in f. Narrow buckets keep them in order, if the ring stays short.
    const Score shortestLeg = map_.hasArrows() ? straight : straight / 8;
    return search.run<false>(query.start, goal, shortestLeg, longestRise, successors, guided, path);
  }

  /// A cell's parent is any neighbour whose g is lower by exactly the step between them.
  void traceBack(const BucketSearch& search, Point start, std::vector<Point>& path) const {
    for (Cell cell = map_.cell(path.back()); path.back() != start;) {
      Direction back{};
      map_.forEachStepInto(cell, [&](Direction way, Cell from) {
        if (search.gOf(from) + stepCosts_[map_.cost(cell)][size_t(way) % 2] == search.gOf(cell)) back = way;
      });
      cell += map_.stride(back);
      path.push_back(path.back() + offsetOf(back));
    }
    std::reverse(path.begin(), path.end());
  }

  const OnwardSteps& onwardSteps() {
    using enum OnwardSteps::Ground;
    const Moves moves = map_.rules().moves;
    const auto twoWay = map_.uniform() && moves != Moves::Four ? Even : Mixed;
    const auto ground = map_.hasArrows() ? OneWay : twoWay;
    std::optional<OnwardSteps>& steps = onward_[size_t(ground)];
    return steps ? *steps : steps.emplace(moves, ground);
  }

  void tabulate(const Metric& metric) {
    for (Cost cost = 0; cost <= kDearestCell; ++cost)
      stepCosts_[cost] = {metric.step(cost, true), metric.step(cost, false)};
  }

  const CostMap& map_;
  std::array<std::optional<OnwardSteps>, 3> onward_;                ///< By ground.
  std::optional<bool> tabled_;                                      ///< Whether the table is for exact costs.
  std::array<std::array<Score, 2>, kDearestCell + 1> stepCosts_{};  ///< By cost: a diagonal step, and a straight one.
  std::vector<Cell> goalCells_;
};

}  // namespace wayfield
