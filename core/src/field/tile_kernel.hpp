// The fast kernel: a bucket queue of 8 x 8 tiles, each settled at once in SIMD registers.
//
// Lanes have 16 bits, and are the field itself if it fits in those. Otherwise they are a window on its costs, which
// moves on when the wave runs off it.
#pragma once

#include "effort.hpp"
#include "tile_spread.hpp"

namespace wayfield {

class TileKernel {
 public:
  /// Seeds are passable, within the cap and within 16 bits. They and the map stay as they are until it is done.
  void begin(const CostMap& map, std::span<const Seed> seeds, Cost cap, std::span<uint16_t> values);
  /// After that begin(), for narrow Starts. Such a build cannot carry on in 32 bits.
  void startFrom(std::span<const float> starts) { starts_ = starts; }
  KernelOutcome advance(std::span<uint16_t> values, Effort& effort);

  /// Carries on in 32 bits, after the same build has ended as TooFar.
  void begin(const CostMap& map, std::span<const Seed> seeds, Cost cap, std::span<uint32_t> values) const;
  KernelOutcome advance(std::span<uint32_t> values, Effort& effort);

 private:
  void clearRow(int y, std::span<uint16_t> values) const;
  void layOutStarts(std::span<uint16_t> values);
  bool spread(std::span<uint16_t> lanes, Effort& effort);
  void crossPortals(size_t slot, std::span<uint16_t> lanes);
  bool portalsFit(std::span<const uint16_t> values) const;
  bool holdsTooFar(std::span<const uint16_t> values) const;
  void applyCap(std::span<uint16_t> values) const;
  void readOutTiles(int row, std::span<uint32_t> values, Effort& effort);
  void readOutWide(const Rect& area, std::span<uint32_t> values) const;
  bool moveWindow(const Rect& area);

  /// The lowest lane that holds a cost within the cap.
  uint16_t lowestWithinCap() const;

  const CostMap* map_ = nullptr;
  std::span<const Seed> seeds_;    ///< Until they are in the lanes.
  std::span<const float> starts_;  ///< Likewise.
  Cost cap_ = kNoRoute;
  Cost base_ = 0;  ///< Where the window starts.
  int rowsCleared_ = 0;
  int rowsReadOut_ = 0;   ///< Of tiles, from this window.
  bool isAhead_ = false;  ///< Whether those rows hold a cost for the next window.

  TileSpread wave_;
  std::vector<uint16_t> window_;
  std::vector<uint8_t> hasExit_;                      ///< By slot, if the map has portals.
  std::vector<std::pair<size_t, PortalLink>> exits_;  ///< The open portals, each with a slot that holds its exit.
  std::vector<uint8_t> visited_;                      ///< By slot: since the window last moved.
};

}  // namespace wayfield
