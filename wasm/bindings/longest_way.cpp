#include "marshal.hpp"

using namespace emscripten;
using namespace wayfield;

EMSCRIPTEN_BINDINGS(longest_way) {
  using MaybeScore = std::optional<double>;

  class_<LongestWay>("LongestWay")
      .constructor(+[](const World& level, const Plan& plan) { return std::make_unique<LongestWay>(level, plan); })
      .function(
          "setWalls(walls)", +[](LongestWay& game, const std::vector<Point>& walls) { game.setWalls(walls); })
      .function(
          "changesFrom(world)",
          +[](const LongestWay& game, const World& world) { return world.changesTo(game.world()); })
      .function("isFree(point)", &LongestWay::isFree)
      .function(
          "score", +[](LongestWay& game) { return MaybeScore(game.score()); })
      .function(
          "scoreWith(wall)", +[](LongestWay& game, Point wall) { return MaybeScore(game.scoreWith(wall)); });
}
