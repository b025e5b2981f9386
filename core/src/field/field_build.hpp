// One build of a field, in slices: which kernel has it, and in what type.
#pragma once

#include "grid/needs.hpp"
#include "heap_kernel.hpp"
#include "maze_kernel.hpp"
#include "starts.hpp"
#include "tile_floats.hpp"
#include "tile_kernel.hpp"

namespace wayfield {

enum class FieldMethod : uint8_t { Classic, Maze, Tiles, Dial, FloatTiles, FloatHeap, DoubleHeap };

/// The first kernel that fits, from the table. It takes seeds to be within 16 bits unless `farSeeds`.
FieldMethod methodFor(const CostMap& map, const FieldOptions& options, bool farSeeds = false,
                      FieldMethod first = FieldMethod::Classic);

class FieldBuild {
 public:
  void begin(const CostMap& map, std::span<const Seed> seeds, Field& field, const FieldOptions& options);
  /// Returns whether it is done. Dial's kernel and the classic one do not pause.
  bool advance(Effort effort);

  /// Null unless a build is under way.
  const Field* field() const { return fleeing_ ? fleeing_->field : field_; }
  double progress() const { return std::min(0.99, double(spent_) / double(expected_)); }

 private:
  /// What waits for the plain field that it leads away from.
  struct Fleeing {
    Field* field;
    FieldOptions options;
  };

  void beginField(std::span<const Seed> seeds, Field& field, const FieldOptions& options, bool fromStarts);
  void finishField();
  void start(FieldMethod method, bool wide);
  template <class Value>
  void startWhole(std::span<Value> values);
  KernelOutcome advanceKernel(Effort& effort);
  template <class Value>
  KernelOutcome advanceWhole(std::span<Value> values, Effort& effort);

  const CostMap* map_ = nullptr;
  Field* field_ = nullptr;
  std::vector<Seed> seeds_;
  bool farSeeds_ = false;  ///< Whether a seed needs 32 bits, which the tiles cannot start from.
  FieldOptions options_;
  FieldMethod method_ = FieldMethod::Dial;
  Effort spent_ = 0;
  Effort expected_ = 1;
  Starts starts_;
  std::optional<Fleeing> fleeing_;
  Field plain_;

  DialKernel dial_;
  TileKernel tiles_;
  MazeKernel maze_;
  FloatTiles floatTiles_;
  HeapKernel heap_;
};

}  // namespace wayfield
