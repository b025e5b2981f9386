// The tile kernel for a repair: it fetches each tile from the field itself, so it pays only for those that it visits.
#pragma once

#include "tile_queue.hpp"
#include "wayfield/field/field.hpp"

namespace wayfield {

class TileSpread {
 public:
  /// As DialKernel::spread() without a cap. It gives up after `budget` tiles.
  bool run(const CostMap& map, std::span<const Seed> seeds, std::span<uint16_t> values, size_t budget);

 private:
  void raise(const CostMap& map, Cell cell, uint16_t value, std::span<uint16_t> values);
  /// Each returns whether the tile still fits in 16 bits.
  bool visitInside(const CostMap& map, Tile at, std::span<uint16_t> values);
  bool visitOnRim(const CostMap& map, Tile at, std::span<uint16_t> values);

  TileQueue queue_;
  std::array<uint16_t, tile::kSide * tile::kSide> lanes_{};
  tile::PackedCosts costs_{};
};

}  // namespace wayfield
