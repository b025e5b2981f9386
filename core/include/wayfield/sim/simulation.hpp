// A run: squads marching on their own copy of a map.
// The same grid, plan and timed edits give the same checksum at every tick, whatever is looked at in between.
#pragma once

#include "wayfield/grid/nearest.hpp"
#include "wayfield/sim/field_store.hpp"

namespace wayfield {

struct SquadReport {
  SwimClass swim = kNonSwimmer;
  uint32_t arrivals = 0;
  uint32_t moving = 0;
  uint32_t waiting = 0;
  uint32_t noRoute = 0;
  uint32_t away = 0;              ///< Units with no room to start.
  uint32_t goalsLeftOut = 0;      ///< Goals of its group on cells that it cannot enter.
  std::optional<Tick> clearedAt;  ///< When the last unit of a squad that runs once arrived.
};

class Simulation {
 public:
  Simulation(Grid grid, Plan plan);

  void step();

  /// Edits take effect at once. `grid` has the size of the first one.
  void setGrid(const Grid& grid);
  void setPlan(Plan plan);

  Tick tick() const { return tick_; }
  const Grid& grid() const { return crowd_.world().grid(); }
  const Plan& plan() const { return plan_; }
  std::span<const Unit> units() const { return crowd_.units(); }
  uint32_t arrivals() const;
  uint32_t trades() const { return crowd_.trades(); }
  size_t fieldCount() const { return fields_.size(); }
  uint64_t checksum() const;

  SquadReport report(size_t squad) const;
  /// The field that a squad follows, valid until the next edit.
  Guide guide(size_t squad);
  /// A lone unit's way from the squad's marker; empty if there is none.
  std::vector<Point> route(size_t squad);

 private:
  struct SquadState {
    UnitId firstUnit = 0;
    uint32_t arrivals = 0;
    Tick lastArrival = 0;
    std::optional<Surroundings> camp;
  };

  std::span<const Unit> unitsOf(size_t squad) const;
  std::optional<Cell> campCell(size_t squad, size_t index);
  void act(UnitId id);
  void afterEdit();
  void spawn();

  Crowd crowd_;
  Plan plan_;
  std::vector<SquadState> squads_;
  FieldStore fields_;
  Tick tick_ = 0;
};

}  // namespace wayfield
