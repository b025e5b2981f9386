#include "wayfield/sim/detail/disc_units.hpp"

#include "checksum.hpp"
#include "disc_ground.hpp"

namespace wayfield {
namespace {

constexpr float kTickSeconds = 1.0F / kTicksPerSecond;
/// The share of a trail that is left after a tick.
constexpr float kTrailKept = 1 - 2 * kTickSeconds;
constexpr Vec2 kNowhere{NAN, NAN};

Vec2 middleOfSquare(Point corner, int size) {
  return {float(corner.x) + float(size) / 2, float(corner.y) + float(size) / 2};
}

/// In cells a second on plain land. A swim class only rounds what water costs, so a swimmer's speed makes up for that.
float plainSpeed(const Unit& unit, World& world) {
  constexpr float kPerGain = kTicksPerSecond / 256.0F;
  const bool swims = unit.mover != kNonSwimmer && isSwimClass(unit.mover) && world.grid()[unit.cell] == Terrain::Water;
  if (!swims) return float(unit.speeds.walk) * kPerGain;
  return float(unit.speeds.swim) * kPerGain * float(world.costs(unit.mover).cost(unit.cell)) / kPlainCost;
}

}  // namespace

void DiscUnits::replan(const Plan& before, const Plan& after, std::span<const UnitId> formerIds) {
  for (std::vector<Vec2>* values : {&centres_, &velocities_, &trails_}) {
    std::vector<Vec2> renumbered(formerIds.size());
    for (size_t id = 0; id < formerIds.size(); ++id) {
      if (formerIds[id] < values->size()) renumbered[id] = (*values)[formerIds[id]];
    }
    *values = std::move(renumbered);
  }
  for (size_t id = 0; id < formerIds.size(); ++id) {
    if (formerIds[id] == id) continue;
    discs_.forget(id);
    velocities_[id] = {};  // A new agent's would count as a knock.
  }
  discs_.allowSqueezing(after.traffic.trades);
  fields_.replan(before, after);
  fieldOfSquad_.clear();
  for (const Squad& squad : after.squads) fieldOfSquad_.push_back(fields_.indexOf(squad));
}

std::span<const UnitId> DiscUnits::step(Crowd& crowd, const Plan& plan) {
  arrived_.clear();
  if (plan.squads.empty()) return {};
  readUnits(crowd);
  const std::span views = fields_.views(crowd.world(), plan);
  const uint32_t tradesBefore = discs_.trades();
  discs_.step(*views.front().map, views, {centres_, velocities_, follows_, radii_, speeds_}, kTickSeconds);
  crowd.countTrades(discs_.trades() - tradesBefore);
  for (size_t id = 0; id < centres_.size(); ++id) {
    const Unit& unit = crowd.units()[id];
    if (unit.onMap()) writeUnit(crowd, UnitId(id), *views[follows_[id]].map, plan.squads[unit.squad].flees);
  }
  fields_.takeIn(discs_.jams(), crowd.world(), plan);
  return arrived_;
}

void DiscUnits::readUnits(Crowd& crowd) {
  follows_.resize(centres_.size());
  radii_.resize(centres_.size());
  speeds_.resize(centres_.size());
  for (size_t id = 0; id < centres_.size(); ++id) {
    const Unit& unit = crowd.units()[id];
    if (!unit.onMap()) {
      centres_[id] = kNowhere;
      continue;
    }
    if (unit.activity == Activity::Idle) {
      centres_[id] = motion(crowd, UnitId(id)).centre;
      velocities_[id] = trails_[id] = {};
      discs_.forget(id);
    }
    follows_[id] = fieldOfSquad_[unit.squad];
    radii_[id] = DiscCrowd::kRadiusPerSize * float(unit.size);
    speeds_[id] = plainSpeed(unit, crowd.world());
  }
}

void DiscUnits::writeUnit(Crowd& crowd, UnitId id, const CostMap& map, bool flees) {
  Unit& unit = crowd.units()[id];
  // A large disc can stand where its square could not, such as at a corner.
  const float inset = float(unit.size - 1) / 2;
  const std::optional<Cell> position = map.find(map.cellAt(centres_[id] - Vec2{inset, inset}));
  if (position && *position != unit.cell && map.passable(*position)) crowd.shift(id, *position);

  const DiscReport report = discs_.report(id);
  unit.jumping = report.jumped;
  trails_[id] = report.jumped ? Vec2{} : trails_[id] * kTrailKept + velocities_[id] * kTickSeconds;
  const bool hasNoStep = report.state == DiscState::Arrived || report.state == DiscState::NoRoute;
  if (flees && hasNoStep) return crowd.hold(id, Activity::Standing, Wait::Post);
  if (report.state == DiscState::Arrived) arrived_.push_back(id);
  if (report.state == DiscState::NoRoute) return crowd.hold(id, Activity::NoRoute, Wait::Route);
  unit.activity = report.delay > kWaitingDelay ? Activity::Waiting : Activity::Moving;
  if (unit.activity == Activity::Waiting) crowd.congestion().noteWait(unit.cell);
}

bool DiscUnits::leavesRoom(const Crowd& crowd, Cell position, int size) const {
  const Grid& grid = crowd.world().grid();
  const Point corner = grid.point(position);
  const Vec2 centre = middleOfSquare(corner, size);
  bool room = true;
  // No disc reaches as much as a cell beyond its unit's square.
  grid.forEachCell(Rect{corner.x, corner.y, size, size}.grown(1), [&](Cell cell) {
    crowd.forEachOccupant(cell, [&](UnitId other) {
      const float touching = DiscCrowd::kRadiusPerSize * float(size + crowd.units()[other].size);
      room = room && !discs::areWithin(touching, motion(crowd, other).centre, centre, grid);
    });
  });
  return room;
}

DiscMotion DiscUnits::motion(const Crowd& crowd, UnitId id) const {
  const Unit& unit = crowd.units()[id];
  if (unit.activity == Activity::Idle) return {middleOfSquare(crowd.world().grid().point(unit.cell), unit.size)};
  return {centres_[id], unit.jumping ? Vec2{} : velocities_[id] * kTickSeconds, trails_[id], discs_.report(id).delay};
}

uint64_t DiscUnits::checksum(const Crowd& crowd) const {
  Checksum sum;
  for (size_t id = 0; id < centres_.size(); ++id) {
    if (!crowd.units()[id].onMap()) continue;
    const Vec2 centre = motion(crowd, UnitId(id)).centre;
    sum.add(std::bit_cast<uint32_t>(centre.x), std::bit_cast<uint32_t>(centre.y));
  }
  return sum.value();
}

uint64_t DiscUnits::packedBytes() const {
  return discs_.bytes() + fields_.packedBytes() + 3 * std::span(centres_).size_bytes();
}

}  // namespace wayfield
