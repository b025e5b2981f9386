#include "wayfield/paint/sprites.hpp"

namespace wayfield {
namespace {

Pose poseOf(const Unit& unit, Terrain underfoot) {
  if (unit.activity == Activity::NoRoute) return Pose::Lost;
  if (unit.activity == Activity::Working) return Pose::Working;
  if (unit.activity != Activity::Moving) return Pose::Waiting;
  return underfoot == Terrain::Water ? Pose::Swimming : Pose::Walking;
}

}  // namespace

void collectSprites(const Simulation& sim, const Rect& area, float phase, std::vector<Sprite>& sprites) {
  sprites.clear();
  const Grid& grid = sim.grid();
  for (const Unit& unit : sim.units()) {
    const Point at = grid.point(unit.cell);
    if (!unit.onMap() || !area.grown(2).contains(at)) continue;
    const Pace& pace = unit.pace;
    const bool moving = unit.activity == Activity::Moving;
    const float toGo = moving ? 1 - (float(pace.progress) - float(pace.gain) * (1 - phase)) / float(pace.length) : 0;
    const Point heading = offsetOf(unit.heading);
    const Cell underfoot = toGo > 0.5F ? grid.find(at - heading).value_or(unit.cell) : unit.cell;
    sprites.push_back({float(at.x) + 0.5F - float(heading.x) * toGo, float(at.y) + 0.5F - float(heading.y) * toGo,
                       float(unit.heading), float(poseOf(unit, grid[underfoot])), float(unit.squad), float(unit.load()),
                       float(&unit - sim.units().data())});
  }
}

}  // namespace wayfield
