// A* for costs alone, on a ring of last-in-first-out buckets. The map has diagonal moves and does not wrap.
//
// A bucket spans a range of f and is not sorted. So a cell may be expanded too soon, and is then expanded again; and
// the goal's cost stands only once its bucket is drained.
#pragma once

#include <utility>

#include "../metric.hpp"
#include "../onward_steps.hpp"
#include "wayfield/search/batch_search.hpp"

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
  /// No successor costs more than `longestLeg`.
  BucketSearch(const CostMap& map, const Metric& metric, Score longestLeg)
      : width_(Cell(map.width())),
        metric_(metric),
        shift_(int(std::bit_width(uint64_t(metric.straight()))) - 2),
        span_(Score(map.size()) * metric.step(kDearestCell, true) + longestLeg),
        heads_(std::bit_ceil(size_t(2 * longestLeg >> shift_) + 2), kNone),
        best_(map.size(), kTop) {}

  /// `successors(Arrival, offer)` calls `offer(Arrival)` for each. The goal can be reached.
  template <class Successors>
  BatchResult run(Point start, Point goal, Successors successors) {
    const Score base = nextBase();
    const Score& atGoal = best_[cellOf(goal)];
    used_ = 0;
    firstFree_ = kNone;
    const auto offer = [&](const Arrival& next) WAYFIELD_INLINED {
      Score& best = best_[cellOf(next.at)];
      if (next.g >= best) return;
      best = next.g;
      push(headOf((next.g + estimate(next.at, goal)) >> shift_), next);
    };

    offer({start, kNoHeading, base});
    uint32_t expanded = 1;  // The goal.
    for (Score bucket = (base + estimate(start, goal)) >> shift_; bucket << shift_ < atGoal; ++bucket) {
      for (uint32_t& head = headOf(bucket); head != kNone;) {
        const Arrival here = pop(head);
        if (here.g != best_[cellOf(here.at)]) continue;  // Since reached by a cheaper way.
        if (atGoal < base + span_ && here.g + estimate(here.at, goal) >= atGoal) continue;
        ++expanded;
        successors(here, offer);
      }
    }
    std::fill(heads_.begin(), heads_.end(), kNone);
    return {SearchStatus::Found, unitsOf(atGoal - base), expanded};
  }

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
  Score estimate(Point at, Point goal) const {
    return metric_.octile({std::abs(at.x - goal.x), std::abs(at.y - goal.y)});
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
  Metric metric_;
  int shift_;   ///< From f to its bucket, which spans a quarter to a half of the cheapest step.
  Score span_;  ///< More than any path costs.
  Score base_ = kTop;
  std::vector<uint32_t> heads_;  ///< A power of two, and more than one successor can raise f by.
  std::vector<Entry> entries_ = std::vector<Entry>(256);
  uint32_t used_ = 0;
  uint32_t firstFree_ = kNone;
  std::vector<Score> best_;  ///< By cell: the lowest g on offer.
};

}  // namespace wayfield
