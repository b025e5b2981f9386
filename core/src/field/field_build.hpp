// One build of a field, in slices: which kernel has it, and in how many bits.
#pragma once

#include "maze_kernel.hpp"
#include "tile_kernel.hpp"
#include "wayfield/field/field_builder.hpp"

namespace wayfield {

class FieldBuild {
 public:
  void begin(const CostMap& map, std::span<const Seed> seeds, Field& field, FieldOptions options);
  /// Returns whether it is done. Dial's kernel does not pause.
  bool advance(Effort effort);

  /// Null unless a build is under way.
  const Field* field() const { return field_; }
  double progress() const { return std::min(0.99, double(spent_) / double(kEffortPerCell) / double(map_->size())); }

 private:
  enum class Method : uint8_t { Dial, Tiles, Maze };

  void start(Method method, bool wide);
  template <class Value>
  void startOn(std::vector<Value>& values);
  template <class Value>
  KernelOutcome advanceOn(std::span<Value> values, Effort& effort);

  const CostMap* map_ = nullptr;
  Field* field_ = nullptr;
  std::vector<Seed> seeds_;
  bool farSeeds_ = false;  ///< Whether a seed needs 32 bits, which the tiles cannot start from.
  bool outward_ = false;
  Cost cap_ = kNoRoute;
  Method method_ = Method::Dial;
  Effort spent_ = 0;

  DialKernel dial_;
  TileKernel tiles_;
  MazeKernel maze_;
};

}  // namespace wayfield
