// Finding the discs near a point. They are sorted into square bins afresh for every move, in time that follows their
// number and not the map's size.
#pragma once

#include <span>
#include <vector>

#include "wayfield/grid/topology.hpp"

namespace wayfield::discs {

/// What others see of an agent. It fills two SIMD registers.
struct Body {
  static constexpr int32_t kSqueezes = 1;  ///< Past those who go another way.
  static constexpr int32_t kSqueezesPastAll = 2;
  static constexpr int32_t kIdle = 4;  ///< It has no way to go.
  static constexpr int kFieldShift = 3;
  static constexpr int kSlotShift = 12;
  static constexpr int32_t kFieldBits = (1 << kSlotShift) - (1 << kFieldShift);

  Vec2 at;
  Vec2 way;  ///< A unit vector, or 0, 0.
  float radius = 0;
  float wary = 0;
  float stuck = 0;
  uint32_t tag = 0;  ///< Its slot, its field and the flags above.

  uint32_t slot() const { return tag >> kSlotShift; }
};

class Bins {
 public:
  using Four = std::array<uint32_t, 4>;
  /// Indexes into bodies().
  using List = std::span<const uint32_t>;

  /// Two discs are near within `reach` times the sum of their radii.
  void sort(const Topology& map, std::span<const Body> bodies, float reach);

  /// In the order of their bins. Near a seam there are copies from the other side, which lie off the map.
  std::span<const Body> bodies() const { return sorted_; }

  /// Those near a disc, and some beyond. Of a heap of discs it lists a sample. A list is valid until the next call.
  List near(Vec2 at, float radius);
  /// The others near each of four bodies. The lists are filled out to one length with the body itself. `salt` picks
  /// the samples.
  std::array<List, 4> near(Four indexes, uint32_t salt);

 private:
  /// More than fit in a bin unless they overlap.
  static constexpr uint32_t kMostInBin = 32;
  /// How many are looked at in a row of bins that holds more, so that a heap costs no more than a throng.
  static constexpr uint32_t kSample = 24;
  /// Keeps the numbers of bins positive off the map.
  static constexpr float kMargin = 64;

  /// Discs of much the same size have a table of their own, so that a few large ones do not slow the rest.
  struct Level {
    float radius = 0;  ///< The largest.
    uint32_t count = 0;
    float scale = 0;  ///< Bins for each cell.
    uint32_t mask = 0;
    uint32_t stride = 0;
    uint32_t offset = 0;

    uint32_t bin(float position) const { return uint32_t(int32_t((position + kMargin) * scale)); }
    /// Bins of a row are consecutive. Rows are scattered, and bins far apart may share a place.
    uint32_t place(uint32_t column, uint32_t row) const { return (row * stride + column) & mask; }
  };

  /// Leaves out the body at `index`. Returns the end of the list, past which it may write four more.
  uint32_t* gather(Vec2 at, float radius, uint32_t index, uint32_t salt, uint32_t* found) const;
  void copyAcrossSeams(const Topology& map, std::span<const Body> bodies, float reach);

  float reach_ = 0;
  std::vector<Level> levels_;
  std::vector<uint32_t> starts_;  ///< By place: where its discs begin. Each level has one more, for its end.
  std::vector<Body> sorted_;
  // The same again, four to a register.
  std::vector<float> xs_;
  std::vector<float> ys_;
  std::vector<uint32_t> rows_;

  std::vector<Body> copies_;
  std::vector<std::pair<uint32_t, uint32_t>> places_;  ///< With the row.
  std::array<std::vector<uint32_t>, 4> found_;
};

}  // namespace wayfield::discs
