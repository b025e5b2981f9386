// Rectangles of a world with all their layers: what copying, moving and resizing are made of.
#pragma once

#include "wayfield/grid/world.hpp"

namespace wayfield {

/// What is drawn inside `frame`, as a world of its own. Where the frame reaches beyond the map it holds `margin`.
/// Its sides are from 1 to kMaxSide. It has no portals.
World reframed(const World& world, const Rect& frame, Terrain margin = Terrain::Plain);

/// Replaces every layer under `piece`, whose corner goes to `at`; what falls beyond the map is left out.
/// Its odd rows, or odd columns if the world's hexagons have flat tops, go `slip` cells further along. That keeps the
/// neighbours of hexagons that come from a line which was pushed otherwise. Returns the bounds of what changed.
Rect overlay(World& world, const World& piece, Point at, int slip = 0);

}  // namespace wayfield
