// The tile kernel for costs with fractions. It works in the field itself, so it serves builds and repairs alike, and
// needs memory only by the tile. Costs span too much for buckets, so tiles wait in a heap.
#pragma once

#include "effort.hpp"
#include "tiling.hpp"
#include "wayfield/field/field_builder.hpp"

namespace wayfield {

class FloatTiles {
 public:
  /// A visit to a tile, which owns 49 cells and takes two or three.
  static constexpr Effort kVisitEffort = 48;

  /// Starts a build. Seeds are passable, and starts are as Starts gives them.
  /// They, the map and the extra costs stay as they are until it is done.
  void begin(const CostMap& map, std::span<const Seed> seeds, const FieldOptions& options, std::span<float> values);
  /// Starts from what `values` holds, where no cost is too low. Only cells passed to improve() spread their costs.
  void resume(const CostMap& map, const FieldOptions& options, std::span<float> values);
  /// Lowers a cell's cost, unless that is lower already or the new one is past the cap.
  void improve(Cell cell, float cost);
  KernelOutcome advance(Effort& effort);

 private:
  /// A tile's corner in each plane of the map.
  struct Planes {
    float* values;
    const uint8_t* costs;
    const float* weights;  ///< This and the next may be null.
    const float* extra;
    const uint8_t* steps;
    const uint8_t* barred;  ///< Null if the map has no arrows.
    size_t stride;
  };

  Planes planesAt(Cell corner) const;
  void visitOnRim(Tile at);
  void settle(Tile at, const Planes& planes);
  void settleFreely(tile::FloatBlock& values, const Planes& planes) const;
  void settleBySteps(tile::FloatBlock& values, const Planes& planes) const;
  void commit(Tile at, const tile::FloatBlock& settled, const Planes& planes);
  void crossPortals(Tile at);
  void push(int column, int row, float cost);
  std::optional<Tile> pop();

  const CostMap* map_ = nullptr;
  std::span<float> values_;
  std::span<const float> extra_;
  float limit_ = 0;
  bool free_ = false;
  std::span<const Seed> seeds_;    ///< Until they are in the field.
  std::span<const float> starts_;  ///< Likewise.
  size_t cleared_ = 0;             ///< Cells.

  Tiling tiling_;
  std::vector<float> dueAt_;                          ///< By slot: the best new cost in a tile that waits, or infinity.
  std::vector<uint64_t> heap_;                        ///< The bits of such a cost, then the tile's row and column.
  std::vector<std::pair<size_t, PortalLink>> exits_;  ///< The open portals, in the order of a slot that holds the exit.
};

}  // namespace wayfield
