// The fields of a run: one for each goal group and swim class, made on first use.
#pragma once

#include <map>

#include "wayfield/field/field_builder.hpp"
#include "wayfield/sim/plan.hpp"

namespace wayfield {

struct FieldKey {
  int group = 0;
  SwimClass swim = kNonSwimmer;

  friend auto operator<=>(const FieldKey&, const FieldKey&) = default;
};

class FieldStore {
 public:
  /// Builds the field first if it is missing or stale. The guide is valid until the next keepOnly().
  Guide guide(FieldKey key, World& world, std::span<const Goal> goals);

  /// The world's own changes are noticed without this.
  void goalsChanged();
  /// Frees the fields that none of the squads follows.
  void keepOnly(std::span<const Squad> squads);

  size_t size() const { return fields_.size(); }

 private:
  struct Entry {
    Field field;
    World::Revision builtAt = 0;
  };

  std::map<FieldKey, Entry> fields_;
  FieldBuilder builder_;
  std::vector<Seed> seeds_;
};

inline FieldKey fieldOf(const Squad& squad) {
  return {squad.group, swimClassOf(squad.speeds.walk, squad.speeds.swim)};
}

}  // namespace wayfield
