#include "wayfield/field/field.hpp"

namespace wayfield {
namespace {

template <class Code, class Value>
Cost farthestIn(std::span<const Value> values) {
  Value lowest = Code::kAtSeed;
  for (const Value value : values) lowest = std::min(lowest, value > Code::kUnreachable ? value : Code::kAtSeed);
  return Code::decode(lowest);
}

}  // namespace

Cost Field::farthest() const {
  return std::max({farthestIn<FieldCode<uint16_t>>(narrow()), farthestIn<FieldCode<uint32_t>>(wide()),
                   farthestIn<ClassicCode>(classic())});
}

FieldSummary Field::summary() const {
  FieldSummary summary;
  const size_t size = narrow_.size() + wide_.size() + classic_.size();
  for (Cell cell = 0; cell < size; ++cell) {
    if (!reaches(cell)) continue;
    ++summary.reached;
    summary.totalCost += cost(cell);
  }
  return summary;
}

}  // namespace wayfield
