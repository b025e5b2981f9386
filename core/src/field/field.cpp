#include "wayfield/field/field_view.hpp"

namespace wayfield {

double Field::farthest() const {
  return visit([]<class Value>(std::span<const Value> values) {
    if constexpr (std::floating_point<Value>) {
      // Costs are in the order of their bits, and a loop over those vectorises.
      using Bits = std::conditional_t<sizeof(Value) == 4, int32_t, int64_t>;
      constexpr auto kInfinite = std::bit_cast<Bits>(FieldCode<Value>::kUnreachable);
      Bits highest = 0;
      for (const Value value : values) {
        const auto bits = std::bit_cast<Bits>(value);
        highest = std::max(highest, bits == kInfinite ? Bits{0} : Bits{bits});
      }
      return double{std::bit_cast<Value>(highest)};
    } else {
      // The two values that have no route wrap round to the top, which leaves a plain minimum.
      constexpr Value kFarthest = FieldCode<Value>::kUnreachable + 1;
      auto lowest = Value(FieldCode<Value>::kAtSeed - kFarthest);
      for (const Value value : values) lowest = std::min(lowest, Value(value - kFarthest));
      return distanceOf(Value(lowest + kFarthest));
    }
  });
}

bool Field::endsAt(Cell cell) const {
  if (!starts_.empty()) return starts_[cell] == floats_[cell];
  const auto seed = std::partition_point(seeds_.begin(), seeds_.end(), [cell](Seed each) { return each.cell < cell; });
  return seed != seeds_.end() && seed->cell == cell && float(seed->cost) == floats_[cell];
}

FieldSummary Field::summary() const {
  return visit([](auto values) {
    FieldSummary summary;
    for (const auto value : values) {
      if (!hasRoute(value)) continue;
      ++summary.reached;
      summary.totalCost += distanceOf(value);
    }
    return summary;
  });
}

std::optional<Step> FieldView::bestStep(Cell from) const {
  return bestStep(from, [](Cell) { return true; });
}

}  // namespace wayfield
