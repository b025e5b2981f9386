#include "wayfield/field/field_view.hpp"

namespace wayfield {

double Field::farthest() const {
  return visit([]<class Value>(std::span<const Value> values) {
    if constexpr (std::floating_point<Value>) {
      Value highest = 0;
      for (const Value value : values) highest = std::max(highest, hasRoute(value) ? value : 0);
      return double{highest};
    } else {
      Value lowest = FieldCode<Value>::kAtSeed;
      for (const Value value : values) lowest = std::min(lowest, hasRoute(value) ? value : FieldCode<Value>::kAtSeed);
      return distanceOf(lowest);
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
