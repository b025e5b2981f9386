#include "relief.hpp"

#include <numeric>
#include <utility>

namespace wayfield::generators {
namespace {

/// Fixed point.
constexpr int kOne = 1024;
constexpr int kFinestPeriod = 3;

constexpr std::array<Point, 8> kSlopes{{{4, 2}, {2, 4}, {-2, 4}, {-4, 2}, {-4, -2}, {-2, -4}, {2, -4}, {4, -2}}};

constexpr int eased(int t) {
  return t * t / kOne * (3 * kOne - 2 * t) / kOne;
}

constexpr int blend(int a, int b, int t) {
  return a + (b - a) * t / kOne;
}

/// Adds one layer of gradient noise, `weight` / kOne of the tallest.
void addOctave(Relief& relief, const Lattice& lattice, int period, int weight, Random& random) {
  const Point shift{random.between(0, period - 1), random.between(0, period - 1)};
  const uint64_t salt = scramble(random.state());
  const auto slopeAt = [&](int column, int row) {
    return kSlopes[scramble(salt + (uint64_t(row) << 32U) + uint64_t(column)) % kSlopes.size()];
  };
  const auto fraction = [&](int offset) { return (2 * offset + 1) * kOne / (2 * period); };
  std::vector<std::pair<int, int>> across;
  across.reserve(size_t(period));
  for (int offset = 0; offset < period; ++offset) across.emplace_back(fraction(offset), eased(fraction(offset)));

  auto height = relief.begin();
  for (int y = shift.y; y < shift.y + lattice.height(); ++y) {
    const int down = fraction(y % period);
    // Along one row, each column of corners comes down to a straight line: a slope and a level.
    const auto lineAt = [&](int column) {
      const Point above = slopeAt(column, y / period);
      const Point below = slopeAt(column, y / period + 1);
      return std::pair{blend(above.x * kOne, below.x * kOne, eased(down)),
                       blend(above.y * down, below.y * (down - kOne), eased(down))};
    };
    auto left = lineAt(0);
    auto right = lineAt(1);
    for (int x = 0, column = 1, offset = shift.x; x < lattice.width(); ++x, ++offset, ++height) {
      if (offset == period) {
        offset = 0;
        left = std::exchange(right, lineAt(++column));
      }
      const auto [t, ease] = across[size_t(offset)];
      const int value =
          blend(left.first * t / kOne + left.second, right.first * (t - kOne) / kOne + right.second, ease);
      *height = int16_t(*height + value * weight / kOne);
    }
  }
}

}  // namespace

Relief hills(const Lattice& lattice, int period, int octaves, Random& random) {
  Relief relief(lattice.size());
  if (period <= 1) {
    for (int16_t& height : relief) height = int16_t(random.between(-kPeak, kPeak));
    return relief;
  }
  for (int octave = 0; octave < octaves && (octave == 0 || period >> octave >= kFinestPeriod); ++octave) {
    addOctave(relief, lattice, period >> octave, kOne >> octave, random);
  }
  return relief;
}

Relief ranked(Relief relief) {
  const auto slot = [](int16_t height) { return size_t(height - INT16_MIN); };
  std::vector<uint64_t> lower(size_t{UINT16_MAX} + 1);
  for (const int16_t height : relief) ++lower[slot(height)];
  std::exclusive_scan(lower.begin(), lower.end(), lower.begin(), uint64_t{0});
  for (uint64_t& cells : lower) cells = cells * kRanks / relief.size();
  for (int16_t& height : relief) height = int16_t(lower[slot(height)]);
  return relief;
}

}  // namespace wayfield::generators
