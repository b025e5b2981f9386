// Units on a map, one to a cell: how they step, give way and trade places. Where they want to go is not its concern.
#pragma once

#include <functional>

#include "wayfield/base/random.hpp"
#include "wayfield/field/field_view.hpp"
#include "wayfield/grid/world.hpp"
#include "wayfield/sim/congestion.hpp"
#include "wayfield/sim/queues.hpp"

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
  UnitId occupant(Cell cell) const { return occupants_[cell]; }
  bool isFree(Cell cell) const { return occupants_[cell] == kNobody; }
  /// Free, and not claimed by a starved unit beside it.
  bool isOpen(Cell cell) const { return isFree(cell) && (everClaimed_.empty() || !isClaimed(cell)); }
  uint32_t trades() const { return trades_; }
  Congestion& congestion() { return congestion_; }
  const Congestion& congestion() const { return congestion_; }

  void setRules(TrafficRules rules) { rules_ = rules; }
  /// No two of them that are on the map share a cell.
  void setUnits(std::vector<Unit> units);
  /// By squad: a number that is the same for squads of marchers that follow the same field. It only saves time, and
  /// goes with each call of setUnits() that changes the squads.
  void shareFields(std::vector<uint16_t> numbers) { fieldNumbers_ = std::move(numbers); }

  /// Puts a unit that is off the map on a free cell.
  void place(UnitId id, Cell cell);
  /// `state` is Away or Done.
  void withdraw(UnitId id, Activity state);
  /// Moves each unit that cannot stand where it is to the nearest free cell where it can; failing that, Away.
  void rescueStranded();

  /// Starts the best step of a unit that is between steps, or else a sidestep, or else has it wait.
  void steer(UnitId id, const FieldView& view);
  /// Starts a legal step onto a free cell.
  void beginStep(UnitId id, Step step);
  /// Starts a step to a free neighbour of equal cost, if there is one.
  bool sidestep(UnitId id, const FieldView& view);
  /// Keeps a unit where it is. `state` is NoRoute, Working or Standing.
  void hold(UnitId id, Activity state, Wait why, uint8_t ticks = 0);
  /// Ends a tick: the units that steer() found out of patience trade places where that gets all of them nearer.
  /// One whose view has no field gives way.
  void settleStandoffs(const std::function<FieldView(UnitId)>& fieldOfUnit);

  uint64_t checksum() const;

  /// Frees all that can be worked out again. Nothing but unpack() may follow.
  void pack();
  void unpack();

 private:
  void vacate(UnitId id);
  void checkStarvation(UnitId id);
  void claimNextCell(Unit& unit, const FieldView& view);
  bool isClaimed(Cell cell) const;
  bool followSameField(const Unit& a, const Unit& b) const;
  void joinQueue(UnitId id, const FieldView& view);
  std::optional<Step> wantedStep(UnitId id, const std::function<FieldView(UnitId)>& fieldOfUnit) const;
  bool facesOncoming(UnitId id, const FieldView& view) const;
  bool tradeWithNeighbour(UnitId id, const std::function<FieldView(UnitId)>& fieldOfUnit);
  void rotateRing(UnitId first, const std::function<FieldView(UnitId)>& fieldOfUnit);
  void relocate(UnitId id, int64_t& effort);

  World world_;
  Random random_;
  TrafficRules rules_;
  std::vector<Unit> units_;
  std::vector<UnitId> occupants_;
  std::vector<uint16_t> fieldNumbers_;
  uint32_t trades_ = 0;
  Congestion congestion_;
  Transient<Queues> queues_;

  // For telling starvation from a long queue.
  Tick clock_ = 0;
  uint32_t trips_ = 0;  ///< A trip is counted when a unit is placed, or begins work.
  uint32_t waitingNow_ = 0;
  uint32_t waitingLastTick_ = 0;
  std::vector<bool> everClaimed_;  ///< By cell; empty until the first claim. It spares looking for a claimant.

  // Scratch for one tick's standoffs.
  std::vector<UnitId> impatient_;
  std::vector<UnitId> chainOf_;  ///< By unit: the first unit of the chain of waiting on which it was met.
  std::vector<std::pair<UnitId, Step>> chain_;
};

}  // namespace wayfield
