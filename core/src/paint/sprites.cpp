#include "sprites.hpp"

#include <cmath>

namespace wayfield {
namespace {

Pose poseOf(const Unit& unit, Terrain underfoot) {
  if (unit.activity == Activity::NoRoute) return Pose::Lost;
  if (unit.activity == Activity::Working) return Pose::Working;
  if (unit.activity != Activity::Moving) return Pose::Waiting;
  if (unit.jumping) return Pose::Jumping;
  return underfoot == Terrain::Water ? Pose::Swimming : Pose::Walking;
}

/// How much of its step a unit has yet to make. One that goes through a portal is at the exit at once.
float shareToGo(const Unit& unit, float phase) {
  if (unit.activity != Activity::Moving || unit.jumping) return 0;
  const Pace& pace = unit.pace;
  // A tick can hold several cheap steps, and only the last one's heading is known.
  return std::min(1 - (float(pace.progress) - float(pace.gain) * (1 - phase)) / float(pace.length), 2.0F);
}

struct Figure {
  Vec2 centre;
  Vec2 ahead;
  float delay;
  Cell underfoot;
};

Figure figureOf(const Simulation& sim, const Unit& unit, Point at, float phase) {
  if (const std::optional<DiscMotion> disc = sim.disc(UnitId(&unit - sim.units().data())))
    return {disc->centre - disc->lastMove * (1 - phase), disc->trail, disc->delay, unit.cell};

  const Grid& grid = sim.grid();
  const float toGo = shareToGo(unit, phase);
  const Point from = at - offsetOf(unit.heading);
  const Vec2 step = grid.stepVector(from, unit.heading);
  const float inset = float(unit.size - 1) / 2;
  return {grid.centre(at) + Vec2{inset, inset} - step * toGo, step, -1,
          toGo > 0.5F ? grid.find(from).value_or(unit.cell) : unit.cell};
}

}  // namespace

void collectSprites(const Simulation& sim, const Rect& area, float phase, std::vector<Sprite>& sprites, int spacing) {
  sprites.clear();
  const Grid& grid = sim.grid();
  const Lattice squares(grid.width() / spacing + 1, grid.height() / spacing + 1, {});
  std::vector<bool> taken(spacing > 1 ? squares.size() : 0);
  for (const Unit& unit : sim.units()) {
    const Point at = grid.point(unit.cell);
    if (!unit.onMap() || !area.grown(1 + unit.size).contains(at)) continue;
    if (spacing > 1 && unit.size == 1) {
      const Cell square = squares.cell({at.x / spacing, at.y / spacing});
      if (taken[square]) continue;
      taken[square] = true;
    }
    const auto [centre, ahead, delay, underfoot] = figureOf(sim, unit, at, phase);
    sprites.push_back({centre.x, centre.y, ahead.x, ahead.y, delay, float(poseOf(unit, grid[underfoot])),
                       float(unit.squad), float(unit.load()), float(&unit - sim.units().data()), float(unit.size)});
  }
}

void readPositions(const Simulation& sim, std::span<float> positions) {
  float* next = positions.data();
  for (const Unit& unit : sim.units()) {
    const Vec2 centre = unit.onMap() ? figureOf(sim, unit, sim.grid().point(unit.cell), 1).centre : Vec2{NAN, NAN};
    *next++ = centre.x;
    *next++ = centre.y;
  }
}

}  // namespace wayfield
