// A crowd of discs with its arrays and fields, which checks after each step that nobody overlaps or is in a wall.
#pragma once

#include <deque>

#include "support/grids.hpp"
#include "wayfield/field/live_field.hpp"
#include "wayfield/sim/detail/disc_crowd.hpp"

namespace wayfield::test {

inline constexpr float kCellsPerMetre = 2;
inline constexpr float kWalkingSpeed = 1.34F * kCellsPerMetre;
inline constexpr float kTick = 0.04F;

inline float lengthOf(Vec2 v) {
  return std::sqrt(dot(v, v));
}

struct Walkers {
  World world;
  std::deque<LiveField> fields;
  std::vector<Vec2> positions;
  std::vector<Vec2> velocities;
  std::vector<uint16_t> follows;
  std::vector<float> radii;
  std::vector<float> speeds;
  DiscCrowd crowd;
  Random random{1};

  bool checks = true;
  bool arrivalsLeave = true;
  float time = 0;
  std::vector<float> arrivals;  ///< Their times.
  /// As a share of touching. A pair is left out from a squeeze, a jump or a start too near, until it has parted.
  float closest = 1;
  float deepestInWall = 0;  ///< In cells.

  explicit Walkers(World drawn) : world(std::move(drawn)) {}
  Walkers(int width, int height, bool wrap = false) : world(Grid(width, height, {Moves::Free, wrap})) {}

  void fill(const Rect& area, Terrain terrain = Terrain::Wall) { world.cover(std::array{area}, {.terrain = terrain}); }

  uint16_t addField(const std::vector<Rect>& goalAreas, MoverId mover = kNonSwimmer) {
    std::vector<FieldGoal> goals;
    for (const Rect& area : goalAreas) forEachPoint(area, [&](Point at) { goals.push_back({at}); });
    fields.emplace_back(world, mover, goals);
    return uint16_t(fields.size() - 1);
  }

  void add(Vec2 at, uint16_t field, float radius = 0.4F, float speed = kWalkingSpeed) {
    positions.push_back(at);
    velocities.emplace_back();
    follows.push_back(field);
    radii.push_back(radius);
    speeds.push_back(speed);
  }

  /// Puts people in that many random cells of an area, a little off their middles.
  void scatter(const Rect& area, size_t count, uint16_t field) {
    std::vector<Point> cells;
    forEachPoint(area, [&](Point at) { cells.push_back(at); });
    for (size_t i = 0; i < count; ++i) {
      std::swap(cells[i], cells[i + random.below(uint32_t(cells.size() - i))]);
      add(middleOf(cells[i]) + Vec2{float(random.between(-9, 9)), float(random.between(-9, 9))} * 0.01F, field);
    }
  }

  bool isThere(size_t slot) const { return !std::isnan(positions[slot].x); }
  void remove(size_t slot) { positions[slot] = {NAN, NAN}; }
  Agents agents() { return {positions, velocities, follows, radii, speeds}; }

  void step(float seconds = kTick) {
    std::vector<FieldView> views;
    for (LiveField& field : fields) views.push_back(field.view());
    const std::vector<Vec2> before = positions;
    crowd.step(world.costs(kNonSwimmer), views, agents(), seconds);
    time += seconds;
    for (size_t slot = 0; slot < positions.size(); ++slot) {
      if (!isThere(slot)) continue;
      if (checks) checkWalls(slot, views);
      if (checks) checkDistances(slot, before);
      if (!arrivalsLeave || crowd.report(slot).state != DiscState::Arrived) continue;
      arrivals.push_back(time);
      remove(slot);
    }
  }

  /// Returns the time of the last arrival, or infinity.
  float clear(float mostSeconds = 600) {
    while (arrivals.size() < positions.size() && time < mostSeconds) step();
    return arrivals.size() < positions.size() ? HUGE_VALF : time;
  }

  /// People a second, among the middle three fifths to arrive.
  float flow() const {
    const size_t fifth = arrivals.size() / 5;
    return float(3 * fifth) / (arrivals[4 * fifth] - arrivals[fifth]);
  }

  float distance(Vec2 a, Vec2 b) const {
    const Vec2 direct{std::abs(a.x - b.x), std::abs(a.y - b.y)};
    const Grid& grid = world.grid();
    if (!grid.rules().wrap) return lengthOf(direct);
    return lengthOf(
        {std::min(direct.x, float(grid.width()) - direct.x), std::min(direct.y, float(grid.height()) - direct.y)});
  }

 private:
  void checkWalls(size_t slot, const std::vector<FieldView>& views) {
    const CostMap& map = follows[slot] < views.size() ? *views[follows[slot]].map : world.costs(kNonSwimmer);
    const Vec2 at = positions[slot];
    forEachPoint(cellBounds({int(at.x), int(at.y)}).grown(int(radii[slot]) + 1), [&](Point near) {
      const std::optional<Cell> cell = map.find(near);
      if (cell && map.admitsCell(*cell)) return;
      const Vec2 nearest{std::clamp(at.x, float(near.x), float(near.x + 1)),
                         std::clamp(at.y, float(near.y), float(near.y + 1))};
      deepestInWall = std::max(deepestInWall, radii[slot] - lengthOf(at - nearest));
    });
  }

  void checkDistances(size_t slot, const std::vector<Vec2>& before) {
    const auto isExempt = [&](size_t each) { return crowd.report(each).squeezing || crowd.report(each).jumped; };
    for (size_t other = 0; other < slot; ++other) {
      const float touching = radii[slot] + radii[other];
      if (!world.grid().rules().wrap && !(std::abs(positions[slot].x - positions[other].x) < touching)) continue;
      const float apart = distance(positions[slot], positions[other]) / touching;
      if (!(apart < closest) || isExempt(slot) || isExempt(other)) continue;
      if (distance(before[slot], before[other]) >= 0.765F * touching) closest = apart;
    }
  }
};

}  // namespace wayfield::test
