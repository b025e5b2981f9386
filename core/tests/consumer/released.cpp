// Every header path of release 0.1, and the names that have changed since. This only has to compile and link.
#include "wayfield/field/field.hpp"
#include "wayfield/field/field_builder.hpp"
#include "wayfield/field/landmarks.hpp"
#include "wayfield/field/steering.hpp"
#include "wayfield/grid/cost_map.hpp"
#include "wayfield/grid/geometry.hpp"
#include "wayfield/grid/grid.hpp"
#include "wayfield/grid/lattice.hpp"
#include "wayfield/grid/layers.hpp"
#include "wayfield/grid/nearest.hpp"
#include "wayfield/grid/pieces.hpp"
#include "wayfield/grid/random.hpp"
#include "wayfield/grid/shapes.hpp"
#include "wayfield/grid/terrain.hpp"
#include "wayfield/grid/transient.hpp"
#include "wayfield/grid/world.hpp"
#include "wayfield/maps/field_csv.hpp"
#include "wayfield/maps/generate.hpp"
#include "wayfield/maps/glob2.hpp"
#include "wayfield/maps/layer_text.hpp"
#include "wayfield/maps/map_file.hpp"
#include "wayfield/maps/packed_map.hpp"
#include "wayfield/maps/result.hpp"
#include "wayfield/maps/scenario.hpp"
#include "wayfield/maps/scenario_runner.hpp"
#include "wayfield/maps/sketch.hpp"
#include "wayfield/maps/terrain_text.hpp"
#include "wayfield/maps/text.hpp"
#include "wayfield/paint/colony_layer.hpp"
#include "wayfield/paint/field_layer.hpp"
#include "wayfield/paint/image.hpp"
#include "wayfield/paint/image_changes.hpp"
#include "wayfield/paint/search_layer.hpp"
#include "wayfield/paint/sprites.hpp"
#include "wayfield/paint/terrain_layer.hpp"
#include "wayfield/search/astar.hpp"
#include "wayfield/search/batch_search.hpp"
#include "wayfield/search/chunked.hpp"
#include "wayfield/search/graph_search.hpp"
#include "wayfield/search/grid_search.hpp"
#include "wayfield/search/node_pool.hpp"
#include "wayfield/search/node_table.hpp"
#include "wayfield/search/open_buckets.hpp"
#include "wayfield/search/open_heap.hpp"
#include "wayfield/search/order.hpp"
#include "wayfield/search/outcome.hpp"
#include "wayfield/search/posthoc.hpp"
#include "wayfield/search/puzzle.hpp"
#include "wayfield/search/regions.hpp"
#include "wayfield/search/romania.hpp"
#include "wayfield/search/score.hpp"
#include "wayfield/search/search.hpp"
#include "wayfield/search/settings.hpp"
#include "wayfield/search/trace.hpp"
#include "wayfield/search/trace_view.hpp"
#include "wayfield/sim/chase.hpp"
#include "wayfield/sim/colony.hpp"
#include "wayfield/sim/congestion.hpp"
#include "wayfield/sim/crowd.hpp"
#include "wayfield/sim/field_key.hpp"
#include "wayfield/sim/field_store.hpp"
#include "wayfield/sim/goal_fields.hpp"
#include "wayfield/sim/hiring.hpp"
#include "wayfield/sim/plan.hpp"
#include "wayfield/sim/queues.hpp"
#include "wayfield/sim/regrowth.hpp"
#include "wayfield/sim/reports.hpp"
#include "wayfield/sim/simulation.hpp"
#include "wayfield/sim/situation.hpp"
#include "wayfield/sim/timeline.hpp"
#include "wayfield/sim/unit.hpp"

using namespace wayfield;

Cost useReleasedNames(Simulation& sim, FieldStore& store, World& world, const Situation& run) {
  const Kinds wants = kindBit(Resource::Wood);
  const SwimClass swim = swimClassOf(16, 10);
  const FieldKey key{.group = wants, .swim = swim};
  const Sketch sketch = sketchOfMatrix(Grid(1, 1), std::array{1.0});
  const SketchKey first = sketchOfImage(1, 1, std::array<uint8_t, 4>{})->keys.at(kMaxSketchKeys - 256);
  world.flatten(sim.report(0).swim);
  Cost total = first.count + Cost(gridOfSketch(sketch, 1, 1)->size()) + costTable(sim.units()[0].swim)[Terrain::Water];
  for (const Guide& guide : {sim.guide(0), sim.look(key), store.read(key, run), store.guide(key, world, {}),
                             store.look(key, run), store.stored(key, world)}) {
    total += guide.cost(0) + world.costs(swim, 1).cost(0);
  }
  return total;
}
