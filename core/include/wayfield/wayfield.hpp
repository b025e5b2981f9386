// The whole library. Each folder uses only those listed before it, and any header can be included alone.
// Headers under detail/ are here because these need them. Their paths may change.
#pragma once

// clang-format off
// base: errors as values.
#include "wayfield/base/result.hpp"
// grid: a World is a map that can be edited. Its CostMap, for one mover, is all that an algorithm reads.
#include "wayfield/grid/cost_map.hpp"
#include "wayfield/grid/extra_costs.hpp"
#include "wayfield/grid/game_rules.hpp"
#include "wayfield/grid/geometry.hpp"
#include "wayfield/grid/grid.hpp"
#include "wayfield/grid/lattice.hpp"
#include "wayfield/grid/legend.hpp"
#include "wayfield/grid/terrain.hpp"
#include "wayfield/grid/topology.hpp"
#include "wayfield/grid/world.hpp"
// field: a FieldBuilder builds and repairs a Field, a LiveField follows edits, and a FieldView reads routes.
#include "wayfield/field/bulk_reads.hpp"
#include "wayfield/field/field.hpp"
#include "wayfield/field/field_builder.hpp"
#include "wayfield/field/field_view.hpp"
#include "wayfield/field/live_field.hpp"
#include "wayfield/field/wave.hpp"
// search: Pathfinder for speed, GridSearch to watch, GraphSearch on a graph, AStar on any state.
#include "wayfield/search/astar.hpp"
#include "wayfield/search/batch_search.hpp"
#include "wayfield/search/edge_list.hpp"
#include "wayfield/search/graph_search.hpp"
#include "wayfield/search/grid_search.hpp"
#include "wayfield/search/heuristic_check.hpp"
#include "wayfield/search/node_table.hpp"
#include "wayfield/search/open_buckets.hpp"
#include "wayfield/search/open_heap.hpp"
#include "wayfield/search/pathfinder.hpp"
#include "wayfield/search/puzzle.hpp"
#include "wayfield/search/range.hpp"
#include "wayfield/search/reachability.hpp"
#include "wayfield/search/romania.hpp"
#include "wayfield/search/scenario_runner.hpp"
#include "wayfield/search/search.hpp"
#include "wayfield/search/settings.hpp"
#include "wayfield/search/smooth.hpp"
#include "wayfield/search/trace.hpp"
#include "wayfield/search/trace_view.hpp"
// scene: a Plan is the goals, squads, buildings and flags that stand on a map.
#include "wayfield/scene/plan.hpp"
// sim: a Simulation runs a plan, and a Timeline can rewind one. A DiscCrowd moves a game's own agents.
#include "wayfield/sim/detail/disc_crowd.hpp"
#include "wayfield/sim/simulation.hpp"
#include "wayfield/sim/timeline.hpp"
// io: readMapFile(), readScenario(), and the writers.
#include "wayfield/io/map_file.hpp"
#include "wayfield/io/packed_map.hpp"
#include "wayfield/io/posthoc.hpp"
#include "wayfield/io/scenario_file.hpp"
// clang-format on
