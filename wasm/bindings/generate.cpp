
#include "marshal.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

struct GeneratedMap {
  MapData map;
  Point start;
  Plan plan;
};

GeneratedMap generateMap(const Recipe& recipe) {
  Generated made = generate(recipe);
  return {MapData::of(made.world), made.start, std::move(made.plan)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(generate) {
  registerEnums<Generator>();
  value_object<Recipe>("Recipe")
      .field("generator", &Recipe::generator)
      .field("width", &Recipe::width)
      .field("height", &Recipe::height)
      .field("seed", &Recipe::seed)
      .field("size", &Recipe::size)
      .field("share", &Recipe::share)
      .field("count", &Recipe::count);
  value_object<GeneratedMap>("GeneratedMap")
      .field("map", &GeneratedMap::map)
      .field("start", &GeneratedMap::start)
      .field("plan", &GeneratedMap::plan);

  function("generate(recipe)", &generateMap);
}
