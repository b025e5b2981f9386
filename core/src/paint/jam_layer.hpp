// Where discs have lately been held up.
#pragma once

#include "image.hpp"
#include "wayfield/sim/detail/jams.hpp"

namespace wayfield {

/// Tints the image the more, the more a jam adds to a cell's cost.
void paintJams(const Jams& jams, const Lattice& map, const Viewport& view, Image& image);

}  // namespace wayfield
