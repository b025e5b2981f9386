// Jump point search's successors, found 56 cells at a time in bit planes. JumpPoints is the reference.
//
// A cell on a diagonal is never queued for the sake of the scans that leave it: what they find is offered at once.
#pragma once

#include <cstring>

#include "bucket_search.hpp"

namespace wayfield {

class JumpScanner {
 public:
  /// The map has diagonal moves, no arrows, and does not wrap. It must outlast the scanner.
  explicit JumpScanner(const CostMap& map);

  /// The steps of the cells in `area` have changed.
  void update(const Rect& area);

  /// The map has one cost, and the query no extra costs.
  KernelResult run(BucketSearch& search, const KernelQuery& query, std::vector<Point>& path);

 private:
  template <class Offer>
  void portalsInto(const Arrival& from, const Offer& offer) const;
  template <class Offer>
  void successors(const Arrival& from, const Offer& offer) const;
  template <Direction kHeading, class Offer>
  void scan(Point from, Fixed g, const Offer& offer) const;
  template <Direction kHeading, class Offer>
  void slant(Point from, Fixed g, const Offer& offer) const;

  void trace(const BucketSearch& search, std::vector<Point>& path) const;

  bool mustStop(Direction heading, Cell cell) const {
    return onward_.mustStop(heading, map_.steps(cell)) || map_.isPortalEnd(cell) || (!halts_.empty() && isHalt_[cell]);
  }
  /// The place of a cell in a plane. Each plane is laid out so that going along its heading counts up.
  size_t bitOf(Direction heading, Point at) const;
  bool hasStop(size_t bit) const { return (stops_[bit / 8] >> bit % 8 & 1) != 0; }
  void scanLines(Direction heading, const Rect& lines);
  void flipStop(Direction heading, Point at);
  void addHalt(Cell cell);
  /// Makes scans stop at a cell, or undoes that.
  void flipHalt(Cell cell);

  const CostMap& map_;
  FixedMetric metric_;
  OnwardSteps onward_;
  Cell target_ = 0;  ///< The query's start.
  /// The cells at which scans stop for one query: its start, and those in and around its blocked cells.
  std::vector<Cell> halts_;
  std::vector<bool> isHalt_;
  std::vector<uint8_t> stops_;  ///< A plane for each straight heading: a bit for each cell with a forced turn.
  std::vector<uint8_t> leads_;  ///< By cell: its legal steps, less the straight ones that meet a wall before a stop.
};

}  // namespace wayfield
