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

  /// The map has one cost, and the query no blocked cells or extra costs.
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
    return onward_.mustStop(heading, map_.steps(cell)) || map_.isPortalEnd(cell);
  }
  /// The place of a cell in a plane. Each plane is laid out so that going along its heading counts up.
  size_t bitOf(Direction heading, Point at) const;
  void scanLines(Direction heading, const Rect& lines);
  void flipStop(Direction heading, Point at);
  /// Makes the target a cell at which scans stop, or undoes that.
  void flipTarget();

  const CostMap& map_;
  FixedMetric metric_;
  OnwardSteps onward_;
  Point target_;                ///< The query's start.
  std::vector<uint8_t> stops_;  ///< A plane for each straight heading: a bit for each cell with a forced turn.
  std::vector<uint8_t> leads_;  ///< By cell: its legal steps, less the straight ones that meet a wall before a stop.
};

}  // namespace wayfield
