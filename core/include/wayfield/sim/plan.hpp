// What stands on a map, and the rules that a run follows. All points lie on the map.
#pragma once

#include <vector>

#include "wayfield/sim/crowd.hpp"

namespace wayfield {

struct Goal {
  Point at;
  int group = 0;

  friend bool operator==(const Goal&, const Goal&) = default;
};

/// Units that head for the nearest goal of one group.
struct Squad {
  int id = 0;  ///< Unique. A squad keeps its units through a change of plan by keeping its id.
  Point at;    ///< Its units start on the free cells nearest to this.
  int size = 1;
  Speeds speeds;
  int group = 0;
  bool loop = true;  ///< Whether a unit that arrives starts again.

  friend bool operator==(const Squad&, const Squad&) = default;
};

struct Plan {
  std::vector<Goal> goals;
  std::vector<Squad> squads;  ///< At most kMaxUnits units in all.
  TrafficRules traffic;
  uint32_t seed = 1;  ///< Read when a run begins.

  friend bool operator==(const Plan&, const Plan&) = default;
};

}  // namespace wayfield
