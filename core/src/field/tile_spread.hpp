// A wave of tiles over a field of 16 bits. It works in the field itself, so it pays only for the tiles that it visits.
#pragma once

#include "tile_queue.hpp"
#include "wayfield/field/field.hpp"

namespace wayfield {

class TileSpread {
 public:
  /// For a repair: as DialKernel::spread() without a cap. It gives up after `budget` tiles.
  bool run(const CostMap& map, std::span<const Seed> seeds, std::span<uint16_t> values, size_t budget);

  /// Leaves no tile due. It keeps a pointer to `map`.
  void reset(const CostMap& map);
  /// Improves one cell, if `value` is better, and wakes it.
  void raise(Cell cell, uint16_t value, std::span<uint16_t> values);
  /// Queues the tiles that hold a cell, or a twin of it.
  void wake(Cell cell, uint16_t value);
  /// Settles a tile that the queue has given.
  void visit(Tile at, std::span<uint16_t> values);

  TileQueue& queue() { return queue_; }

 private:
  void visitOnSeam(Tile at, const TilePlanes& planes);
  void visitOverEdge(Tile at, std::span<uint16_t> values);

  const CostMap* map_ = nullptr;
  TileQueue queue_;
};

}  // namespace wayfield
