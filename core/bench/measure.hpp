// Time and memory.
#pragma once

#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <limits>
#include <vector>

#include "wayfield/grid/grid.hpp"
#include "yardstick.hpp"

namespace wayfield::bench {

inline constexpr double kNotYetTimed = std::numeric_limits<double>::infinity();

template <class Work>
double milliseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The best time of each piece of work, taken in turn so that a busy machine slows all alike.
template <class... Work>
std::array<double, sizeof...(Work)> bestInTurn(int rounds, Work... work) {
  std::array<double, sizeof...(Work)> best{};
  best.fill(kNotYetTimed);
  for (int round = 0; round < rounds; ++round) {
    double* next = best.data();
    ((*next = std::min(*next, milliseconds(work)), ++next), ...);
  }
  return best;
}

inline double bytesInUse() {
#ifdef __EMSCRIPTEN__
  return double(mallinfo().uordblks);
#else
  return double(mallinfo2().uordblks + mallinfo2().hblkhd);
#endif
}

/// The yardstick knows plain land, water and walls alone.
inline std::optional<yardstick::Map> forYardstick(const Grid& grid) {
  yardstick::Map map{grid.width(), grid.height(), {}};
  for (const Terrain terrain : grid.cells()) {
    if (terrain > Terrain::Water) return std::nullopt;
    map.cells.push_back(std::array{yardstick::kLand, yardstick::kWall, yardstick::kWater}[size_t(terrain)]);
  }
  return map;
}

}  // namespace wayfield::bench
