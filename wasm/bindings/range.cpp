#include "marshal.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

Range rangeAmong(World& world, MoverId mover, Point from, double budget, size_t blocked, size_t passOnly,
                 size_t stopAt) {
  return rangeFrom(
      world.costs(mover), from, budget,
      {listedPoints(0, blocked), listedPoints(blocked, passOnly), listedPoints(blocked + passOnly, stopAt)});
}

Borrowed<Cell> cellsSeen(const World& world, int x, int y, double radius) {
  const std::vector<Cell> seen = fieldOfView(world, {x, y}, radius);
  const std::span lent = scratch<Cell>(seen.size());
  std::ranges::copy(seen, lent.begin());
  return {lent};
}

}  // namespace

EMSCRIPTEN_BINDINGS(range) {
  value_object<Range>("Range")
      .field("cells", &Range::cells)
      .field("costs", &Range::costs)
      .field("distances", &Range::distances)
      .field("reached", &Range::reached)
      .field("parents", &Range::parents);

  // The last three count points in intScratch().
  function("range(world, mover, from, budget, blocked, passOnly, stopAt)", &rangeAmong);
  function("fieldOfView(world, x, y, radius)", &cellsSeen);
  function(
      "lineOfSight(world, x, y, toX, toY)", +[](const World& world, int x, int y, int toX, int toY) {
        return lineOfSight(world, {x, y}, {toX, toY});
      });
}
