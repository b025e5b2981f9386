// Moves a run's marchers as discs, in place of steps.
//
// The Crowd still holds each unit, on the position nearest to its disc, so starting, rescuing and reports work as
// they do for units that step. One that the Crowd has placed is Idle, and its disc starts from the middle of its
// square.
#pragma once

#include "wayfield/sim/detail/disc_crowd.hpp"
#include "wayfield/sim/detail/jam_fields.hpp"

namespace wayfield {

/// A unit's disc, in cells.
struct DiscMotion {
  Vec2 centre;
  Vec2 lastMove;    ///< In the latest tick. It is 0, 0 for a jump, and takes no account of seams.
  Vec2 trail;       ///< About its moves of the last half second.
  float delay = 0;  ///< As in DiscReport.
};

class DiscUnits {
 public:
  /// A unit that has lost more of its speed than this to others counts as Waiting.
  static constexpr float kWaitingDelay = 0.7F;

  /// `formerIds` has each unit's id under the plan before, or kNobody.
  void replan(const Plan& before, const Plan& after, std::span<const UnitId> formerIds);
  double prepare(World& world, const Plan& plan, uint32_t cells) { return fields_.prepare(world, plan, cells); }
  /// Moves the units for a tick. Returns those that have arrived, which are still on the map.
  std::span<const UnitId> step(Crowd& crowd, const Plan& plan);

  /// Whether a disc in the middle of a free square would touch none of those around it.
  bool leavesRoom(const Crowd& crowd, Cell position, int size) const;
  /// For a unit on the map.
  DiscMotion motion(const Crowd& crowd, UnitId id) const;
  const Jams& jams() const { return discs_.jams(); }

  uint64_t checksum(const Crowd& crowd) const;
  uint64_t packedBytes() const;

 private:
  void readUnits(Crowd& crowd);
  void writeUnit(Crowd& crowd, UnitId id, const CostMap& map, bool flees);

  DiscCrowd discs_;
  JamFields fields_;
  std::vector<uint16_t> fieldOfSquad_;

  // By unit.
  std::vector<Vec2> centres_;
  std::vector<Vec2> velocities_;
  std::vector<Vec2> trails_;

  // Scratch for one tick.
  Transient<std::vector<uint16_t>> follows_;
  Transient<std::vector<float>> radii_;
  Transient<std::vector<float>> speeds_;
  Transient<std::vector<UnitId>> arrived_;
};

}  // namespace wayfield
