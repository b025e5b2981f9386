#include "disc_bins.hpp"

#include <cstring>
#include <numeric>

#include "base/simd.hpp"

namespace wayfield::discs {
namespace {

constexpr size_t kLevelCount = 16;

/// Radii from 1/32 to 8, with two levels for each doubling.
size_t levelOf(float radius) {
  return (std::bit_cast<uint32_t>(radius) >> 22) - (std::bit_cast<uint32_t>(0.03125F) >> 22);
}

/// By a set of lanes: their numbers, packed to the front.
constexpr std::array<Bins::Four, 16> kLanesIn = [] {
  std::array<Bins::Four, 16> table{};
  for (unsigned set = 0; set < table.size(); ++set) {
    for (unsigned left = set, count = 0; left != 0; left &= left - 1)
      table[set][count++] = uint32_t(std::countr_zero(left));
  }
  return table;
}();

template <class Lanes>
WAYFIELD_INLINE Lanes lanesAt(const void* values) {
  Lanes lanes;
  std::memcpy(&lanes, values, sizeof lanes);
  return lanes;
}

}  // namespace

void Bins::copyAcrossSeams(const Topology& map, std::span<const Body> bodies, float reach) {
  copies_.clear();
  if (!map.rules().wrap) return;
  float largest = 0;
  for (const Body& body : bodies) largest = std::max(largest, body.radius);
  const Vec2 size{float(map.width()), float(map.height())};
  for (const Body& body : bodies) {
    const float margin = reach * (largest + body.radius);
    const Point first{-int(body.at.x > size.x - margin), -int(body.at.y > size.y - margin)};
    const Point last{int(body.at.x < margin), int(body.at.y < margin)};
    forEachPoint({first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}, [&](Point turns) {
      if (turns == Point{}) return;
      copies_.push_back(body);
      copies_.back().at = body.at + Vec2{float(turns.x) * size.x, float(turns.y) * size.y};
    });
  }
}

void Bins::sort(const Topology& map, std::span<const Body> bodies, float reach) {
  reach_ = reach;
  copyAcrossSeams(map, bodies, reach);
  const auto forEachBody = [&](auto visit) {
    for (const std::span part : {bodies, std::span<const Body>(copies_)}) {
      for (const Body& body : part) visit(body);
    }
  };

  std::array<Level, kLevelCount> levels{};
  forEachBody([&](const Body& body) {
    Level& level = levels[levelOf(body.radius)];
    level.radius = std::max(level.radius, body.radius);
    ++level.count;
  });
  levels_.clear();
  uint32_t places = 0;
  for (Level& level : levels) {
    if (level.count == 0) continue;
    const uint32_t size = std::bit_ceil(std::max(level.count, 128U));
    level.scale = 1 / (2 * reach * level.radius);
    level.mask = size - 1;
    level.stride = uint32_t(float(size) * 0.618F) | 1;  // The golden ratio keeps nearby rows farthest apart.
    level.offset = places;
    places += size + 1;
    levels_.push_back(level);
  }

  // A counting sort, which keeps the order of slots within a bin.
  starts_.assign(places + 2, 0);
  places_.clear();
  forEachBody([&](const Body& body) {
    const Level& level = levels[levelOf(body.radius)];
    const uint32_t row = level.bin(body.at.y);
    places_.emplace_back(level.offset + level.place(level.bin(body.at.x), row), row);
    ++starts_[places_.back().first + 2];
  });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  sorted_.resize(places_.size());
  const size_t padded = places_.size() + 8;
  xs_.resize(padded);
  ys_.resize(padded);
  rows_.resize(padded);
  for (std::vector<uint32_t>& list : found_) list.resize(padded);
  auto place = places_.begin();
  forEachBody([&](const Body& body) {
    const uint32_t index = starts_[place->first + 1]++;
    sorted_[index] = body;
    xs_[index] = body.at.x;
    ys_[index] = body.at.y;
    rows_[index] = (place++)->second;
  });
}

WAYFIELD_INLINE uint32_t* Bins::gather(Vec2 at, float radius, uint32_t index, uint32_t salt, uint32_t* found) const {
  using simd::Floats;
  using simd::Ints;
  const float* xs = xs_.data();
  const float* ys = ys_.data();
  const uint32_t* rows = rows_.data();
  for (const Level level : levels_) {
    const float range = reach_ * (radius + level.radius);
    const uint32_t left = level.bin(at.x - range);
    const uint32_t columns = std::min(level.bin(at.x + range) - left, level.mask) + 1;
    const uint32_t bottom = level.bin(at.y + range);
    const uint32_t* starts = &starts_[level.offset];
    for (uint32_t row = level.bin(at.y - range); row <= bottom; ++row) {
      const auto takeFour = [&](uint32_t first, uint32_t end) {
        const Floats x = lanesAt<Floats>(xs + first) - at.x;
        const Floats y = lanesAt<Floats>(ys + first) - at.y;
        const Ints firsts = Ints{} + int32_t(first);
        const Ints indexes = firsts + lanesAt<Ints>(&kLanesIn.back());
        const unsigned taken =
            simd::bitsOf((x * x + y * y < range * range) & (lanesAt<Ints>(rows + first) == int32_t(row)) &
                         (indexes < int32_t(end)) & (indexes != int32_t(index)));
        const Ints packed = firsts + lanesAt<Ints>(&kLanesIn[taken]);
        std::memcpy(found, &packed, sizeof packed);
        found += std::popcount(taken);
      };
      // A row's bins may run off the end of the table, and go on at its start.
      for (uint32_t place = level.place(left, row), bins = columns; bins > 0; place = 0) {
        const uint32_t fitting = std::min(bins, level.mask + 1 - place);
        uint32_t first = starts[place];
        uint32_t end = starts[place + fitting];
        bins -= fitting;
        if (end - first > kMostInBin * fitting) {
          first += salt % (end - first - kSample + 1);
          end = first + kSample;
        }
        // Eight are nearly always enough, so this branch is foreseen.
        do {
          takeFour(first, end);
          takeFour(first + 4, end);
        } while ((first += 8) < end);
      }
    }
  }
  return found;
}

Bins::List Bins::near(Vec2 at, float radius) {
  return {found_[0].data(), gather(at, radius, ~0U, 0, found_[0].data())};
}

std::array<Bins::List, 4> Bins::near(Four indexes, uint32_t salt) {
  std::array<size_t, 4> lengths{};
  for (size_t lane = 0; lane < 4; ++lane) {
    const Body& body = sorted_[indexes[lane]];
    uint32_t* list = found_[lane].data();
    lengths[lane] = size_t(gather(body.at, body.radius, indexes[lane], salt + 977 * indexes[lane], list) - list);
  }
  const size_t longest = *std::max_element(lengths.begin(), lengths.end());
  std::array<List, 4> lists;
  for (size_t lane = 0; lane < 4; ++lane) {
    uint32_t* list = found_[lane].data();
    const simd::Ints own = simd::Ints{} + int32_t(indexes[lane]);
    for (size_t end = lengths[lane]; end == lengths[lane] || end < longest; end += 4)
      std::memcpy(list + end, &own, sizeof own);
    lists[lane] = {list, longest};
  }
  return lists;
}

}  // namespace wayfield::discs
