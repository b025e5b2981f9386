#include "marshal.hpp"
#include "wayfield/sim/detail/disc_crowd.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

/// A crowd, with the engine's copies of a game's arrays. JavaScript fills them before a step, and reads them after it.
struct GameCrowd {
  static constexpr uint8_t kStandsStill = 255;

  World* world = nullptr;
  DiscCrowd discs;
  std::vector<Vec2> positions;
  std::vector<Vec2> velocities;
  std::vector<uint8_t> follows;
  std::vector<uint16_t> wideFollows;
  std::vector<float> radii;
  std::vector<float> speeds;
  std::array<FieldView, kStandsStill> fields;
};

/// Resizes one of the arrays, which keeps its values. The view of it lasts until that is done again or memory grows.
template <class Number, auto kArray>
Borrowed<Number> lendArray(GameCrowd& crowd, size_t numbers) {
  auto& array = crowd.*kArray;
  array.resize(numbers * sizeof(Number) / sizeof(*array.data()));
  return {{reinterpret_cast<const Number*>(array.data()), numbers}};
}

Fault stepCrowd(GameCrowd& crowd, size_t fieldCount, float seconds) {
  crowd.wideFollows.resize(crowd.follows.size());
  std::ranges::transform(crowd.follows, crowd.wideFollows.begin(), [](uint8_t field) {
    return field == GameCrowd::kStandsStill ? Agents::kStandsStill : uint16_t{field};
  });
  const Agents agents{crowd.positions, crowd.velocities, crowd.wideFollows, crowd.radii, crowd.speeds};
  // So that a boat that has not yet been told where to go is not lifted out of the water.
  const CostMap& ground = fieldCount > 0 ? *crowd.fields[0].map : crowd.world->costs(MoverId{});
  const std::span fields = std::span(crowd.fields).first(fieldCount);
  const std::optional<Error> fault = DiscCrowd::fault(fields, agents, seconds);
  if (!fault) crowd.discs.step(ground, fields, agents, seconds);
  return faultOf(fault);
}

Borrowed<float> jamsOf(const GameCrowd& crowd) {
  const std::span costs = scratch<float>(crowd.world->grid().size());
  crowd.discs.jams().write(costs);
  return {costs};
}

}  // namespace

EMSCRIPTEN_BINDINGS(crowd) {
  register_type<Borrowed<uint8_t>>("Uint8Array");

  // It must not be used once its world has been deleted. Every field is set again before each step.
  class_<GameCrowd>("Crowd")
      .constructor(+[](World& world) { return std::make_unique<GameCrowd>(GameCrowd{.world = &world}); })
      .function("positions(floats)", &lendArray<float, &GameCrowd::positions>)
      .function("velocities(floats)", &lendArray<float, &GameCrowd::velocities>)
      .function("follows(count)", &lendArray<uint8_t, &GameCrowd::follows>)
      .function("radii(count)", &lendArray<float, &GameCrowd::radii>)
      .function("speeds(count)", &lendArray<float, &GameCrowd::speeds>)
      .function(
          "setField(index, field)",
          +[](GameCrowd& crowd, size_t index, LiveField& field) { crowd.fields.at(index) = field.view(); })
      .function("step(fieldCount, seconds)", &stepCrowd)
      .function("jams", &jamsOf);
}
