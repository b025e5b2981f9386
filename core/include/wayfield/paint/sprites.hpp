// Where to draw the units between two ticks.
#pragma once

#include "wayfield/sim/simulation.hpp"

namespace wayfield {

enum class Pose : uint8_t { Walking, Swimming, Waiting, Lost, Working };

/// All floats, so that a list of them crosses to a canvas as one typed array.
struct Sprite {
  float x;  ///< Its centre, in cells.
  float y;
  float heading;  ///< A Direction.
  float pose;     ///< A Pose.
  float squad;
  float load;  ///< A Resource.
  float id;
};

/// Overwrites `sprites` with the units inside `area`. `phase` runs from 0, the tick before, to 1, the present one.
void collectSprites(const Simulation& sim, const Rect& area, float phase, std::vector<Sprite>& sprites);

}  // namespace wayfield
