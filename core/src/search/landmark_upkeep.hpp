// A pathfinder's landmarks. Each is built once searches have spent as long on detours as building it takes. So a map
// that is seldom searched, or often edited, pays little, and no query waits for more than one.
#pragma once

#include <utility>

#include "landmarks.hpp"

namespace wayfield {

class LandmarkUpkeep {
 public:
  /// With a count, they are all built for the first query. Without one, only a map that suits gets any.
  LandmarkUpkeep(const CostMap& map, std::optional<size_t> count)
      : map_(map), count_(count), atOnce_(count.has_value()) {}

  /// The cells in `area` have changed.
  void update(const Rect& area) {
    if (!hold_ || landmarks_.holdFor(map_, area)) return;
    hold_ = false;
    spent_ = 0;
  }

  /// A search has expanded so many cells that are not on its path, or has done work that takes as long.
  void spend(int64_t expansions) { spent_ += std::max<int64_t>(expansions - kUnavoidable, 0); }

  /// Builds what is due. Null if there are none that hold.
  const Landmarks* current(Point start) {
    const bool symmetric = Landmarks::isSymmetric(map_);
    const bool suits = map_.hasPlainCosts() && map_.size() <= (symmetric ? kMostCells : kMostCells / 4);
    const size_t count = count_.value_or(!suits ? 0 : symmetric ? 2 * kDefaultLandmarks : kDefaultLandmarks);
    if (count > 0 && std::exchange(atOnce_, false)) {
      landmarks_.build(map_, count);
      hold_ = true;
    }
    const auto price = int64_t(map_.size()) * (!map_.hasPlainCosts() ? 4 : symmetric ? 1 : 2);
    if (count > 0 && spent_ >= price && !(hold_ && landmarks_.isComplete())) {
      hold_ ? landmarks_.addOne() : landmarks_.begin(map_, count, start);
      hold_ = true;
      spent_ -= price;
    }
    return hold_ && !landmarks_.points().empty() ? &landmarks_ : nullptr;
  }

 private:
  /// Landmarks save nothing on a search that is this short.
  static constexpr int64_t kUnavoidable = 100;
  /// On a larger map, the memory and the pause are for the caller to choose. A second field is outward, and slower.
  static constexpr size_t kMostCells = size_t{1024} * 1024;

  const CostMap& map_;
  std::optional<size_t> count_;
  bool atOnce_;  ///< Until the first query.
  Landmarks landmarks_;
  bool hold_ = false;
  int64_t spent_ = 0;
};

}  // namespace wayfield
