#include "wayfield/field/live_field.hpp"

namespace wayfield {
namespace {

constexpr float kNoGoal = FieldCode<float>::kUnreachable;

/// Gives each cell the lowest value that lies within so many steps of it on an empty map. `none` is above all others.
template <class Value>
void spreadLowest(const Lattice& map, int steps, std::vector<Value>& values, Value none) {
  std::vector<std::pair<Cell, Value>> front;
  for (Cell cell = 0; cell < values.size(); ++cell) {
    if (values[cell] < none) front.emplace_back(cell, values[cell]);
  }
  for (; steps > 0; --steps) {
    for (const auto& from : std::exchange(front, {})) {
      map.forEachBeside(from.first, [&](Cell next) {
        if (from.second < values[next]) front.emplace_back(next, values[next] = from.second);
      });
    }
    std::erase_if(front, [&](const auto& entry) { return entry.second != values[entry.first]; });
  }
}

std::optional<Error> faultInStarts(const Lattice& map, std::span<const float> byCell) {
  if (byCell.size() != map.size()) {
    return Error{"The map has " + std::to_string(map.size()) + " cells, but the goals' costs are for " +
                 std::to_string(byCell.size()) + "."};
  }
  const auto isBad = [](float cost) { return cost != kNoGoal && !(std::abs(cost) <= float(kMaxSeedCost)); };
  // Counting vectorises, and a search does not.
  if (std::count_if(byCell.begin(), byCell.end(), isBad) == 0) return std::nullopt;
  const auto bad = std::find_if(byCell.begin(), byCell.end(), isBad);
  const Point at = map.point(Cell(bad - byCell.begin()));
  return Error{"The goal's cost at " + std::to_string(at.x) + ", " + std::to_string(at.y) +
               (std::isnan(*bad) ? " is not a number." : " is beyond the limit of 1,073,741,824 either side of 0.") +
               " Use Infinity where there is no goal."};
}

}  // namespace

void LiveField::setGoals(std::vector<FieldGoal> goals) {
  if (goals == goals_ && startsByCell_.empty()) return;
  invalidate();
  placedFor_.reset();
  goals_ = std::move(goals);
  startsByCell_ = {};
}

std::optional<Error> LiveField::setStarts(std::vector<float> byCell) {
  if (auto fault = faultInStarts(world_->grid(), byCell)) return fault;
  invalidate();
  placedFor_.reset();
  goals_.clear();
  startsByCell_ = std::move(byCell);
  return std::nullopt;
}

std::optional<Error> LiveField::setExtra(std::span<const float> byCell) {
  const Grid& grid = world_->grid();
  if (auto fault = byCell.empty() ? std::nullopt : ExtraCosts::fault(grid, byCell)) return fault;
  if (byCell.empty() != extra_.empty()) {
    invalidate();
  } else if (!byCell.empty()) {
    for (int y = 0; y < grid.height(); ++y) {
      if (const Rect changed = difference(grid, extra_.byCell(), byCell, y, y + 1); !changed.empty())
        field_.touch(changed);
    }
  }
  extra_ = ExtraCosts(byCell);
  return std::nullopt;
}

void LiveField::placeGoals(const CostMap& map) {
  const std::pair shape{map.rules(), map.unitSize()};
  if (shape == placedFor_) return;
  placedFor_ = shape;
  seeds_.clear();
  starts_.clear();
  if (startsByCell_.empty()) return placeSeeds(map);
  if (within_ == 0 && map.unitSize() == 1) return;

  std::vector<float> byCell = startsByCell_;
  if (within_ > 0) spreadLowest(map, within_, byCell, kNoGoal);
  starts_.assign(map.size(), kNoGoal);
  forEachPoint(map.bounds(), [&](Point at) {
    float& lowest = starts_[map.cell(at)];
    map.forEachCell({at.x, at.y, map.unitSize(), map.unitSize()},
                    [&](Cell under) { lowest = std::min(lowest, byCell[under]); });
  });
}

void LiveField::placeSeeds(const CostMap& map) {
  std::vector<Cost> byCell(within_ > 0 ? map.size() : 0, kNoRoute);
  for (const auto& [at, cost] : goals_) {
    if (within_ == 0) {
      addGoalSeeds(map, at, cost, seeds_);
    } else {
      byCell[map.cell(at)] = std::min(byCell[map.cell(at)], cost);
    }
  }
  spreadLowest(map, within_, byCell, kNoRoute);
  for (Cell cell = 0; cell < byCell.size(); ++cell) {
    if (byCell[cell] != kNoRoute) addGoalSeeds(map, map.point(cell), byCell[cell], seeds_);
  }
}

FieldView LiveField::view() {
  const CostMap& map = world_->costs(mover_);
  options_.extra = extra_.byPosition(map);
  if (!field_.isCurrent(*world_)) {
    placeGoals(map);
    options_.starts = starts_.empty() ? startsByCell_ : starts_;
    field_.update(*world_, map, builder_, {[&] { return std::span(seeds_); }}, options_);
  }
  return {&map, &field_.field(), options_.extra};
}

size_t LiveField::goalsLeftOut() const {
  const CostMap& map = world_->costs(mover_);
  // 0 near a cell that the mover can cover.
  std::vector<Cost> isFar(within_ > 0 ? map.size() : 0);
  for (Cell cell = 0; cell < isFar.size(); ++cell) isFar[cell] = Cost(!map.canCover(map.point(cell)));
  spreadLowest(map, within_, isFar, Cost{1});
  const auto isLeftOut = [&](Point at) { return within_ > 0 ? isFar[map.cell(at)] != 0 : !map.canCover(at); };

  auto count = size_t(std::count_if(goals_.begin(), goals_.end(), [&](FieldGoal goal) { return isLeftOut(goal.at); }));
  for (Cell cell = 0; cell < startsByCell_.size(); ++cell)
    count += size_t(startsByCell_[cell] < kNoGoal && isLeftOut(map.point(cell)));
  return count;
}

}  // namespace wayfield
