#include "marshal.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

struct PlacedSeed {
  Point at;
  Cost cost = 0;
};

struct Summary {
  size_t reached = 0;
  double totalCost = 0;
  bool wide = false;
};

/// One field with its own scratch memory.
class FieldHandle {
 public:
  size_t build(World& world, MoverId mover, const std::vector<PlacedSeed>& placed, std::optional<Cost> cap,
               Kernel kernel) {
    const CostMap& map = world.costs(mover);
    std::vector<Seed> seeds;
    seeds.reserve(placed.size());
    for (const PlacedSeed& seed : placed) seeds.push_back({map.cell(seed.at), seed.cost});
    return builder_.build(map, seeds, field_, {cap.value_or(kNoRoute), kernel});
  }

  FieldView view(World& world, MoverId mover) const { return {&world.costs(mover), &field_}; }

  Summary summary() const {
    const FieldSummary summary = field_.summary();
    return {summary.reached, double(summary.totalCost), field_.isWide()};
  }

  /// As stored: 0 obstacle, 1 unreachable, otherwise the highest value of its width less the cost.
  std::vector<uint32_t> values() const {
    if (field_.isWide()) return {field_.wide().begin(), field_.wide().end()};
    return {field_.narrow().begin(), field_.narrow().end()};
  }

 private:
  FieldBuilder builder_;
  Field field_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(field) {
  registerEnums<Kernel>();
  registerList<PlacedSeed>("Seed");
  value_object<PlacedSeed>("Seed").field("at", &PlacedSeed::at).field("cost", &PlacedSeed::cost);
  value_object<Summary>("FieldSummary")
      .field("reached", &Summary::reached)
      .field("totalCost", &Summary::totalCost)
      .field("wide", &Summary::wide);

  class_<FieldHandle>("Field")
      .constructor()
      .function("build(world, mover, seeds, cap, kernel)", &FieldHandle::build)
      .function("view(world, mover)", &FieldHandle::view)
      .function("summary", &FieldHandle::summary)
      .function("values", &FieldHandle::values);
}
