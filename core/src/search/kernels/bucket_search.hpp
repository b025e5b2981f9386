// A* on a ring of last-in-first-out buckets. The map does not wrap and has no portals.
//
// A bucket spans a range of f and is not sorted. So a cell may be expanded too soon, and is then expanded again; and
// the goal's cost stands only once its bucket is drained.
#pragma once

#include <utility>

#include "../metric.hpp"
#include "../onward_steps.hpp"
#include "kernel.hpp"

namespace wayfield {

// The kernels keep their state in registers only if these lambdas are inlined.
#define WAYFIELD_INLINED __attribute__((always_inline))

/// A way into a cell.
struct Arrival {
  Point at;
  Direction heading = kNoHeading;
  Score g = 0;
};

class BucketSearch {
 public:
  explicit BucketSearch(const CostMap& map)
      : width_(Cell(map.width())),
        span_(Score(map.size() + kMaxSide) * 2 * kDearestCell * kScoreUnit),
        best_(map.size(), kTop) {}

  /// `successors(Arrival, offer)` calls `offer(Arrival)` for each. A successor lies a run of diagonal steps and then a
  /// run of straight ones away, and costs from `shortestLeg` to `longestLeg`. `estimate(Point)` is consistent, changes
  /// by at most `longestLeg` over a leg, and is 0 on all of `goal`, which lies on the map.
  /// Without `kParents`, which cost a store for each offer, `path` gets only its end; see gOf().
  template <bool kParents, class Successors, class Estimate>
  KernelResult run(Point start, const Rect& goal, Score shortestLeg, Score longestLeg, Successors successors,
                   Estimate estimate, std::vector<Point>& path) {
    if constexpr (kParents) parents_.resize(best_.size());
    // A bucket spans a quarter to a half of the cheapest step.
    const int shift = int(std::bit_width(uint64_t(shortestLeg))) - 2;
    heads_.resize(std::max(heads_.size(), std::bit_ceil(size_t(2 * longestLeg >> shift) + 2)), kNone);
    const Score base = nextBase();
    const Score noPath = base + span_;
    Score atGoal = noPath;
    Point end;
    Cell expanding = cellOf(start);
    uint32_t open = 0;
    used_ = 0;
    firstFree_ = kNone;

    const auto offer = [&](const Arrival& next) WAYFIELD_INLINED {
      const Cell cell = cellOf(next.at);
      if (next.g >= best_[cell]) return;
      best_[cell] = next.g;
      if constexpr (kParents) parents_[cell] = expanding;
      const Score rest = estimate(next.at);
      if (rest == 0 && next.g < atGoal && goal.contains(next.at)) {
        atGoal = next.g;
        end = next.at;
      }
      ++open;
      push(headOf((next.g + rest) >> shift), next);
    };

    offer({start, kNoHeading, base});
    uint32_t expanded = 0;
    Score bucket = (base + estimate(start)) >> shift;
    for (; open > 0 && bucket << shift < atGoal; ++bucket) {
      for (uint32_t& head = headOf(bucket); head != kNone; --open) {
        const Arrival here = pop(head);
        expanding = cellOf(here.at);
        if (here.g != best_[expanding]) continue;  // Since reached by a cheaper way.
        if (atGoal < noPath && here.g + estimate(here.at) >= atGoal) continue;
        ++expanded;
        successors(here, offer);
      }
    }
    // Only as far as the last entry, since a short search must not pay for a long ring.
    for (; open > 0; ++bucket) {
      for (uint32_t id = std::exchange(headOf(bucket), kNone); id != kNone; id = entries_[id].next) --open;
    }
    if (atGoal == noPath) return {0, expanded};
    path.push_back(end);
    if constexpr (kParents) tracePath(start, end, path);
    return {unitsOf(atGoal - base), expanded + 1};
  }

  /// The last search's lowest offer for a cell, from a base of its own. A cell that it never reached looks dearer than
  /// any that it did.
  Score gOf(Cell cell) const { return best_[cell]; }

 private:
  static constexpr uint32_t kNone = 0xFFFFFFFF;
  static constexpr Score kTop = Score{1} << 62;

  /// An arrival in 16 bytes, with its link.
  struct Entry {
    Score g;
    uint32_t next;  ///< In its bucket, or among the free entries.
    uint32_t way;   ///< The heading, y and x, as digits to the base kMaxSide.
  };

  uint32_t& headOf(Score bucket) { return heads_[size_t(bucket) & (heads_.size() - 1)]; }

  [[gnu::always_inline]] void push(uint32_t& head, const Arrival& arrival) {
    uint32_t id = firstFree_;
    if (id != kNone) {
      firstFree_ = entries_[id].next;
    } else {
      id = used_++;
      if (id == entries_.size()) entries_.resize(2 * entries_.size());
    }
    const int way = (int(arrival.heading) * kMaxSide + arrival.at.y) * kMaxSide + arrival.at.x;
    entries_[id] = {arrival.g, std::exchange(head, id), uint32_t(way)};
  }

  [[gnu::always_inline]] Arrival pop(uint32_t& head) {
    Entry& entry = entries_[head];
    const uint32_t id = std::exchange(head, entry.next);
    entry.next = std::exchange(firstFree_, id);
    const Point at{int(entry.way % kMaxSide), int(entry.way / kMaxSide % kMaxSide)};
    return {at, Direction(entry.way / kMaxSide / kMaxSide), entry.g};
  }

  Cell cellOf(Point at) const { return Cell(at.y) * width_ + Cell(at.x); }

  void tracePath(Point start, Point end, std::vector<Point>& path) const {
    for (Point at = end; at != start;) {
      const Cell cell = parents_[cellOf(at)];
      const Point parent{int(cell % width_), int(cell / width_)};
      const Point diagonal = offsetOf(directionOf(parent - at));
      // Backwards, so the straight steps come first.
      const int excess = std::abs(parent.x - at.x) - std::abs(parent.y - at.y);
      const Point straight = excess > 0 ? Point{diagonal.x, 0} : Point{0, diagonal.y};
      for (int left = std::abs(excess); left > 0; --left) path.push_back(at = at + straight);
      while (at != parent) path.push_back(at = at + diagonal);
    }
    std::reverse(path.begin(), path.end());
  }

  /// Each search counts g up from a base so far below the last one's that whatever that left behind looks dearer.
  Score nextBase() {
    if (base_ < span_) {
      std::fill(best_.begin(), best_.end(), kTop);
      base_ = kTop;
    }
    return base_ -= span_;
  }

  Cell width_;
  Score span_;  ///< More than any path costs.
  Score base_ = kTop;
  std::vector<uint32_t> heads_;  ///< A power of two, and more than one successor can raise f by.
  std::vector<Entry> entries_ = std::vector<Entry>(256);
  uint32_t used_ = 0;
  uint32_t firstFree_ = kNone;
  std::vector<Score> best_;    ///< By cell: the lowest g on offer.
  std::vector<Cell> parents_;  ///< By cell: the one whose expansion made that offer.
};

}  // namespace wayfield
