// A distance field: for each cell, the cost of the cheapest way to any seed.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

/// The cost of a cell from which no seed can be reached.
inline constexpr Cost kNoRoute = std::numeric_limits<Cost>::max();
inline constexpr Cost kMaxSeedCost = Cost{1} << 30;

struct Seed {
  Cell cell = 0;
  Cost cost = 0;  ///< At most kMaxSeedCost.

  friend constexpr bool operator==(Seed, Seed) = default;
};

/// How a field is stored, in 16 or 32 bits a cell. Higher is closer.
template <class Value>
struct FieldCode {
  static constexpr Value kObstacle = 0;
  static constexpr Value kUnreachable = 1;
  static constexpr Value kAtSeed = std::numeric_limits<Value>::max();
  /// The highest cost that leaves room for one more step. Past it, saturation could hide reachable cells.
  static constexpr Cost kRange = kAtSeed - kUnreachable - 1 - kDearestStep;

  static constexpr Value encode(Cost cost) { return Value(kAtSeed - cost); }
  static constexpr Cost decode(Value value) { return value > kUnreachable ? Cost(kAtSeed - value) : kNoRoute; }
};

struct FieldSummary {
  size_t reached = 0;  ///< Cells with a route, seeds included.
  uint64_t totalCost = 0;
  Cost farthest = 0;
};

class Field {
 public:
  Cost cost(Cell cell) const {
    return isWide() ? FieldCode<uint32_t>::decode(wide_[cell]) : FieldCode<uint16_t>::decode(narrow_[cell]);
  }
  bool reaches(Cell cell) const { return cost(cell) != kNoRoute; }

  /// Whether the field outgrew 16 bits. Only the matching one of narrow() and wide() holds values.
  bool isWide() const { return !wide_.empty(); }
  std::span<const uint16_t> narrow() const { return narrow_; }
  std::span<const uint32_t> wide() const { return wide_; }

  FieldSummary summary() const;

  friend bool operator==(const Field&, const Field&) = default;

 private:
  friend class FieldBuilder;

  std::vector<uint16_t> narrow_;
  std::vector<uint32_t> wide_;
};

}  // namespace wayfield
