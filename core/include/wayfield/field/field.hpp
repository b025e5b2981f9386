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

inline bool anyHasCost(std::span<const Seed> seeds) {
  return std::any_of(seeds.begin(), seeds.end(), [](Seed seed) { return seed.cost > 0; });
}

/// Adds the positions that cover a goal, since the goal is reached at any of them.
inline void addGoalSeeds(const CostMap& map, Point goal, Cost cost, std::vector<Seed>& seeds) {
  map.forEachCell(map.positionsOver(cellBounds(goal)), [&](Cell position) { seeds.push_back({position, cost}); });
}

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

/// How a classic field is stored: 8 bits a cell, which count steps whatever those really cost.
struct ClassicCode {
  static constexpr uint8_t kObstacle = 0;
  static constexpr uint8_t kUnreachable = 1;
  static constexpr uint8_t kAtSeed = 255;
  static constexpr Cost kRangeInSteps = kAtSeed - kUnreachable - 1;

  static constexpr uint8_t encode(Cost cost) {
    return cost / kPlainCost <= kRangeInSteps ? uint8_t(kAtSeed - cost / kPlainCost) : kUnreachable;
  }
  static constexpr Cost decode(uint8_t value) {
    return value > kUnreachable ? Cost(kAtSeed - value) * kPlainCost : kNoRoute;
  }
};

struct FieldSummary {
  size_t reached = 0;  ///< Cells with a route, seeds included.
  uint64_t totalCost = 0;
};

class Field {
 public:
  Cost cost(Cell cell) const {
    if (!narrow_.empty()) return FieldCode<uint16_t>::decode(narrow_[cell]);
    return isWide() ? FieldCode<uint32_t>::decode(wide_[cell]) : ClassicCode::decode(classic_[cell]);
  }
  bool reaches(Cell cell) const { return cost(cell) != kNoRoute; }
  /// Whether a cell was passable when the field was made, but had no route.
  bool isCutOff(Cell cell) const {
    if (!narrow_.empty()) return narrow_[cell] == FieldCode<uint16_t>::kUnreachable;
    return isWide() ? wide_[cell] == FieldCode<uint32_t>::kUnreachable : classic_[cell] == ClassicCode::kUnreachable;
  }

  /// Whether the field outgrew 16 bits. Only the matching one of narrow(), wide() and classic() holds values.
  bool isWide() const { return !wide_.empty(); }
  std::span<const uint16_t> narrow() const { return narrow_; }
  std::span<const uint32_t> wide() const { return wide_; }
  /// Whether every step in it costs kPlainCost.
  bool isClassic() const { return !classic_.empty(); }
  std::span<const uint8_t> classic() const { return classic_; }

  uint32_t bytes() const { return uint32_t(classic_.size() + 2 * narrow_.size() + 4 * wide_.size()); }

  FieldSummary summary() const;
  /// The highest cost of a cell with a route; 0 if there is none.
  Cost farthest() const;

  /// No route costs more than this.
  Cost cap() const { return cap_; }
  /// False if every seed is known to start at 0.
  bool hasSeedCosts() const { return hasSeedCosts_; }

  /// Whether the two store the same values.
  friend bool operator==(const Field& a, const Field& b) {
    return a.narrow_ == b.narrow_ && a.wide_ == b.wide_ && a.classic_ == b.classic_;
  }

 private:
  friend class FieldBuild;
  friend class FieldBuilder;

  std::vector<uint16_t> narrow_;
  std::vector<uint32_t> wide_;
  std::vector<uint8_t> classic_;
  Cost cap_ = kNoRoute;
  bool hasSeedCosts_ = false;
};

}  // namespace wayfield
