// One unit, and the timing of a single step.
#pragma once

#include <optional>

#include "wayfield/scene/plan.hpp"

namespace wayfield {

using Tick = uint32_t;
inline constexpr Tick kTicksPerSecond = 25;

using UnitId = uint16_t;
inline constexpr UnitId kNobody = 0xFFFF;

/// The counter of a step, in 65,536ths so that diagonals keep their fraction.
struct Pace {
  uint64_t progress = 0;
  uint64_t length = 0;
  uint32_t gain = 0;

  /// A step of `cost` tenths times `weight`. A diagonal takes longer by `slant` tenths, for which 14 stands for the
  /// root of two; 10 is for any other step. It keeps the progress left over from the last step.
  constexpr void begin(int speed, Cost cost, float weight, int slant) {
    constexpr uint32_t kOne = 0x10000;
    constexpr uint32_t kOneOverRootTwo = 46341;
    // A dear portal is counted in coarser parts. Checksums depend on it.
    const int shift = cost > kDearestCell ? 4 : 0;
    progress >>= shift;
    gain = uint32_t(speed) * (slant == kUsualDiagonal ? kOneOverRootTwo : kOne * 10 / uint32_t(slant)) >> shift;
    length = uint64_t{256} * kOne * cost / kPlainCost >> shift;
    if (weight != 1) length = uint64_t(double(length) * weight);
  }

  /// Counts one tick. Returns whether that finished the step.
  constexpr bool advance() {
    progress += gain;
    return finish();
  }

  /// Ends the step, and returns true, if the progress so far is enough.
  constexpr bool finish() {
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
  Working,   ///< Taking, delivering or clearing.
  Standing,  ///< With no step to take, so it gives way. Unit::wait says why.
};

enum class Task : uint8_t {
  None,
  March,      ///< To the nearest goal of its squad's group.
  Fetch,      ///< A load for a building.
  Deliver,    ///< That load.
  ClearArea,  ///< What lies under its team's clear paint.
  ClearFlag,  ///< What grows in a clearing flag's disc.
  Guard,      ///< Its team's guard paint.
  Rally,      ///< At a war flag.
  Chase,      ///< Only in reports: it interrupts a job, which then goes on.
  Escape,     ///< Likewise: the way out of forbidden ground.
};

struct Job {
  Task task = Task::None;
  Resource kind = Resource::None;  ///< What it fetches or delivers.
  uint16_t site = 0;               ///< Its building's or flag's place in the plan.

  bool forBuilding() const { return task == Task::Fetch || task == Task::Deliver; }
  bool forFlag() const { return task == Task::ClearFlag || task == Task::Rally; }

  friend constexpr bool operator==(Job, Job) = default;
};

/// Why a unit is not moving.
enum class Wait : uint8_t {
  None,
  Room,     ///< There is no free cell where it starts.
  Traffic,  ///< Others hold every cell that is nearer.
  Route,    ///< Its field does not reach it.
  Work,     ///< It is taking, delivering or clearing, or has just caught somebody.
  Job,      ///< Nothing that it can reach needs it.
  Field,    ///< Its field has yet to be built, and the tick's builds are spent.
  Refresh,  ///< Its field is stale, and has led it to a dead end.
  Post,     ///< It is where it should be.
};

struct Unit {
  Speeds speeds;
  MoverId mover = kNonSwimmer;
  Activity activity = Activity::Away;
  Direction heading = Direction::E;
  uint8_t stalled = 0;  ///< Ticks spent waiting or sidestepping since its last step forward, up to 255.
  Cell cell = 0;
  Pace pace;
  uint16_t squad = 0;  ///< Its squad's place in the plan.

  Role role = Role::Marcher;
  uint8_t team = 0;  ///< Means nothing for a marcher.
  Job job;
  Wait wait = Wait::None;  ///< While it is Standing.
  uint8_t pause = 0;       ///< Ticks left of Working or Standing.
  UnitId quarry = kNobody;
  Tick calmUntil = 0;  ///< Until then a warrior chases only those who carry something.

  Tick heldSince = 0;         ///< When it last had nothing in its way, by the crowd's clock.
  uint32_t tripsThen = 0;     ///< The crowd's count of trips at that time.
  bool starved = false;       ///< It has right of way for the rest of its trip.
  std::optional<Cell> claim;  ///< While it is Waiting: the position that is kept for it.

  uint8_t size = 1;      ///< The side of the square that it holds. `cell` is the top left one.
  bool jumping = false;  ///< Whether its latest step was through a portal.

  /// Breaks off whatever work it was doing for the last one.
  void setJob(Job value) {
    job = value;
    if (activity == Activity::Working) activity = Activity::Idle;
    pause = 0;
  }

  Resource load() const { return job.task == Task::Deliver ? job.kind : Resource::None; }
  bool givesWay() const { return activity == Activity::NoRoute || activity == Activity::Standing; }
  bool onMap() const { return activity != Activity::Away && activity != Activity::Done; }

  void setSpeeds(Speeds value) {
    speeds = value;
    mover = swimClassOf(value.walk, value.swim);
  }
};

}  // namespace wayfield
