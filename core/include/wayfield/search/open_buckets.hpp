// An open list for whole-number distances and a consistent estimate: a radix heap, last in first out among equal f.
#pragma once

#include <array>
#include <bit>

#include "wayfield/search/detail/node_pool.hpp"
#include "wayfield/search/detail/order.hpp"

namespace wayfield {

template <class Node, class Distance>
class OpenBuckets {
 public:
  using Pool = NodePool<Node>;
  static_assert(std::is_integral_v<Distance>);

  bool empty() const { return open_ == 0; }
  void clear() {
    for (std::vector<Entry>& bucket : buckets_) bucket.clear();
    floor_ = 0;
    open_ = 0;
  }
  /// Its f is that of the last node taken, and no open node has less.
  Rank<Distance> lowest() const { return {floor_, {}, 0}; }
  /// Only f is kept, and that is all that promote() reads.
  Rank<Distance> rankOf(const Node& /*node*/) const { return {}; }

  void push(Pool& pool, NodeId id, const Rank<Distance>& rank) {
    pool[id].place = 0;
    ++open_;
    promote(pool, id, rank);
  }

  /// The node's old entry stays behind, and is dropped when its turn comes.
  void promote(Pool& /*pool*/, NodeId id, const Rank<Distance>& rank) { file(std::max(rank.f, floor_), id); }

  /// Closes a node of the lowest f and returns it.
  NodeId pop(Pool& pool) {
    while (true) {
      if (buckets_[0].empty()) raiseFloor();
      const NodeId id = buckets_[0].back().node;
      buckets_[0].pop_back();
      if (pool[id].closed()) continue;
      pool[id].place = Node::kClosed;
      --open_;
      return id;
    }
  }

 private:
  struct Entry {
    Distance f;
    NodeId node;
  };

  void file(Distance f, NodeId id) {
    std::vector<Entry>& bucket = buckets_[size_t(std::bit_width(std::make_unsigned_t<Distance>(f ^ floor_)))];
    Entry& entry = bucket.emplace_back();
    entry.f = f;
    entry.node = id;
  }

  [[gnu::noinline]] void raiseFloor() {
    auto& lowest = *std::find_if(buckets_.begin(), buckets_.end(), [](const auto& bucket) { return !bucket.empty(); });
    floor_ = std::min_element(lowest.begin(), lowest.end(), [](Entry a, Entry b) { return a.f < b.f; })->f;
    for (const Entry entry : lowest) file(entry.f, entry.node);  // Each goes to a lower bucket.
    lowest.clear();
  }

  std::array<std::vector<Entry>, 8 * sizeof(Distance)> buckets_;  ///< By the highest bit in which f is not floor_.
  Distance floor_ = 0;
  uint32_t open_ = 0;
};

}  // namespace wayfield
