// Discs that follow free fields, keep their distance and slide along walls. Runs and games' own crowds both use it.
// The same calls give the same bits on every machine.
#pragma once

#include <memory>

#include "wayfield/base/result.hpp"
#include "wayfield/field/field_view.hpp"
#include "wayfield/sim/detail/jams.hpp"

namespace wayfield {

/// The caller's own arrays, with one entry for each slot. `follows`, `radii` and `speeds` may instead have one for all.
struct Agents {
  static constexpr uint16_t kStandsStill = 0xFFFF;

  std::span<Vec2> positions;          ///< Of the discs' centres, whatever their size. NaN is an empty slot.
  std::span<Vec2> velocities;         ///< In cells a second. A change by the caller is a knock, which dies away.
  std::span<const uint16_t> follows;  ///< An index into the fields.
  std::span<const float> radii;       ///< At most half the size of the unit that its field is for.
  std::span<const float> speeds;      ///< On plain land; dearer ground is slower. At 0, others cannot push it.

  template <class Value>
  static Value of(std::span<const Value> values, size_t slot) {
    return values[values.size() == 1 ? 0 : slot];
  }
};

enum class DiscState : uint8_t { Empty, Moving, Arrived, NoRoute, Standing };

struct DiscReport {
  DiscState state = DiscState::Empty;
  float delay = 0;         ///< How much of its speed it has lately lost to others, from 0 to 1.
  bool squeezing = false;  ///< It may overlap others by any amount.
  bool jumped = false;     ///< It went through a portal, or was lifted out of an obstacle, in the last step.
};

/// What the crowd remembers of an agent from step to step. A width is the time in which it walks its own diameter.
struct Disc {
  static constexpr Cell kNoCell = ~Cell{0};

  Vec2 heading;     ///< A unit vector, or 0, 0 before it has had a way.
  float speed = 0;  ///< On the ground where it is.
  float pace = 0;   ///< The share of its speed at which it walks.
  Vec2 knock;       ///< A velocity on top of that.
  Vec2 velocity;    ///< As last given to the caller, to notice a change.
  Vec2 remainder;   ///< What rounding took from its last move. On very dear ground that is all of it.
  float delay = 0;  ///< As in DiscReport.
  float wary = 0;   ///< 1 if it faces oncoming agents, and a little less for each follower.
  Vec2 anchor;      ///< Where it last made headway.
  float stuck = 0;  ///< Widths since then. Below 0, it has arrived or queues behind one that has.
  float pause = 0;  ///< Seconds left of a portal's cost.

  // A field's slope is dear to read, so it is kept until the cell or its cost changes.
  Cell cell = kNoCell;
  float cost = 0;
  float leastCost = 0;
  Vec2 slope;

  uint16_t field = Agents::kStandsStill;  ///< The last that it followed, whose obstacles it keeps out of.
  DiscState state = DiscState::Empty;
  uint8_t detours = 0;  ///< Anchors since its cost last fell to a new low.
  bool stale = false;   ///< Its slope must be read again.
  /// It has been balked in this cell, so it heads straight for the next one. If it has arrived, it keeps to the goals.
  bool careful = false;
  bool squeezing = false;
  bool traded = false;  ///< This squeeze has been counted.
  // These two are of the last step.
  bool squeezed = false;
  bool jumped = false;
};

class DiscCrowd {
 public:
  static constexpr float kRadiusPerSize = 0.4F;
  static constexpr float kLeastRadius = 0.05F;
  static constexpr size_t kMaxAgents = 1'000'000;
  static constexpr size_t kMaxFields = 511;

  /// Why step() cannot take these; nothing if it can.
  static std::optional<Error> fault(std::span<const FieldView> fields, const Agents& agents, float seconds);

  /// Moves the agents in place. The fields are free ones, on maps of the shape of `ground`, which is for agents that
  /// have never followed any. A view with no field is allowed if nobody follows it.
  void step(const CostMap& ground, std::span<const FieldView> fields, const Agents& agents, float seconds);

  /// As of the last step.
  DiscReport report(size_t slot) const {
    if (slot >= discs_.size()) return {};
    const Disc& disc = discs_[slot];
    return {disc.state, disc.delay, disc.squeezed || disc.squeezing, disc.jumped};
  }
  /// The slot has a new agent, or its agent was put elsewhere. A step that finds it empty does the same.
  void forget(size_t slot) {
    if (slot < discs_.size()) discs_[slot] = {};
  }
  /// Whether agents squeeze past each other. Without that, they can block each other for good.
  void allowSqueezing(bool allowed) { maySqueeze_ = allowed; }
  /// How often one has begun to squeeze past others.
  uint32_t trades() const { return trades_; }
  const Jams& jams() const { return jams_; }
  /// What a copy takes. It has no scratch memory.
  uint64_t bytes() const { return discs_.size() * sizeof(Disc) + jams_.bytes(); }

 private:
  class Stepper;
  struct Scratch;

  std::vector<Disc> discs_;
  Jams jams_;
  float secondsSinceJams_ = 0;
  uint32_t steps_ = 0;
  uint32_t trades_ = 0;
  bool maySqueeze_ = true;
  Transient<std::shared_ptr<Scratch>> scratch_;
};

}  // namespace wayfield
