// The fast kernel: a bucket queue of 8 x 8 tiles, each settled at once in SIMD registers.
//
// Lanes have 16 bits whatever the field has. They are a window on the costs, which moves on when the wave runs off it.
#pragma once

#include "effort.hpp"
#include "tile_queue.hpp"
#include "wayfield/field/field.hpp"

namespace wayfield {

class TileKernel {
 public:
  /// Seeds are passable, within the cap and within 16 bits. They and the map stay as they are until it is done.
  void begin(const CostMap& map, std::span<const Seed> seeds, Cost cap, std::span<uint16_t> values);
  KernelOutcome advance(std::span<uint16_t> values, Effort& effort);

  /// Carries on in 32 bits, after the same build has ended as TooFar.
  void begin(const CostMap& map, std::span<const Seed> seeds, Cost cap, std::span<uint32_t> values) const;
  KernelOutcome advance(std::span<uint32_t> values, Effort& effort);

 private:
  void layOutRow(int y);
  void raise(Point at, uint16_t value);
  bool spread(Effort& effort);
  void stitch(Tile tile);
  void crossPortals(size_t slot);
  bool portalsFit(std::span<const uint16_t> values) const;
  void readOutRow(int y, std::span<uint16_t> values);
  void readOutWide(const Rect& area, std::span<uint32_t> values) const;
  bool moveWindow(const Rect& area);

  size_t index(Point at) const { return size_t(at.y) * stride_ + size_t(at.x); }
  /// The lowest lane that holds a cost within the cap.
  uint16_t lowestWithinCap() const;

  const CostMap* map_ = nullptr;
  std::span<const Seed> seeds_;  ///< Until they are in the lanes.
  Cost cap_ = kNoRoute;
  Cost base_ = 0;  ///< Where the window starts.
  int rowsLaidOut_ = 0;
  int rowsReadOut_ = 0;
  uint16_t lowestReadOut_ = 0;

  TileQueue queue_;
  size_t stride_ = 0;
  std::vector<uint16_t> values_;
  std::vector<tile::PackedCosts> costs_;              ///< By slot.
  std::vector<int8_t> line_;                          ///< One row of costs on its way there.
  std::vector<uint8_t> hasExit_;                      ///< By slot, if the map has portals.
  std::vector<std::pair<size_t, PortalLink>> exits_;  ///< The open portals, each with a slot that holds its exit.
  std::vector<uint8_t> visited_;                      ///< By slot: since the window last moved.
};

}  // namespace wayfield
