// The open list of BucketSearch: a ring of last-in-first-out buckets, whose entries are linked in one pool. The few
// entries that lie beyond the ring wait in a heap.
#pragma once

#include <utility>

#include "fixed_metric.hpp"
#include "kernel.hpp"
#include "search/onward_steps.hpp"

namespace wayfield {

/// A way into a cell.
struct Arrival {
  Point at;
  Direction heading = kNoHeading;
  Fixed g = 0;
};

/// It lasts for one search, as a local variable, so that its members can stay in registers.
class BucketRing {
  static constexpr size_t kBuckets = 4096;

  /// An arrival in 16 bytes, with its link.
  struct Entry {
    Fixed g;
    uint32_t next;  ///< In its bucket, or among the free entries.
    uint16_t headingAndX;
    uint16_t y;
  };
  struct Distant {
    Fixed bucket;
    Arrival arrival;

    bool operator<(const Distant& other) const { return bucket > other.bucket; }
  };

 public:
  /// What is kept from one search to the next.
  struct Memory {
    std::array<uint32_t, kBuckets> heads{};
    std::array<uint64_t, kBuckets / 64> filled{};  ///< A bit for each bucket that may hold an entry.
    std::vector<Entry> entries = std::vector<Entry>(256);
    std::vector<Distant> distant;
    Fixed farthest = 0;  ///< The highest bucket that has been in the heap.

    [[gnu::noinline]] void pushDistant(Fixed bucket, Arrival arrival) {
      farthest = std::max(farthest, bucket);
      distant.push_back({bucket, arrival});
      std::push_heap(distant.begin(), distant.end());
    }
    [[gnu::noinline]] Arrival popDistant() {
      std::pop_heap(distant.begin(), distant.end());
      const Arrival arrival = distant.back().arrival;
      distant.pop_back();
      return arrival;
    }
    [[gnu::noinline]] void clear() {
      for (size_t word = 0; word < filled.size(); ++word) {
        for (uint64_t& left = filled[word]; left != 0; left &= left - 1)
          heads[64 * word + size_t(std::countr_zero(left))] = kNone;
      }
      distant.clear();
      farthest = 0;
    }
  };

  explicit BucketRing(Memory& memory) : memory_(memory) { memory.clear(); }

  /// The number of the bucket that pop() takes from.
  Fixed current() const { return current_; }
  /// Above every bucket that has been pushed to.
  Fixed ceiling() const { return std::max(current_ + Fixed{kBuckets}, memory_.farthest + 1); }
  bool currentIsEmpty() const { return memory_.heads[slotOf(current_)] == kNone; }

  /// Moves on from an empty bucket to the next that has entries. False if there is none.
  WAYFIELD_INLINED bool advance() {
    memory_.filled[slotOf(current_) / 64] &= ~(uint64_t{1} << slotOf(current_) % 64);
    const std::vector<Distant>& distant = memory_.distant;
    if (size_ > 0) {
      while (filledFrom(current_) == 0) current_ = (current_ | 63) + 1;
      current_ += std::countr_zero(filledFrom(current_));
    }
    if (distant.empty()) return size_ > 0;
    current_ = size_ > 0 ? std::min(current_, distant.front().bucket) : distant.front().bucket;
    while (!distant.empty() && distant.front().bucket <= current_) push(current_, memory_.popDistant());
    return true;
  }

  /// `bucket` is not before the current one.
  WAYFIELD_INLINED void push(Fixed bucket, const Arrival& arrival) {
    if (bucket - current_ >= Fixed{kBuckets}) [[unlikely]]
      return memory_.pushDistant(bucket, arrival);
    uint32_t id = firstFree_;
    if (id != kNone) {
      firstFree_ = entries_[id].next;
    } else {
      // None is free, so all that came before are in the ring.
      id = size_ + 1;
      if (id == memory_.entries.size()) [[unlikely]] {
        memory_.entries.resize(2 * memory_.entries.size());
        entries_ = memory_.entries.data();
      }
    }
    ++size_;
    const size_t slot = slotOf(bucket);
    memory_.filled[slot / 64] |= uint64_t{1} << slot % 64;
    entries_[id] = {arrival.g, std::exchange(memory_.heads[slot], id),
                    uint16_t(int(arrival.heading) * kMaxSide + arrival.at.x), uint16_t(arrival.at.y)};
  }

  WAYFIELD_INLINED Arrival pop() {
    uint32_t& head = memory_.heads[slotOf(current_)];
    Entry& entry = entries_[head];
    const uint32_t id = std::exchange(head, entry.next);
    entry.next = std::exchange(firstFree_, id);
    --size_;
    return {{entry.headingAndX % kMaxSide, entry.y}, Direction(entry.headingAndX / kMaxSide), entry.g};
  }

 private:
  /// Entry 0 is never used.
  static constexpr uint32_t kNone = 0;
  static_assert((int(kNoHeading) + 1) * kMaxSide <= 0x10000);

  static size_t slotOf(Fixed bucket) { return size_t(bucket) % kBuckets; }
  uint64_t filledFrom(Fixed bucket) const { return memory_.filled[slotOf(bucket) / 64] >> slotOf(bucket) % 64; }

  Memory& memory_;
  Entry* entries_ = memory_.entries.data();
  Fixed current_ = -Fixed{kBuckets};  ///< Until the first advance(), every bucket is beyond the ring.
  uint32_t size_ = 0;
  uint32_t firstFree_ = kNone;
};

}  // namespace wayfield
