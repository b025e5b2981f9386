// Where to draw the units between two ticks.
#pragma once

#include "wayfield/sim/simulation.hpp"

namespace wayfield {

enum class Pose : uint8_t { Walking, Swimming, Waiting, Lost, Working, Jumping };

/// All floats, so that a list of them crosses to a canvas as one typed array.
struct Sprite {
  float x;  ///< Its centre, in the plane of Topology::centre().
  float y;
  float aheadX;  ///< Its latest step, or a disc's DiscMotion::trail.
  float aheadY;
  float delay;  ///< A disc's, from 0 to 1; -1 for a unit that steps.
  float pose;   ///< A Pose.
  float squad;
  float load;  ///< A Resource.
  float id;
  float size;  ///< The side of its square.
};

/// Overwrites `sprites` with the units inside `area`. `phase` runs from 0, the tick before, to 1, the present one.
/// Each square of `spacing` cells a side gives at most one, if that is above 1: from afar, the rest would be hidden.
void collectSprites(const Simulation& sim, const Rect& area, float phase, std::vector<Sprite>& sprites,
                    int spacing = 1);

/// Writes the x and y of each unit's middle, as a sprite has it at the present tick; NaN for one that is off the map.
void readPositions(const Simulation& sim, std::span<float> positions);

}  // namespace wayfield
