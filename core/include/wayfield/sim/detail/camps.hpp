// Where units start: the free cells nearest to their squad's marker. It holds no part of a run's state.
#pragma once

#include <map>
#include <queue>

#include "wayfield/sim/detail/crowd.hpp"

namespace wayfield {

/// The cells that can be walked to from a marker and back, nearest first. It floods only as far as it is read.
class Surroundings {
 public:
  /// A marker on an obstacle stands for the nearest passable cell. With `stopsAtGaps`, the flood does not enter a door
  /// or a bridge that is much narrower than the space around the marker.
  Surroundings(const CostMap& map, Point marker, bool stopsAtGaps);

  /// None once `index` is past the last. `map` is the one that it was made with, unchanged.
  std::optional<Cell> at(const CostMap& map, size_t index);
  /// Whether the flood has come to a cell yet.
  bool hasFound(Cell cell) const { return seen_[cell]; }
  bool hasMetGap() const { return metGap_; }

 private:
  using Entry = std::pair<int, Cell>;

  bool stopsAt(const CostMap& map, Cell cell);

  Point marker_;
  bool stopsAtGaps_;
  bool metGap_ = false;
  std::optional<int> clearance_;  ///< Around the first cell. It is measured when first needed.
  std::vector<Cell> order_;
  std::vector<bool> seen_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier_;
};

class Camps {
 public:
  /// The nearest cell where a unit could stand, free or not.
  std::optional<Cell> centre(const Squad& squad, World& world);

  /// In a round of placing units no cell becomes free, so each search goes on from where the last one ended.
  void beginRound();
  std::optional<Cell> nextFree(const Squad& squad, World& world, const std::function<bool(Cell)>& isFree);

 private:
  /// Squads of one kind with the same marker and mover share one.
  struct Camp {
    Surroundings cells;
    MoverId mover;
    uint64_t round = 0;
    size_t next = 0;  ///< No cell before this is free in that round.
  };

  Camp& campOf(const Squad& squad, World& world);

  std::map<std::tuple<Cell, MoverId, bool>, Camp> camps_;
  World::Revision ground_ = 0;
  uint64_t round_ = 0;
  std::vector<const Camp*> full_;  ///< One for each whole region that this round has found to be full.
};

}  // namespace wayfield
