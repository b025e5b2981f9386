// The tiles of whole costs that have yet to be settled, the cheapest first.
#pragma once

#include <vector>

#include "tile.hpp"
#include "tiling.hpp"

namespace wayfield {

/// Where a tile's top left lane is, in a field and in the map's costs.
struct TilePlanes {
  uint16_t* values;
  const uint8_t* costs;
  size_t stride;
};

class TileQueue : public Tiling {
 public:
  /// Leaves it empty. That is quick if it was, and the map has as many tiles as the last. It keeps a pointer to `map`.
  void reset(const CostMap& map);

  /// Queues every tile that holds a cell, which has improved to `value`.
  void wake(Point at, uint16_t value);
  /// None once there is no tile left with a new cost within `cap`. It is then empty.
  std::optional<Tile> pop(Cost cap);
  /// Improves a tile's lanes as far as its own steps can, and queues the tiles that share a lane that has gained.
  void settle(Tile at, const TilePlanes& planes);
  /// Whether a lane has had a cost past FieldCode::kRange since reset(), if only for a while.
  bool hasRunOff() const;

 private:
  static constexpr unsigned kBucketShift = 5;
  static constexpr uint16_t kBucketCount = 0x10000 >> kBucketShift;

  template <Moves kMoves>
  void settleUnder(Tile at, const TilePlanes& planes);
  bool settleIfDirected(Tile at, const TilePlanes& planes);
  tile::Block bytesUnder(Tile at, std::span<const uint8_t> plane) const;
  void commit(Tile at, const tile::Block& settled, const TilePlanes& planes);
  void pushAround(Tile at, tile::Row values);
  void append(uint16_t bucket, Tile tile);

  tile::Row farthest_{};  ///< The lowest new values, negated so that 0 for none is passed over.
  const CostMap* map_ = nullptr;
  std::vector<uint16_t> dueIn_;  ///< By slot: the bucket that a tile waits in, or kBucketCount.
  std::array<std::vector<Tile>, kBucketCount> buckets_;
  size_t queued_ = 0;
  uint16_t lowest_ = kBucketCount;  ///< Of the buckets woken since it was last empty.
  uint16_t current_ = 0;
  size_t next_ = 0;  ///< In the current bucket.
};

}  // namespace wayfield
