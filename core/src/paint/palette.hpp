// The colours that a legend has to explain, as 0xRRGGBB. The app's copy is generated from these.
#pragma once

#include "wayfield/grid/terrain.hpp"

namespace wayfield::palette {

/// By terrain. Water is painted from pale shallows to deep, and this one stands for both.
inline constexpr std::array<uint32_t, kTerrainCount> kTerrains{0xece5cd, 0x39424e, 0x4a9bd0, 0xd9d5cc,
                                                               0xbea374, 0xb3976a, 0xa98b60, 0x9e7f56,
                                                               0x94744d, 0x896843, 0x7f5c39, 0x74502f};
/// From near a goal to far from it.
inline constexpr std::array<uint32_t, 4> kHeat{0xffd75e, 0x9ed07f, 0x4fb0ac, 0x6470c4};

/// A see-through colour, and the solid one that looks like it over land.
struct Overlay {
  uint32_t paint;
  uint32_t legend = paint;
};

inline constexpr Overlay kOpen{0xffb020};
inline constexpr Overlay kClosed{0x6a4fd0, 0x8f7cdc};
inline constexpr Overlay kClosedBackward{0x0b8f7a, 0x3fa794};
inline constexpr Overlay kReopened{0xc4116b};
inline constexpr Overlay kOverestimate{0xe0480c, 0xee8a56};
inline constexpr Overlay kPassed{0x2a3fd6, 0x4a5cdc};
inline constexpr Overlay kWaited{0x8c1050};
inline constexpr Overlay kJam{0xf26a00, 0xf08a3c};
inline constexpr Overlay kTooNarrow{0xc2185b, 0xd26686};
inline constexpr Overlay kRange{0xffc24d, 0xf4d79a};
inline constexpr uint32_t kRangeEdge = 0xb47a00;
inline constexpr Overlay kUnseen{0x141c3a, 0x91918f};

}  // namespace wayfield::palette
