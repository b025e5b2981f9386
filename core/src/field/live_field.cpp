#include "wayfield/field/live_field.hpp"

#include <utility>

namespace wayfield {

void LiveField::setGoals(std::vector<FieldGoal> goals) {
  if (goals != goals_) invalidate();
  goals_ = std::move(goals);
}

FieldView LiveField::view() {
  const CostMap& map = world_->costs(mover_);
  if (exactAt_ == world_->groundRevision()) return {&map, &field_};

  if (const auto changed = world_->groundChangesSince(std::exchange(exactAt_, world_->groundRevision()))) {
    builder_.repair(map, seeds_, *changed, field_, options_);
  } else {
    seeds_.clear();
    for (const FieldGoal& goal : goals_) addGoalSeeds(map, goal.at, goal.cost, seeds_);
    builder_.build(map, seeds_, field_, options_);
  }
  return {&map, &field_};
}

size_t LiveField::goalsLeftOut() const {
  const CostMap& map = world_->costs(mover_);
  return size_t(std::count_if(goals_.begin(), goals_.end(), [&](FieldGoal goal) { return !map.canCover(goal.at); }));
}

}  // namespace wayfield
