#include "start_estimate.hpp"

namespace wayfield {

void StartEstimate::assign(const FixedMetric& metric, const KernelQuery& query) {
  start_ = query.start;
  straight_ = metric.straight();
  diagonal_ = map_.hasDiagonals() ? metric.diagonal() : 2 * straight_;
  isFlat_ = !map_.isHex() && !map_.rules().wrap && !map_.hasPortals();

  landmarks_ = query.landmarks;
  if (landmarks_ != nullptr) {
    landmarkUnit_ = std::min(metric.of(landmarks_->unit()), kHighestFixed >> 16);
    cheapest_ = int(map_.cheapest());
    const auto whole = int(map_.diagonalCost(map_.cheapest()));
    const bool lifts = isFlat_ && map_.hasDiagonals() && map_.hasPlainCosts() && map_.uniform();
    lift_ = lifts ? (diagonal_ - metric.of(whole)) / (2 * cheapest_ - whole) : 0;
    target_ = landmarks_->target(std::array{map_.cell(start_)}, true);
  }

  if (!map_.hasPortals()) return;
  for (const size_t block : filledBlocks_) blocks_[block] = {};
  blocks_.resize(size_t(map_.width() / kBlockSide + 1) * size_t(map_.height() / kBlockSide + 1));
  filledBlocks_.clear();
  candidates_.clear();
  origins_.clear();
  waiting_.clear();
  for (const PortalLink& link : map_.portals()) {
    if (map_.isOpen(link))
      waiting_.push_back({{map_.point(link.to), kHighestFixed}, map_.point(link.from), metric.of(link.cost)});
  }
  addOrigin({start_, 0});
}

WAYFIELD_INLINED inline Fixed StartEstimate::distance(Point a, Point b) const {
  const Point gap = map_.gap(a, b);
  return map_.isHex() ? Topology::hexSteps(gap) * straight_ : octileDistance(gap, straight_, diagonal_);
}

Fixed StartEstimate::inFull(Point at) {
  if (!map_.hasPortals()) return distance(at, start_);
  const Point square{at.x / kBlockSide, at.y / kBlockSide};
  const size_t block = size_t(square.y) * size_t(map_.width() / kBlockSide + 1) + size_t(square.x);
  if (blocks_[block].end == 0) {
    fillBlock(block, {std::min(square.x * kBlockSide + kBlockSide / 2, map_.width() - 1),
                      std::min(square.y * kBlockSide + kBlockSide / 2, map_.height() - 1)});
  }
  Fixed least = kHighestFixed;
  for (uint32_t i = blocks_[block].first; i < blocks_[block].end; ++i)
    least = std::min(least, candidates_[i].cost + distance(at, candidates_[i].at));
  return least;
}

void StartEstimate::fillBlock(size_t block, Point middle) {
  // Between the middle and any other cell, one origin can gain on another by at most twice their distance.
  const Fixed slack = kBlockSide * diagonal_;
  const auto through = [&](const Origin& origin) { return origin.cost + distance(middle, origin.at); };
  Fixed least = kHighestFixed;
  for (const Origin& origin : origins_) least = std::min(least, through(origin));
  while (!waiting_.empty() && waiting_.back().exit.cost <= least + slack) {
    const Origin exit = waiting_.back().exit;
    waiting_.pop_back();
    addOrigin(exit);
    least = std::min(least, through(exit));
  }
  blocks_[block].first = uint32_t(candidates_.size());
  std::ranges::copy_if(origins_, std::back_inserter(candidates_),
                       [&](const Origin& origin) { return through(origin) <= least + slack; });
  blocks_[block].end = uint32_t(candidates_.size());
  filledBlocks_.push_back(block);
}

void StartEstimate::addOrigin(const Origin& origin) {
  // An exit that can be walked to for as little adds nothing.
  const auto isBetter = [&](const Origin& other) { return other.cost + distance(other.at, origin.at) <= origin.cost; };
  if (std::ranges::none_of(origins_, isBetter)) {
    origins_.push_back(origin);
    for (auto& [exit, entrance, toll] : waiting_)
      exit.cost = std::min(exit.cost, origin.cost + distance(origin.at, entrance) + toll);
  }
  const auto cheapest = std::ranges::min_element(waiting_, {}, [](const Waiting& portal) { return portal.exit.cost; });
  if (!waiting_.empty()) std::swap(*cheapest, waiting_.back());
}

}  // namespace wayfield
