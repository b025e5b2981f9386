// A distance field: for each cell, the cost of the cheapest way to any seed.
#pragma once

#include <limits>
#include <span>
#include <tuple>
#include <vector>

#include "wayfield/field/detail/field_code.hpp"
#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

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

struct FieldSummary {
  size_t reached = 0;  ///< Cells with a route, seeds included.
  double totalCost = 0;
};

class Field {
 public:
  /// Calls `read(std::span<const Value>)` with the values, which FieldCode<Value> decodes.
  template <class Read>
  auto visit(Read read) const {
    if (!narrow_.empty()) return read(narrow());
    if (!floats_.empty()) return read(values<float>());
    if (!doubles_.empty()) return read(values<double>());
    return isWide() ? read(wide()) : read(classic());
  }

  /// In tenths; kNoDistance if there is no route.
  double distance(Cell cell) const {
    return visit([cell](auto values) { return distanceOf(values[cell]); });
  }
  /// The same in whole tenths, as costOf() rounds them, or kNoRoute.
  Cost cost(Cell cell) const {
    return visit([cell](auto values) { return costOf(values[cell]); });
  }
  /// What the costs above, and cap(), count from. It is 0 unless a start was negative; readCosts() adds it.
  float base() const { return base_; }
  bool reaches(Cell cell) const {
    return visit([cell](auto values) { return hasRoute(values[cell]); });
  }
  /// Whether a cell was passable when the field was made, but had no route.
  bool isCutOff(Cell cell) const {
    return visit(
        [cell]<class Value>(std::span<const Value> values) { return values[cell] == FieldCode<Value>::kUnreachable; });
  }

  /// Empty unless the field is stored in that type: 16 or 32 bits of whole tenths, floats, doubles, or 8 bits of steps.
  template <class Value>
  std::span<const Value> values() const {
    return std::get<const std::vector<Value>&>(std::tie(narrow_, wide_, floats_, doubles_, classic_));
  }
  std::span<const uint16_t> narrow() const { return narrow_; }
  std::span<const uint32_t> wide() const { return wide_; }
  std::span<const uint8_t> classic() const { return classic_; }
  /// Whether whole costs outgrew 16 bits.
  bool isWide() const { return !wide_.empty(); }
  /// Whether it is in floats or doubles, as weights, extra costs and an unusual diagonal need.
  bool hasFractions() const { return !floats_.empty() || !doubles_.empty(); }
  /// Whether it holds true distances, in floats, as Moves::Free asks.
  bool isFree() const { return isFree_; }
  /// Only a free field keeps them.
  std::span<const Seed> seeds() const { return seeds_; }
  /// For a free field: whether a cell is a seed that has no cheaper way to another.
  bool endsAt(Cell cell) const;
  /// Whether every step in it costs kPlainCost.
  bool isClassic() const { return !classic_.empty(); }

  uint32_t bytes() const {
    return visit([](auto values) { return uint32_t(values.size_bytes()); });
  }

  FieldSummary summary() const;
  /// The highest cost of a cell with a route; 0 if there is none.
  double farthest() const;

  /// No route costs more than this, unless it is kNoRoute.
  Cost cap() const { return cap_; }
  /// False if every seed is known to start at 0.
  bool hasSeedCosts() const { return hasSeedCosts_; }

  /// Whether the two store the same values.
  friend bool operator==(const Field& a, const Field& b) {
    return std::tie(a.narrow_, a.wide_, a.floats_, a.doubles_, a.classic_) ==
           std::tie(b.narrow_, b.wide_, b.floats_, b.doubles_, b.classic_);
  }

 private:
  friend class FieldBuild;
  friend class FieldBuilder;

  /// Makes `Value` the type that it is stored in, and leaves the values undefined.
  template <class Value>
  std::span<Value> storeAs(size_t cells) {
    // A field that is too far for one type goes through it on every build, so its memory is kept.
    const auto resize = [cells]<class Held>(std::vector<Held>& values) {
      if (std::is_floating_point_v<Held> != std::is_floating_point_v<Value> || sizeof(Value) == 1)
        values = std::vector<Held>();
      values.resize(std::is_same_v<Held, Value> ? cells : 0);
    };
    std::apply([&](auto&... each) { (resize(each), ...); }, std::tie(narrow_, wide_, floats_, doubles_, classic_));
    return stored<Value>();
  }
  template <class Value>
  std::span<Value> stored() {
    return std::get<std::vector<Value>&>(std::tie(narrow_, wide_, floats_, doubles_, classic_));
  }

  std::vector<uint16_t> narrow_;
  std::vector<uint32_t> wide_;
  std::vector<float> floats_;
  std::vector<double> doubles_;
  std::vector<uint8_t> classic_;
  std::vector<Seed> seeds_;    ///< Of a free field, by cell and then by cost.
  std::vector<float> starts_;  ///< Of a free field that has them in place of seeds.
  float base_ = 0;
  bool isFree_ = false;
  Cost cap_ = kNoRoute;
  bool hasSeedCosts_ = false;
};

}  // namespace wayfield
