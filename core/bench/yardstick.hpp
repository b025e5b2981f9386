// The fixed baseline that speeds are ratios to. Do not tune it or tidy it: every published figure depends on it.
// It needs sides that are powers of two, and a field that fits in 16 bits.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#pragma GCC system_header

namespace yardstick {

enum Terrain : uint8_t { kLand, kWater, kWall };

struct Map {
  int width = 0, height = 0;
  std::vector<uint8_t> cells;
};

// Dial's algorithm on a 16-bit field: torus, free diagonals, costs hoisted per popped cell.
class DialField {
 public:
  DialField(const Map& map, int swimClass)
      : map_(map), water_(std::array{0, 5, 7, 10, 13, 20, 30}[swimClass]), blank_(map.cells.size()) {
    for (size_t i = 0; i < blank_.size(); ++i)
      blank_[i] = map.cells[i] == kLand || (map.cells[i] == kWater && water_ > 0);
  }

  const std::vector<uint16_t>& build(int goal) {
    const unsigned w = map_.width, shift = __builtin_ctz(w), xMask = w - 1, all = blank_.size() - 1;
    field_ = blank_;
    field_[goal] = kAtGoal;
    ring_[0].push_back(goal);
    for (unsigned cost = 0, waiting = 1; waiting > 0; ++cost) {
      if (cost > kAtGoal - 2 - kRing) std::abort();
      auto& layer = ring_[cost % kRing];
      for (const unsigned cell : layer) {
        if (field_[cell] != kAtGoal - cost) continue;
        const unsigned step = map_.cells[cell] == kWater ? water_ : 10;
        const unsigned straight = cost + step, slanted = cost + step * 14 / 10;
        const unsigned x = cell & xMask, west = (x - 1) & xMask, east = (x + 1) & xMask;
        const unsigned row = cell >> shift << shift, north = (row - w) & all, south = (row + w) & all;
        auto &straightLayer = ring_[straight % kRing], &slantedLayer = ring_[slanted % kRing];
        const auto offer = [&](unsigned to, unsigned total, std::vector<unsigned>& into) {
          if (field_[to] - 1u >= kAtGoal - total - 1u) return;
          field_[to] = uint16_t(kAtGoal - total);
          into.push_back(to);
          ++waiting;
        };
        for (const unsigned to : {north + x, row + east, south + x, row + west}) offer(to, straight, straightLayer);
        for (const unsigned to : {north + west, north + east, south + east, south + west})
          offer(to, slanted, slantedLayer);
      }
      waiting -= layer.size();
      layer.clear();
    }
    return field_;
  }

  static constexpr unsigned kAtGoal = 65535;

 private:
  static constexpr unsigned kRing = 64;
  const Map& map_;
  unsigned water_;
  std::vector<uint16_t> blank_, field_;
  std::array<std::vector<unsigned>, kRing> ring_;
};

}  // namespace yardstick
