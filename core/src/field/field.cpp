#include "wayfield/field/field.hpp"

namespace wayfield {

FieldSummary Field::summary() const {
  FieldSummary summary;
  const size_t size = narrow_.size() + wide_.size() + classic_.size();
  for (Cell cell = 0; cell < size; ++cell) {
    if (!reaches(cell)) continue;
    ++summary.reached;
    summary.totalCost += cost(cell);
    summary.farthest = std::max(summary.farthest, cost(cell));
  }
  return summary;
}

}  // namespace wayfield
