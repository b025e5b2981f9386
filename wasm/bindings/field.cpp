#include "marshal.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

struct Summary {
  size_t reached = 0;
  double totalCost = 0;
  size_t bits = 0;  ///< For each cell.
};

Summary summaryOf(LiveField& live) {
  const Field& field = *live.view().field;
  const FieldSummary summary = field.summary();
  return {summary.reached, summary.totalCost, size_t{8} * (field.bytes() / live.view().map->size())};
}

template <class Number>
Borrowed<Number> costsOf(LiveField& live) {
  const FieldView view = live.view();
  readCosts(*view.field, scratch<Number>(view.map->size()));
  return {scratch<Number>(view.map->size())};
}

/// The positions are in the scratch memory.
Borrowed<float> directionsOf(LiveField& live, size_t floats) {
  readDirections(live.view(), scratch<float>(floats), scratch<float>(floats));
  return {scratch<float>(floats)};
}

Fault setExtra(LiveField& live, const std::vector<float>& costs) {
  return faultOf(live.setExtra(costs));
}

/// -1 if there is none.
int nextCell(LiveField& live, Cell cell) {
  const std::optional<Step> step = live.view().next(cell);
  return step ? int(step->to) : -1;
}

}  // namespace

EMSCRIPTEN_BINDINGS(field) {
  registerEnums<Kernel>();
  register_type<Fault>("undefined | Error");
  registerList<FieldGoal>("FieldGoal");
  value_object<FieldGoal>("FieldGoal").field("at", &FieldGoal::at).field("cost", &FieldGoal::cost);
  value_object<Summary>("FieldSummary")
      .field("reached", &Summary::reached)
      .field("totalCost", &Summary::totalCost)
      .field("bits", &Summary::bits);

  // It must not be used once its world has been deleted.
  class_<LiveField>("Field")
      .constructor(
          +[](World& world, MoverId mover, std::vector<FieldGoal> goals, std::optional<Cost> cap, Kernel kernel) {
            return std::make_unique<LiveField>(world, mover, std::move(goals),
                                               FieldOptions{cap.value_or(kNoRoute), kernel});
          })
      .constructor(+[](World& world, MoverId mover, std::optional<Cost> cap, float flee, int within, Kernel kernel) {
        return std::make_unique<LiveField>(world, mover, std::vector<FieldGoal>(),
                                           FieldOptions{.cap = cap.value_or(kNoRoute), .kernel = kernel, .flee = flee},
                                           within);
      })
      .function("setGoals(goals)", &LiveField::setGoals)
      .function(
          "setStarts(costs)",
          +[](LiveField& live, std::vector<float> costs) { return faultOf(live.setStarts(std::move(costs))); })
      .function(
          "rebuild",
          +[](LiveField& live) {
            live.invalidate();
            live.view();
          })
      .function("setExtra(costs)", &setExtra)
      .function("goalsLeftOut", &LiveField::goalsLeftOut)
      .function("summary", &summaryOf)
      .function(
          "cost(cell)",
          +[](LiveField& live, Cell cell) {
            const Field& field = *live.view().field;
            return field.distance(cell) + field.base();
          })
      .function("next(cell)", &nextCell)
      .function(
          "route(cell)", +[](LiveField& live, Cell cell) { return borrowPoints(live.view().route(cell)); })
      .function(
          "line(position)", +[](LiveField& live, Vec2 from) { return lineFrom(live.view(), from); })
      .function("costs", &costsOf<Cost>)
      .function("floatCosts", &costsOf<float>)
      .function("directions(floats)", &directionsOf);
}
