// A map's layers in few bytes, as links hold them. Every constant behind this is part of the link format.
//
//   width, height   16 bits each, low byte first; the width's top bit marks a map with own terrains or arrows,
//                   and the height's one with weights
//   cells           arithmetic code, each cell predicted from those above and to its left
//   checksum        32-bit FNV-1a of all the bytes before it
#pragma once

#include <functional>

#include "wayfield/base/result.hpp"
#include "wayfield/grid/world.hpp"

namespace wayfield {

/// The layers as they were drawn. Rules and buildings are left out.
std::vector<uint8_t> packMap(const World& world);

/// The map's size, without the work of unpacking its cells. It fails only where unpackMap() would.
Result<Rect> packedBounds(std::span<const uint8_t> bytes);

/// Any bytes are safe: the work is bounded by the limits on a map's size.
/// A cell may have any of the first `ownTerrains` own terrains. `onProgress` hears the share that is done.
Result<World> unpackMap(std::span<const uint8_t> bytes, size_t ownTerrains = 0,
                        const std::function<void(double)>& onProgress = {});

}  // namespace wayfield
