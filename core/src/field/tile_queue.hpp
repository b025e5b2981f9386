// The tiles that have yet to be settled, the cheapest first.
//
// Neighbouring tiles overlap by one row or column. So every step lies wholly inside some tile, and a tile needs
// nothing from outside: it is due again exactly when a cell that it shares has improved. A map that wraps gets one
// more row and column, twins of the first.
#pragma once

#include <vector>

#include "tile.hpp"
#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

struct Tile {
  static constexpr int kPitch = tile::kSide - 1;

  uint16_t column;
  uint16_t row;

  Point corner() const { return {column * kPitch, row * kPitch}; }
};

class TileQueue {
 public:
  /// Leaves it empty. That is quick if it was, and the map has as many tiles as the last. It keeps a pointer to `map`.
  void reset(const CostMap& map);

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  /// Numbers the tiles. There is a border one tile wide that is never due, so that no caller checks bounds.
  size_t slot(int column, int row) const { return size_t(row + 1) * size_t(columns_ + 2) + size_t(column + 1); }
  size_t slots() const { return dueIn_.size(); }

  /// Queues every tile that holds a cell, which has improved to `value`.
  void wake(Point at, uint16_t value);
  /// None once there is no tile left with a new cost within `cap`. It is then empty.
  std::optional<Tile> pop(Cost cap);
  /// Improves a tile's lanes as far as its own steps can, and queues the tiles that share a lane that has gained.
  void settle(Tile at, uint16_t* lanes, size_t stride, const tile::PackedCosts& costs);

 private:
  static constexpr unsigned kBucketShift = 5;
  static constexpr uint16_t kBucketCount = 0x10000 >> kBucketShift;

  template <Moves kMoves>
  void settleUnder(Tile at, uint16_t* lanes, size_t stride, const tile::PackedCosts& costs);
  bool settleIfDirected(Tile at, uint16_t* lanes, size_t stride, const tile::PackedCosts& costs);
  tile::PackedCosts bytesUnder(Tile at, std::span<const uint8_t> plane) const;
  void commit(Tile at, const tile::Block& after, uint16_t* lanes, size_t stride);
  void push(int column, int row, uint16_t value);
  void append(uint16_t bucket, Tile tile);

  const CostMap* map_ = nullptr;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<uint16_t> dueIn_;  ///< By slot: the bucket that a tile waits in, or kBucketCount.
  std::array<std::vector<Tile>, kBucketCount> buckets_;
  size_t queued_ = 0;
  uint16_t lowest_ = kBucketCount;  ///< Of the buckets used since it was last empty.
  uint16_t current_ = 0;
  size_t next_ = 0;  ///< In the current bucket.
};

}  // namespace wayfield
