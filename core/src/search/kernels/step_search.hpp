// A* from cell to cell, on buckets, for any map and query. Of several equal paths over even ground it follows one, as
// jump point search does.
#pragma once

#include "bucket_search.hpp"

namespace wayfield {

class StepSearch {
 public:
  explicit StepSearch(const CostMap& map);

  /// `area` holds the cells that have changed and their neighbours. It may reach beyond the map.
  void update(const Rect& area);
  KernelResult run(BucketSearch& search, const KernelQuery& query, std::vector<Point>& path);

 private:
  /// What lies in the 3 x 3 cells around one. The three in the middle are as in OnwardSteps::Ground.
  enum class Ground : uint8_t {
    Unknown,  ///< No search has come there since the last edit near it.
    OneWay,
    Mixed,
    Even,
    Linked,  ///< It is on the seam, or at the end of a portal.
  };
  struct Surroundings {
    Ground ground = Ground::Unknown;
    uint8_t stepsIn = 0;  ///< A bit for each neighbour that can step to the cell.
  };

  Surroundings survey(Cell cell);
  std::span<const Arrival> everyMoveInto(const KernelQuery& query, Arrival end);
  Surroundings around(Cell cell);
  template <class Offer>
  void runOn(const Arrival& from, unsigned steps, const Offer& offer);
  auto successors(const KernelQuery& query);
  Score costOf(const KernelQuery& query, Step step) const;
  /// Returns the path's cost.
  Score trace(const BucketSearch& search, const KernelQuery& query, std::vector<Point>& path) const;

  const CostMap& map_;
  std::array<OnwardSteps, 3> onward_;  ///< From Ground::OneWay to Ground::Even.
  std::vector<Surroundings> surroundings_;
  std::vector<Arrival> moves_;
  FixedMetric metric_;
  std::optional<bool> tabled_;                                      ///< Whether the table is for exact costs.
  std::array<std::array<Fixed, 2>, kDearestCell + 1> stepCosts_{};  ///< By cost: a diagonal step, and a straight one.
};

}  // namespace wayfield
