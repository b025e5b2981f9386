#include "wayfield/sim/field_store.hpp"

namespace wayfield {

Guide FieldStore::guide(FieldKey key, World& world, std::span<const Goal> goals) {
  const CostMap& map = world.costs(key.swim);
  Entry& entry = fields_[key];
  if (entry.builtAt != world.revision()) {
    seeds_.clear();
    for (const Goal& goal : goals) {
      if (goal.group == key.group) seeds_.push_back({map.cell(goal.at)});
    }
    builder_.build(map, seeds_, entry.field);
    entry.builtAt = world.revision();
  }
  return {&map, &entry.field};
}

void FieldStore::goalsChanged() {
  for (auto& [key, entry] : fields_) entry.builtAt = 0;
}

void FieldStore::keepOnly(std::span<const Squad> squads) {
  std::erase_if(fields_, [&](const auto& entry) {
    return std::none_of(squads.begin(), squads.end(),
                        [&](const Squad& squad) { return fieldOf(squad) == entry.first; });
  });
}

}  // namespace wayfield
