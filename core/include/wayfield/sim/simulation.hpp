// A run: squads marching and teams working on their own copy of a map.
// The same map, plan and timed edits give the same checksum at every tick, whatever is looked at in between.
#pragma once

#include "wayfield/sim/detail/camps.hpp"
#include "wayfield/sim/detail/colony.hpp"
#include "wayfield/sim/detail/disc_units.hpp"
#include "wayfield/sim/detail/field_store.hpp"
#include "wayfield/sim/detail/reports.hpp"

namespace wayfield {

class Simulation {
 public:
  /// How long a whole squad waits off the map before room is made for it.
  static constexpr Tick kStartPatience = 10 * kTicksPerSecond;

  /// Every plan that it is given passes checkPlan().
  Simulation(World world, Plan plan);
  Simulation(Grid grid, Plan plan) : Simulation(World(std::move(grid)), std::move(plan)) {}

  void step();
  /// Does a slice of the work on goal fields that the next step, or a look at `shown`, would do all at once: about as
  /// much as building one on `cells` cells. Returns the share done, which is 1 when they are ready. An edit cancels
  /// the work under way. It changes nothing in the run.
  double prepare(uint32_t cells, std::optional<FieldKey> shown = std::nullopt);
  /// The same for one goal field, which is all that a look at it needs.
  double prepareField(uint32_t cells, FieldKey key) { return fields_.prepare(key, crowd_.world(), plan_.goals, cells); }
  /// The same for the fields that discs follow, which only a step needs.
  double prepareDiscs(uint32_t cells) { return discs_ ? discs_->prepare(crowd_.world(), plan_, cells) : 1; }

  /// Edits take effect at once. `grid` has the size of the first one.
  void setGrid(const Grid& grid);
  void paint(const Stroke& stroke);
  /// Pastes what World::changesTo() found between two drawings. Whatever was harvested elsewhere stays so.
  void redraw(Rules rules, std::span<const Patch> patches, const std::optional<GameRules>& gameRules = std::nullopt);
  void setPlan(Plan plan);

  Tick tick() const { return tick_; }
  const World& world() const { return crowd_.world(); }
  const Grid& grid() const { return world().grid(); }
  const Plan& plan() const { return plan_; }
  std::span<const Unit> units() const { return crowd_.units(); }
  /// kNobody if the cell is free.
  UnitId unitAt(Point at) const { return crowd_.occupant(grid().cell(at)); }
  /// Whether the units are discs, as marchers are under Moves::Free. With teams or classic fields, all of them step.
  bool hasDiscs() const { return discs_.has_value(); }
  /// For a unit on the map; none if it steps.
  std::optional<DiscMotion> disc(UnitId id) const {
    return discs_ ? std::optional(discs_->motion(crowd_, id)) : std::nullopt;
  }
  /// Null if units step.
  const Jams* jams() const { return discs_ ? &discs_->jams() : nullptr; }
  uint32_t arrivals() const;
  uint32_t deliveries() const;
  uint32_t deliveries(int team) const { return colony_.deliveries(team); }
  /// Loads that warriors have made workers drop.
  uint32_t catches() const { return colony_.catches(); }
  /// Whether the building with this id gets nothing, since no idle worker can reach both it and what it wants.
  bool isCutOff(int building) const { return colony_.isCutOff(building); }
  uint32_t trades() const { return crowd_.trades(); }
  uint64_t checksum() const;

  SquadReport report(size_t squad) const;
  /// The field that a squad of marchers follows, jams aside. It is valid until the next edit or step.
  FieldView squadField(size_t squad);
  /// A lone unit's way from the squad's marker; empty if there is none.
  std::vector<Point> route(size_t squad);
  /// The same way as lineFrom() gives it.
  std::vector<Vec2> line(size_t squad);

  UnitReport reportUnit(UnitId id) const;
  /// The way that it would go if nobody were in it; empty if there is none.
  std::vector<Point> unitRoute(UnitId id);

  size_t fieldCount() const { return fields_.size(); }
  /// The fields that units have read and that are still held, in the order of their keys.
  std::vector<FieldReport> liveFields() const { return fields_.report(world(), tick_); }
  FieldTotals fieldTotals() const { return fields_.totals(); }
  /// Any field, live or not, as the next unit to read it would have it. Valid until the next look, edit or step.
  FieldView look(FieldKey key) { return fields_.peek(key, context()); }

  void watchCongestion(bool on);
  const Congestion& congestion() const { return crowd_.congestion(); }

 private:
  friend class Timeline;

  struct SquadState {
    UnitId firstUnit = 0;
    uint32_t arrivals = 0;
    uint32_t deliveries = 0;
    Tick lastArrival = 0;
    uint32_t tradesByLastArrival = 0;
    std::optional<Tick> keptOffSince;  ///< While some of its units wait to start, and none is on the map.
    FieldView way;                     ///< Marchers share one read, which holds for its tick and its ground alone.
    std::pair<Tick, World::Revision> wayRead;
  };

  SimContext context() { return {crowd_, fields_, plan_, tick_}; }
  std::span<const Unit> unitsOf(size_t squad) const;
  void stepUnits();
  void act(UnitId id);
  void march(UnitId id);
  void arrive(UnitId id);
  void spawn();
  bool isOverdue(size_t squad) const;
  bool isOnMap(size_t squad) const;
  /// Returns the first unit that found no room, if any did.
  std::optional<UnitId> startSquad(size_t squad);
  void afterEdit(World::Revision groundBefore);
  void settle(bool groundChanged);
  void chooseMovement();

  /// Frees all that can be worked out again. Nothing but copying and unpack() may follow.
  void pack() { crowd_.pack(); }
  void unpack() { crowd_.unpack(); }
  uint64_t packedBytes() const;

  Crowd crowd_;
  Plan plan_;
  Teams teams_ = 0;
  std::vector<SquadState> squads_;
  Transient<Camps> camps_;
  FieldStore fields_;
  Colony colony_;
  std::optional<DiscUnits> discs_;
  Tick tick_ = 0;
  std::vector<FieldKey> keysToPrepare_;  ///< Scratch.
};

}  // namespace wayfield
