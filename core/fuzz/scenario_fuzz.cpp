// Query files, read and then run on a small map.
#include "check.hpp"
#include "wayfield/io/scenario_file.hpp"
#include "wayfield/search/scenario_runner.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace wayfield;
  const Result<Scenario> scenario = readScenario({data, size});
  if (!scenario) {
    fuzz::check(scenario.error());
    return 0;
  }
  Grid grid(6, 5);
  grid.set({2, 2}, Terrain::Wall);
  grid.set({4, 1}, Terrain::Water);
  ScenarioRunner runner(*scenario, {});
  runner.prepare(grid, kNonSwimmer);
  runner.notices();
  while (!runner.done()) {
    const RowOutcome batch = runner.step();
    const RowOutcome watched = runner.watch(batch.row, {});
    fuzz::require(batch.status == watched.status && batch.cost == watched.cost && batch.mismatch == watched.mismatch);
  }
  fuzz::require(runner.summary().queries == scenario->rows.size());
  return 0;
}
