// A starting cost for every position, which is too many to list as seeds, in the form that kernels take.
#pragma once

#include "tiling.hpp"
#include "wayfield/field/field_builder.hpp"

namespace wayfield {

class Starts {
 public:
  /// `given` and `cap` are as in FieldOptions.
  void assign(const CostMap& map, std::span<const float> given, Cost cap);
  /// Those of a field that leads away from the seeds of `plain`. `flee` and `cap` are as in FieldOptions.
  void assignFleeing(const CostMap& map, const Field& plain, float flee, Cost cap);
  /// For a free field: if they are few, cells near to each get the straight line, as they do near to a seed.
  void addStraightLines(const CostMap& map, std::span<const float> extra);

  /// With depth() added, so that none is negative. They are infinite on obstacles and past the cap.
  std::span<const float> costs() const { return std::span(costs_).first(size_); }
  /// A whole number.
  float depth() const { return depth_; }
  /// With depth() added too.
  Cost cap() const { return cap_; }
  /// Whether all are whole numbers that fit in 16 bits.
  bool areNarrow() const { return areNarrow_; }

 private:
  std::span<float> makeRoom(size_t size);
  void lift(Cost cap);

  std::vector<float> costs_;  ///< Padded to whole SIMD registers.
  size_t size_ = 0;
  float depth_ = 0;
  Cost cap_ = kNoRoute;
  bool areNarrow_ = false;
};

/// Calls `visit(Tile, float)` with the lowest of Starts::costs() in each tile that holds a finite one.
void forEachStartedTile(const Lattice& map, const Tiling& tiling, std::span<const float> starts,
                        const std::function<void(Tile, float)>& visit);

}  // namespace wayfield
