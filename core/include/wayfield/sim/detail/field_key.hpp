// Which field is which, and who follows which.
#pragma once

#include "wayfield/sim/detail/crowd.hpp"

namespace wayfield {

/// Where a field leads.
enum class Purpose : uint8_t {
  Goal,       ///< To the goals of a group.
  Resource,   ///< Beside a kind of resource.
  Forbidden,  ///< Out of forbidden ground.
  Guard,
  Clear,
  Building,
  Flag,
  RoundTrip,  ///< Beside a kind of resource, counting the way from there to a building too.
  Flee,       ///< Away from the goals of a group.
};

/// Such fields belong to no team, and are always exact.
constexpr bool isForMarchers(Purpose purpose) {
  return purpose == Purpose::Goal || purpose == Purpose::Flee;
}

/// The members that its purpose does not use keep their defaults.
struct FieldKey {
  int group = 0;
  MoverId mover = kNonSwimmer;
  Purpose purpose = Purpose::Goal;
  int team = 0;
  Resource kind = Resource::None;
  int site = 0;  ///< The id of a building or flag.

  /// For FieldOptions::flee.
  float flee() const { return purpose == Purpose::Flee ? 1.2F : 0; }

  friend auto operator<=>(const FieldKey&, const FieldKey&) = default;  // NOLINT(modernize-use-nullptr)
};

/// For a squad of marchers.
inline FieldKey fieldOf(const Squad& squad) {
  return {squad.group, squad.mover(), squad.flees ? Purpose::Flee : Purpose::Goal};
}

/// Overwrites `seeds` with those of a marchers' field, and returns them.
std::span<const Seed> goalSeeds(FieldKey key, const CostMap& map, std::span<const Goal> goals,
                                std::vector<Seed>& seeds);

/// For a job of a team, which is not Task::None.
FieldKey fieldOf(Job job, int team, MoverId mover, const Plan& plan);

/// The field that a unit on the map follows from where it stands; none if it has nothing to do.
std::optional<FieldKey> fieldOf(const Unit& unit, const Plan& plan, const World& world);

}  // namespace wayfield
