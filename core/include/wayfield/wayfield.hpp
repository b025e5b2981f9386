// The whole library. Each folder uses only those listed before it, and any header can be included alone.
#pragma once

// clang-format off
// base: errors as values, and the seeded generator.
#include "wayfield/base/random.hpp"
#include "wayfield/base/result.hpp"
// grid: a World is a map that can be edited. Its CostMap, for one mover, is all that an algorithm reads.
#include "wayfield/grid/legend.hpp"
#include "wayfield/grid/map_data.hpp"
#include "wayfield/grid/pieces.hpp"
#include "wayfield/grid/shapes.hpp"
#include "wayfield/grid/world.hpp"
// field: a FieldBuilder builds and repairs a Field, a LiveField follows edits, and a FieldView reads routes.
#include "wayfield/field/bulk_reads.hpp"
#include "wayfield/field/field_builder.hpp"
#include "wayfield/field/field_view.hpp"
#include "wayfield/field/live_field.hpp"
#include "wayfield/field/suggest_trip.hpp"
// search: Pathfinder for speed, GridSearch to watch, GraphSearch on a graph, AStar on any state.
#include "wayfield/search/algorithms.hpp"
#include "wayfield/search/astar.hpp"
#include "wayfield/search/batch_search.hpp"
#include "wayfield/search/edge_list.hpp"
#include "wayfield/search/heuristic_check.hpp"
#include "wayfield/search/landmarks.hpp"
#include "wayfield/search/open_buckets.hpp"
#include "wayfield/search/own_heuristic.hpp"
#include "wayfield/search/pathfinder.hpp"
#include "wayfield/search/puzzle.hpp"
#include "wayfield/search/range.hpp"
#include "wayfield/search/reachability.hpp"
#include "wayfield/search/regions.hpp"
#include "wayfield/search/romania.hpp"
#include "wayfield/search/scenario_runner.hpp"
#include "wayfield/search/smooth.hpp"
#include "wayfield/search/trace_view.hpp"
// scene: a Plan is the goals, squads, buildings and flags that stand on a map.
#include "wayfield/scene/plan.hpp"
// sim: a Simulation runs a plan, and a Timeline can rewind one. LongestWay scores a game on one.
#include "wayfield/sim/longest_way.hpp"
#include "wayfield/sim/timeline.hpp"
// generate: maps from a seed.
#include "wayfield/generate/generate.hpp"
// io: readMapFile(), readScenario(), and the writers.
#include "wayfield/io/field_csv.hpp"
#include "wayfield/io/formats.hpp"
#include "wayfield/io/glob2.hpp"
#include "wayfield/io/layer_text.hpp"
#include "wayfield/io/packed_map.hpp"
#include "wayfield/io/posthoc.hpp"
#include "wayfield/io/scenario_file.hpp"
#include "wayfield/io/terrain_text.hpp"
// paint: all of it as pixels.
#include "wayfield/paint/painter.hpp"
#include "wayfield/paint/palette.hpp"
// clang-format on
