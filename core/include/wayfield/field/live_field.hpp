// A field that follows the edits of a world, by repairs where they are quicker than a build.
#pragma once

#include "wayfield/field/detail/tracked_field.hpp"
#include "wayfield/field/field_view.hpp"
#include "wayfield/grid/extra_costs.hpp"

namespace wayfield {

struct FieldGoal {
  Point at;       ///< On the map.
  Cost cost = 0;  ///< What it starts at; at most kMaxSeedCost.

  friend bool operator==(FieldGoal, FieldGoal) = default;
};

class LiveField {
 public:
  /// `world` must outlast it. Nothing is built before the first read. Give it extra costs by setExtra().
  /// A goal is reached from any cell that would be `within` so many steps of it on an empty map.
  LiveField(World& world, MoverId mover, std::vector<FieldGoal> goals, FieldOptions options = {}, int within = 0)
      : world_(&world), mover_(mover), goals_(std::move(goals)), options_(options), within_(within) {}

  void setGoals(std::vector<FieldGoal> goals);
  /// Takes the goals' place: a starting cost for each cell, at most kMaxSeedCost either side of 0, or infinity where
  /// there is no goal. Field::base() then counts. On an error, nothing changes.
  std::optional<Error> setStarts(std::vector<float> byCell);
  /// Copies an extra cost for each cell; none takes them away. On an error, nothing changes.
  std::optional<Error> setExtra(std::span<const float> byCell);
  /// Makes the next read build the whole field.
  void invalidate() { field_.invalidate(); }

  /// Brings the field up to date first. The view is valid until the next edit or setExtra().
  FieldView view();
  /// Goals that the mover cannot reach from anywhere.
  size_t goalsLeftOut() const;

 private:
  void placeGoals(const CostMap& map);
  void placeSeeds(const CostMap& map);

  World* world_;
  MoverId mover_;
  std::vector<FieldGoal> goals_;
  std::vector<float> startsByCell_;
  FieldOptions options_;
  int within_;
  ExtraCosts extra_;
  FieldBuilder builder_;
  TrackedField field_;

  // The goals by position.
  std::optional<std::pair<Rules, int>> placedFor_;  ///< The rules, and the mover's size.
  std::vector<Seed> seeds_;
  std::vector<float> starts_;  ///< Empty if they are as by cell.
};

}  // namespace wayfield
