#include "wayfield/sim/regrowth.hpp"

#include "wayfield/sim/field_store.hpp"

namespace wayfield {
namespace {

/// Whether the open cells around one form several runs. If they do not, every way through it can go round it.
bool mayBeAPassage(const CostMap& map, Cell cell) {
  if (!map.passable(cell)) return false;
  const Point at = map.point(cell);
  uint8_t open = 0;
  for (size_t i = 0; i < kOffsets.size(); ++i) {
    const std::optional<Cell> beside = map.find(at + kOffsets[i]);
    if (beside && map.passable(*beside)) open |= uint8_t(1U << i);
  }
  return std::popcount(uint8_t(open & ~std::rotl(open, 1))) > 1;
}

}  // namespace

void Regrowth::harvest(Cell cell, const Situation& run) {
  if (!runsOut(run.world().resource(cell))) return;
  const int taken = run.world().taken(cell);
  if (taken == 0) sprouts_.push_back({run.now + kTicks, cell});
  setTaken(cell, taken + 1, run);
}

void Regrowth::grow(const Situation& run) {
  while (!sprouts_.empty() && sprouts_.front().due <= run.now) {
    const Cell cell = sprouts_.front().cell;
    sprouts_.pop_front();
    if (run.world().amount(cell) > 0 || mayReturn(cell, run)) setTaken(cell, run.world().taken(cell) - 1, run);
    if (run.world().taken(cell) > 0) sprouts_.push_back({run.now + kTicks, cell});
  }
}

/// A cleared cell stays clear if blocking it could shut a unit in, or away from a building or goal.
bool Regrowth::mayReturn(Cell cell, const Situation& run) const {
  World& world = run.world();
  bool needed = !run.crowd.isFree(cell);
  run.grid().forEachBeside(cell, [&](Cell beside) { needed = needed || world.isBuilt(beside); });
  for (const Goal& goal : run.plan.goals) needed = needed || run.grid().cell(goal.at) == cell;
  for (const auto& [swim, team] : travellers_) {
    needed = needed || mayBeAPassage(world.costs(swim), cell) ||
             (world.hasArea(Layer::Forbidden, team) && mayBeAPassage(world.costs(swim, team), cell));
  }
  return !needed;
}

void Regrowth::setTaken(Cell cell, int loads, const Situation& run) {
  history_ = scramble(history_ + (uint64_t{cell} << 8) + uint64_t(loads));
  if (run.world().setTaken(cell, loads)) run.fields.noteCellChanged(cell, run.grid());
}

void Regrowth::replan(const Plan& plan) {
  travellers_.clear();
  for (const Squad& squad : plan.squads) travellers_.emplace(fieldOf(squad).swim, squad.team);
}

void Regrowth::groundEdited(const World& world) {
  std::erase_if(sprouts_, [&](Sprout sprout) { return world.taken(sprout.cell) == 0; });
}

}  // namespace wayfield
