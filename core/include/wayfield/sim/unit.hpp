// One unit, and the clockwork of a single step.
#pragma once

#include "wayfield/grid/lattice.hpp"
#include "wayfield/grid/terrain.hpp"

namespace wayfield {

using Tick = uint32_t;
inline constexpr Tick kTicksPerSecond = 25;

using UnitId = uint16_t;
inline constexpr size_t kMaxUnits = 50'000;
inline constexpr UnitId kNobody = 0xFFFF;

/// The shortest step takes 128, so no unit finishes two steps in a tick.
inline constexpr int kMaxSpeed = 100;

/// What a unit's counter gains each tick. A plain step takes 256.
struct Speeds {
  int walk = 16;  ///< 1 to kMaxSpeed.
  int swim = 0;   ///< 0 to kMaxSpeed; 0 cannot swim.

  friend constexpr bool operator==(Speeds, Speeds) = default;
};

/// The counter of a step, in 65,536ths so that diagonals keep their fraction.
struct Pace {
  uint32_t progress = 0;
  uint32_t gain = 0;
  uint32_t length = 0;

  /// Keeps the progress left over from the last step.
  constexpr void begin(Speeds speeds, Terrain entered, bool slowed) {
    constexpr uint32_t kOne = 0x10000;
    constexpr uint32_t kOneOverRootTwo = 46341;
    const bool swimming = entered == Terrain::Water;
    gain = uint32_t(swimming ? speeds.swim : speeds.walk) * (slowed ? kOneOverRootTwo : kOne);
    length = 256 * (swimming ? kPlainCost : costTable(kNonSwimmer)[entered]) / kPlainCost * kOne;
  }

  /// Counts one tick. Returns whether that finished the step.
  constexpr bool advance() {
    progress += gain;
    if (progress < length) return false;
    progress -= length;
    return true;
  }
};

enum class Activity : uint8_t {
  Away,     ///< Off the map, until there is room where it starts.
  Done,     ///< Off the map for good.
  Idle,     ///< Between steps.
  Moving,   ///< It already holds the cell that it is heading for.
  Waiting,  ///< Others hold every cell that is nearer.
  NoRoute,
};

struct Unit {
  Speeds speeds;
  SwimClass swim = kNonSwimmer;
  Activity activity = Activity::Away;
  Direction heading = Direction::E;
  uint8_t stalled = 0;  ///< Ticks spent waiting or sidestepping since its last step forward, up to 255.
  Cell cell = 0;
  Pace pace;
  uint16_t squad = 0;  ///< Its squad's place in the plan.

  bool onMap() const { return activity != Activity::Away && activity != Activity::Done; }

  void setSpeeds(Speeds value) {
    speeds = value;
    swim = swimClassOf(value.walk, value.swim);
  }
};

}  // namespace wayfield
