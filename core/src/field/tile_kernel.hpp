// The fast kernel: a bucket queue of 8 x 8 tiles, each settled at once in SIMD registers.
//
// Neighbouring tiles overlap by one row or column. So every step lies wholly inside some tile, and a tile needs
// nothing from outside: it is due again exactly when a cell that it shares has improved. A map that wraps gets one
// more row and column, twins of the first.
//
// Lanes have 16 bits whatever the field has. They are a window on the costs, which moves on when the wave runs off it.
#pragma once

#include "tile.hpp"
#include "wayfield/field/field.hpp"

namespace wayfield {

class TileKernel {
 public:
  /// Seeds are passable, within the cap and within 16 bits. Returns false if the field does not fit in 16 bits.
  bool run(const CostMap& map, std::span<const Seed> seeds, Cost cap, std::span<uint16_t> values);
  /// Carries on after a run() that returned false, with the same seeds and cap.
  void widen(std::span<const Seed> seeds, Cost cap, std::span<uint32_t> values);

 private:
  struct Tile {
    uint16_t column;
    uint16_t row;
  };

  static constexpr int kPitch = tile::kSide - 1;
  static constexpr unsigned kBucketShift = 5;
  static constexpr uint16_t kBucketCount = 0x10000 >> kBucketShift;

  void layOut(const CostMap& map);
  void layOutRow(int y);
  void raise(Point at, uint16_t value);
  void wake(Point at, uint16_t value);
  void enqueue(int column, int row, uint16_t value);
  void spread(Cost cap);
  template <Moves kMoves>
  void drain(Cost cap);
  template <Moves kMoves>
  void visit(Tile at);
  void stitch(Tile tile);
  bool readOut(Cost cap, std::span<uint16_t> values) const;
  void readOutWide(const Rect& area, Cost base, Cost cap, std::span<uint32_t> values) const;
  bool moveWindow(const Rect& area, Cost cap);

  size_t index(Point at) const { return size_t(at.y) * stride_ + size_t(at.x); }
  /// The queue has a border one tile wide that is never due, so that no caller checks bounds.
  size_t slot(int column, int row) const { return size_t(row + 1) * size_t(columns_ + 2) + size_t(column + 1); }

  const CostMap* map_ = nullptr;
  int columns_ = 0;
  int rows_ = 0;
  size_t stride_ = 0;
  std::vector<uint16_t> values_;
  std::vector<tile::PackedCosts> costs_;  ///< By slot.
  std::vector<int8_t> line_;              ///< One row of costs on its way there.

  std::vector<uint16_t> dueIn_;   ///< By slot: the bucket that a tile waits in, or kBucketCount.
  std::vector<uint8_t> visited_;  ///< By slot: since the window last moved.
  std::array<std::vector<Tile>, kBucketCount> buckets_;
  uint16_t current_ = 0;
};

}  // namespace wayfield
