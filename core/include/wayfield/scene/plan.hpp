// What stands on a map, and the rules that a run follows. All points lie on the map.
#pragma once

#include <string>
#include <vector>

#include "wayfield/grid/detail/layers.hpp"
#include "wayfield/scene/detail/limits.hpp"

namespace wayfield {

/// What a unit's counter gains each tick. A plain step takes 256.
struct Speeds {
  int walk = 16;  ///< 1 to kMaxSpeed.
  int swim = 0;   ///< 0 to kMaxSpeed; 0 cannot swim.

  friend constexpr bool operator==(Speeds, Speeds) = default;
};

enum class Role : uint8_t { Marcher, Worker, Warrior };

struct Goal {
  Point at;
  int group = 0;

  friend bool operator==(const Goal&, const Goal&) = default;
};

/// Units that start together. Marchers head for the nearest goal of one group; the others serve a team.
struct Squad {
  int id = 0;  ///< Unique. A squad keeps its units through a change of plan by keeping its id.
  Point at;    ///< Its units start on the free cells nearest to this.
  int size = 1;
  Speeds speeds;
  int group = 0;
  bool loop = true;  ///< Whether a unit that arrives starts again.
  Role role = Role::Marcher;
  int team = 0;  ///< For workers and warriors, who ignore `group` and `loop`.
  /// One of the world's unit types, whose steps take time in proportion to their cost, at its walking speed. Workers
  /// and warriors need one of size 1. Without one, the speeds pick a swim class.
  std::optional<MoverId> type;
  /// Marchers run from their goals instead. They never arrive, and stand wherever they can get no safer.
  bool flees = false;

  MoverId mover() const { return type ? *type : swimClassOf(speeds.walk, speeds.swim); }

  friend bool operator==(const Squad&, const Squad&) = default;
};

struct Building {
  int id = 0;  ///< Unique among buildings. It keeps its workers through a change of plan by keeping its id.
  int team = 0;
  Rect area{0, 0, 2, 2};  ///< Its corner lies on the map; the rest may cross the seam.
  ResourceMask wants = 0;
  int hires = 4;  ///< The most workers that it has at a time.

  friend bool operator==(const Building&, const Building&) = default;
};

enum class FlagKind : uint8_t { War, Clearing };

struct Flag {
  int id = 0;  ///< Unique among flags.
  int team = 0;
  FlagKind kind = FlagKind::War;
  Point at;
  int radius = 4;
  int hires = 4;  ///< The most warriors, or workers, that it has at a time.

  Rect bounds() const { return cellBounds(at).grown(radius); }
  bool covers(const Lattice& lattice, Cell cell) const {
    return lattice.squaredDistance(lattice.point(cell), at) <= radius * radius;
  }

  friend bool operator==(const Flag&, const Flag&) = default;
};

struct TrafficRules {
  bool diagonalTiming = true;  ///< Off: a diagonal takes as long as a straight step.
  bool trades = true;          ///< Whether units that wait on each other may trade places, or discs squeeze past.
  bool avoidJams = true;       ///< Whether discs go round jams, where that is quicker.

  friend constexpr bool operator==(TrafficRules, TrafficRules) = default;
};

struct RoutingRules {
  bool classicFields = false;        ///< 8-bit chamfer fields in place of weighted ones, for marchers too.
  bool roundTrips = false;           ///< Workers are hired by, and follow, the cost of the whole trip to the building.
  uint32_t fieldBudget = 96U << 20;  ///< Bytes for the fields of all teams. There is always room for one field.

  friend constexpr bool operator==(RoutingRules, RoutingRules) = default;
};

/// A team is the squads, buildings and flags that bear its number.
struct Plan {
  std::vector<Goal> goals;
  std::vector<Squad> squads;  ///< At most kMaxUnits units in all.
  TrafficRules traffic;
  uint32_t seed = 1;  ///< Read when a run begins.
  std::vector<Building> buildings;
  std::vector<Flag> flags;
  RoutingRules routing;

  /// Those that have a squad, a building or a flag. None in a scene without a colony.
  Teams teams() const;
  /// What its lists take.
  uint64_t bytes() const;

  friend bool operator==(const Plan&, const Plan&) = default;
};

/// Why a plan cannot run on a map, in one sentence for the user; nothing if it can. Things may overlap or be walled in.
std::optional<std::string> checkPlan(const Plan& plan, const Lattice& map);

/// The squad, building or flag with an id, or null.
template <class Thing>
const Thing* withId(const std::vector<Thing>& things, int id) {
  const auto found = std::find_if(things.begin(), things.end(), [id](const Thing& thing) { return thing.id == id; });
  return found != things.end() ? &*found : nullptr;
}

}  // namespace wayfield
