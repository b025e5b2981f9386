// From a state to its node, open or closed, in one look-up.
#pragma once

#include <array>
#include <functional>

#include "wayfield/search/detail/node_pool.hpp"

namespace wayfield {

/// For any state with `==`. It hashes with the problem's `hash(state)` if there is one, else with std::hash.
class HashedTable {
 public:
  /// Forgets the nodes of the last search without visiting them.
  template <class Problem, class Pool>
  void reset(const Problem& /*problem*/, const Pool& /*pool*/) {
    firstStamp_ = lastStamp_ + 1;
    size_ = 0;
    if (firstStamp_ < kMostStamps) return;
    std::fill(blocks_.begin(), blocks_.end(), Block{});
    firstStamp_ = 1;
    lastStamp_ = 0;
  }

  template <class Problem, class Pool>
  NodeId find(const Problem& problem, const Pool& pool, const typename Problem::State& state) const {
    const uint32_t hash = hashOf(problem, state);
    for (uint32_t index = hash & mask_;; index = (index + kProbeStep) & mask_) {
      const Slot slot = blocks_[index / kBlockSize].slots[index % kBlockSize];
      if (slot.stamp < firstStamp_) return kNoNode;
      if (slot.hash == hash && pool[slot.stamp - firstStamp_].state == state) return slot.stamp - firstStamp_;
    }
  }

  /// `state` is not in the table yet.
  template <class Problem>
  void insert(const Problem& problem, const typename Problem::State& state, NodeId node) {
    if (size_++ * 2 > mask_) grow();
    lastStamp_ = std::max(lastStamp_, firstStamp_ + node);
    place({hashOf(problem, state), firstStamp_ + node});
  }

 private:
  struct Slot {
    uint32_t hash = 0;
    uint32_t stamp =
        0;  ///< A node plus `firstStamp_`. The slot is free if it is lower, as all of earlier searches are.
  };

  static constexpr uint32_t kMostStamps = 1U << 31;
  /// Hashes that differ in their lowest bits alone share a block of slots, since such states tend to be met together.
  static constexpr uint32_t kBlockSize = 16;
  /// Into the next block, which is likelier to have room. It is odd, so a probe comes to every slot.
  static constexpr uint32_t kProbeStep = kBlockSize + 1;

  /// Aligned, since fetching a block from memory is the dearest part of a long search.
  struct alignas(128) Block {
    std::array<Slot, kBlockSize> slots;
  };

  /// Blocks are scattered, since probing suffers from hashes that come in long runs, as those of integers do.
  template <class Problem>
  static uint32_t hashOf(const Problem& problem, const typename Problem::State& state) {
    uint64_t hash = 0;
    if constexpr (requires { problem.hash(state); }) {
      hash = uint64_t(problem.hash(state));
    } else {
      hash = std::hash<typename Problem::State>{}(state);
    }
    const uint64_t block = hash / kBlockSize;
    return uint32_t(((block ^ (block >> 32)) * 0x9E3779B97F4A7C15) >> 32) ^ uint32_t(hash % kBlockSize);
  }

  void place(Slot slot) {
    for (uint32_t index = slot.hash & mask_;; index = (index + kProbeStep) & mask_) {
      Slot& here = blocks_[index / kBlockSize].slots[index % kBlockSize];
      if (here.stamp >= firstStamp_) continue;
      here = slot;
      return;
    }
  }

  [[gnu::noinline]] void grow() {
    std::vector<Block> old(blocks_.size() * 2);
    old.swap(blocks_);
    mask_ = 2 * mask_ + 1;
    for (const Block& block : old) {
      for (const Slot slot : block.slots) {
        if (slot.stamp >= firstStamp_) place(slot);
      }
    }
  }

  std::vector<Block> blocks_ = std::vector<Block>(1);  ///< A power of two, at most half full.
  uint32_t mask_ = kBlockSize - 1;
  uint32_t size_ = 0;
  uint32_t firstStamp_ = 1;
  uint32_t lastStamp_ = 0;
};

/// For states that are numbers below the problem's `stateCount()`.
class FlatTable {
 public:
  template <class Problem, class Pool>
  void reset(const Problem& problem, const Pool& pool) {
    pool.forEach([&](NodeId id) { nodes_[pool[id].state] = kNoNode; });
    nodes_.resize(problem.stateCount(), kNoNode);
  }

  template <class Problem, class Pool>
  NodeId find(const Problem& /*problem*/, const Pool& /*pool*/, size_t state) const {
    return state < nodes_.size() ? nodes_[state] : kNoNode;
  }

  template <class Problem>
  void insert(const Problem& /*problem*/, size_t state, NodeId node) {
    nodes_[state] = node;
  }

 private:
  std::vector<NodeId> nodes_;
};

}  // namespace wayfield
