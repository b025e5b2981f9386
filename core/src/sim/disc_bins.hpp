// Finding the discs near a point. They are sorted into square bins afresh for every move, in time that follows their
// number and not the map's size.
#pragma once

#include <cstring>
#include <span>
#include <vector>

#include "base/simd.hpp"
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
  /// `reach` is the greatest distance between centres that will be asked for, in sums of two radii.
  void sort(const Topology& map, std::span<const Body> bodies, float reach);

  /// In the order of their bins. Near a seam there are copies from the other side, which lie off the map.
  std::span<const Body> bodies() const { return sorted_; }

  /// Lists those within `reach` times the sum of `radius` and their own, and some beyond. Of a heap of discs, it lists
  /// a sample that `salt` picks. The list is valid until the next call.
  WAYFIELD_INLINE std::span<uint32_t> near(Vec2 at, float radius, float reach, uint32_t salt) {
    uint32_t count = 0;
    for (const Level& level : levels_) {
      const float range = reach * (radius + level.radius);
      const uint32_t left = level.bin(at.x - range);
      const uint32_t columns = level.bin(at.x + range) - left + 1;
      const uint32_t bottom = level.bin(at.y + range);
      for (uint32_t row = level.bin(at.y - range); row <= bottom; ++row) {
        const uint32_t first = level.place(left, row);
        const uint32_t fitting = std::min(columns, level.mask + 1 - first);
        const uint32_t* starts = &starts_[level.offset];
        count = filter({starts[first], starts[first + fitting], row, fitting}, at, range, salt, count);
        if (fitting == columns) continue;
        count = filter({starts[0], starts[std::min(columns - fitting, first)], row, columns}, at, range, salt, count);
      }
    }
    return std::span(found_).first(count);
  }

 private:
  /// More than fit in a bin unless they overlap.
  static constexpr uint32_t kMostInBin = 32;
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

  /// The discs of some bins in one row.
  struct Run {
    uint32_t begin;
    uint32_t end;
    uint32_t row;
    uint32_t bins;
  };

  WAYFIELD_INLINE uint32_t filter(Run run, Vec2 at, float range, uint32_t salt, uint32_t count) {
    using simd::Floats;
    using simd::Ints;
    if (const uint32_t most = kMostInBin * run.bins; run.end - run.begin > most) {
      run.begin += salt % (run.end - run.begin - most + 1);
      run.end = run.begin + most;
    }
    uint32_t* found = found_.data();
    for (uint32_t first = run.begin; first < run.end; first += 4) {
      Floats x;
      Floats y;
      Ints row;
      std::memcpy(&x, &xs_[first], sizeof x);
      std::memcpy(&y, &ys_[first], sizeof y);
      std::memcpy(&row, &rows_[first], sizeof row);
      x -= at.x;
      y -= at.y;
      const Ints taken =
          (x * x + y * y < range * range) & (row == int32_t(run.row)) & (Ints{0, 1, 2, 3} < int32_t(run.end - first));
      WAYFIELD_UNROLL
      for (uint32_t lane = 0; lane < 4; ++lane) {
        found[count] = first + lane;
        count -= uint32_t(taken[lane]);
      }
    }
    return count;
  }

  void copyAcrossSeams(const Topology& map, std::span<const Body> bodies, float reach);

  std::vector<Level> levels_;
  std::vector<uint32_t> starts_;  ///< By place: where its discs begin. Each level has one more, for its end.
  std::vector<Body> sorted_;
  // The same again, four to a register.
  std::vector<float> xs_;
  std::vector<float> ys_;
  std::vector<uint32_t> rows_;

  std::vector<Body> copies_;
  std::vector<std::pair<uint32_t, uint32_t>> places_;  ///< With the row.
  std::vector<uint32_t> found_;
};

}  // namespace wayfield::discs
