// Units on a map: how they step, give way and trade places. Where they want to go is not its concern.
#pragma once

#include <functional>

#include "wayfield/base/detail/random.hpp"
#include "wayfield/field/field_view.hpp"
#include "wayfield/grid/world.hpp"
#include "wayfield/sim/detail/congestion.hpp"
#include "wayfield/sim/detail/occupancy.hpp"
#include "wayfield/sim/detail/queues.hpp"

namespace wayfield {

class Crowd {
 public:
  /// How long a unit is held up before it looks for a trade.
  static constexpr uint8_t kPatience = 6;
  /// How long a unit must have got no nearer, while others finish trip after trip, to be given right of way.
  static constexpr Tick kStarvedTicks = 60 * kTicksPerSecond;

  Crowd(Grid grid, uint64_t seed) : Crowd(World(std::move(grid)), seed) {}
  Crowd(World world, uint64_t seed);

  World& world() { return world_; }
  const World& world() const { return world_; }
  Random& random() { return random_; }
  std::span<Unit> units() { return units_; }
  std::span<const Unit> units() const { return units_; }
  /// The lowest id, while units are passing each other there.
  UnitId occupant(Cell cell) const { return occupants_[cell]; }
  /// Calls `visit(UnitId)` for all of them.
  template <class Visit>
  void forEachOccupant(Cell cell, Visit visit) const {
    occupants_.forEachAt(cell, visit);
  }
  bool isFree(Cell cell) const { return occupants_[cell] == kNobody; }
  /// Whether a unit of that size could be placed there: its square is free, and kept for nobody else.
  bool isOpen(Cell position, int size = 1) const;
  bool anyAway() const { return away_ > 0; }
  uint32_t trades() const { return trades_; }
  void countTrades(uint32_t count) { trades_ += count; }
  Congestion& congestion() { return congestion_; }
  const Congestion& congestion() const { return congestion_; }

  void setRules(TrafficRules rules) { rules_ = rules; }
  /// Sets the world's rules. A square that lay across a seam may then be off the map: call rescueStranded().
  void setMoveRules(Rules rules);
  void setUnits(std::vector<Unit> units);
  /// By squad: a number that is the same for squads of marchers that follow the same field. It only saves time, and
  /// goes with each call of setUnits() that changes the squads.
  void shareFields(std::vector<uint16_t> numbers) { fieldNumbers_ = std::move(numbers); }

  /// Puts a unit that is off the map on a free position.
  void place(UnitId id, Cell cell);
  /// The same on a position that others hold, which counts as a trade.
  void placeAmongOthers(UnitId id, Cell cell);
  /// Moves a unit to another position at once, whoever else holds it.
  void shift(UnitId id, Cell cell);
  /// `state` is Away or Done.
  void withdraw(UnitId id, Activity state);
  /// Moves each unit that cannot stand where it is, or whose size has changed, to the nearest free position where it
  /// can; failing that, Away.
  void rescueStranded();

  /// Starts the best step of a unit that is between steps, or else a sidestep, or else has it wait.
  void steer(UnitId id, const FieldView& view);
  /// As steer(), for a field that has no goal to end at. The unit stands once it can get no lower.
  void flee(UnitId id, const FieldView& view, std::span<const Squad> squads);
  /// Starts a legal step. Unless it is part of a trade, it leads onto free cells.
  void beginStep(UnitId id, Step step);
  /// Starts a step to a free neighbour of equal cost, if there is one.
  bool sidestep(UnitId id, const FieldView& view);
  /// Keeps a unit where it is. `state` is NoRoute, Working or Standing.
  void hold(UnitId id, Activity state, Wait why, uint8_t ticks = 0);
  /// Ends a tick: the units that steer() found out of patience trade places where that gets all of them nearer.
  /// One whose view has no field gives way. Where places cannot be swapped, as between different sizes or on one-way
  /// cells, a unit passes through the others.
  void settleStandoffs(const std::function<FieldView(UnitId)>& fieldOfUnit);

  uint64_t checksum() const;

  /// Frees all that can be worked out again. Nothing but unpack() may follow.
  void pack();
  void unpack();

 private:
  /// Cells examined for all the units that one edit strands. It bounds the time of walling up a full map.
  static constexpr int64_t kRescueEffort = 64'000'000;

  using FieldOfUnit = std::function<FieldView(UnitId)>;

  /// Calls `visit(Cell)` for the square of a position.
  template <class Visit>
  void forEachCovered(Cell position, int size, Visit visit) const {
    if (size == 1) return visit(position);
    const Point corner = world_.grid().point(position);
    world_.grid().forEachCell({corner.x, corner.y, size, size}, visit);
  }

  /// Whether `test(Cell)` holds for every cell that a unit would newly cover at `to`.
  template <class Test>
  bool allEntered(const Unit& unit, Cell to, Test test) const {
    if (unit.size == 1) return test(to);
    bool all = true;
    forEachCovered(to, unit.size, [&](Cell cell) { all = all && (covers(unit.cell, unit.size, cell) || test(cell)); });
    return all;
  }

  bool covers(Cell position, int size, Cell cell) const;
  void occupy(UnitId id);
  void vacate(UnitId id);
  void occupyAll();
  void relocate(UnitId id, int64_t& effort);
  bool canEnter(const Unit& unit, Cell to) const;
  UnitId claimantOf(Cell cell, const Unit& unit) const;
  void setClaim(UnitId id, std::optional<Cell> position);
  void checkStarvation(UnitId id);
  bool mayOverlap() const;
  bool followSameField(const Unit& a, const Unit& b) const;
  void joinQueue(UnitId id, const FieldView& view);

  // In crowd_trades.cpp.
  bool facesOncoming(UnitId id, const FieldView& view) const;
  bool yieldsTo(UnitId other, UnitId id, const FieldOfUnit& fieldOfUnit) const;
  bool tradeWithNeighbour(UnitId id, const FieldOfUnit& fieldOfUnit);
  void makeRoomFor(UnitId id, Step step);
  std::optional<Step> wantedStep(UnitId id, const FieldOfUnit& fieldOfUnit) const;
  UnitId blockerOf(const Unit& unit, Cell to) const;
  void rotateRing(UnitId first, const FieldOfUnit& fieldOfUnit);

  World world_;
  Random random_;
  TrafficRules rules_;
  std::vector<Unit> units_;
  Occupancy occupants_;
  std::vector<uint16_t> fieldNumbers_;
  uint32_t away_ = 0;
  uint32_t trades_ = 0;
  Congestion congestion_;
  Transient<Queues> queues_;

  // For telling starvation from a long queue.
  Tick clock_ = 0;
  uint32_t trips_ = 0;  ///< A trip is counted when a unit is placed, or begins work.
  uint32_t waitingNow_ = 0;
  uint32_t waitingLastTick_ = 0;
  std::set<std::pair<Cell, UnitId>> claims_;  ///< The cells of each unit's claim.

  // Scratch for one tick's standoffs.
  std::vector<UnitId> impatient_;
  std::vector<UnitId> chainOf_;  ///< By unit: the first unit of the chain of waiting on which it was met.
  std::vector<std::pair<UnitId, Step>> chain_;
};

}  // namespace wayfield
