#include "search.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

EMSCRIPTEN_BINDINGS(scenario) {
  registerList<ScenarioRow>("ScenarioRow");
  registerResult<Scenario>("Scenario");
  value_object<ScenarioRow>("ScenarioRow")
      .field("line", &ScenarioRow::line)
      .field("bucket", &ScenarioRow::bucket)
      .field("mapWidth", &ScenarioRow::mapWidth)
      .field("mapHeight", &ScenarioRow::mapHeight)
      .field("start", &ScenarioRow::start)
      .field("goal", &ScenarioRow::goal)
      .field("length", &ScenarioRow::length);
  value_object<Scenario>("Scenario").field("mapPath", &Scenario::mapPath).field("rows", &Scenario::rows);
  value_object<RowOutcome>("RowOutcome")
      .field("row", &RowOutcome::row)
      .field("status", &RowOutcome::status)
      .field("cost", &RowOutcome::cost)
      .field("expanded", &RowOutcome::expanded)
      .field("mismatch", &RowOutcome::mismatch)
      .field("afloat", &RowOutcome::afloat);
  value_object<ScenarioSummary>("ScenarioSummary")
      .field("queries", &ScenarioSummary::queries)
      .field("solved", &ScenarioSummary::solved)
      .field("blocked", &ScenarioSummary::blocked)
      .field("mismatches", &ScenarioSummary::mismatches)
      .field("expanded", &ScenarioSummary::expanded)
      .field("totalCost", &ScenarioSummary::totalCost);

  function(
      "readScenario(bytes)", +[](const std::vector<uint8_t>& bytes) { return readScenario(bytes); });

  class_<ScenarioRunner>("ScenarioRunner")
      .constructor<Scenario, const SearchSettings&>()
      .function("prepare(world, mover)", select_overload<void(const World&, MoverId)>(&ScenarioRunner::prepare))
      .function("assessment", &ScenarioRunner::assessment)
      .function("notices", &ScenarioRunner::notices)
      .function("done", &ScenarioRunner::done)
      .function("step", &ScenarioRunner::step)
      .function("watch(row, settings)", &ScenarioRunner::watch)
      .function("find(row, algorithm)", &ScenarioRunner::find)
      .function("summary", &ScenarioRunner::summary);
}
