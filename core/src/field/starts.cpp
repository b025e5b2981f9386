#include "starts.hpp"

#include <cstring>

#include "base/simd.hpp"
#include "free_rule.hpp"
#include "wayfield/field/bulk_reads.hpp"

namespace wayfield {
namespace {

constexpr float kNoStart = FieldCode<float>::kUnreachable;

WAYFIELD_INLINE simd::Floats fourStarts(const float* first) {
  simd::Floats four;
  std::memcpy(&four, first, sizeof(four));
  return four;
}

}  // namespace

std::span<float> Starts::makeRoom(size_t size) {
  size_ = size;
  costs_.resize((size + 3) / 4 * 4);
  std::fill(costs_.begin() + ptrdiff_t(size), costs_.end(), kNoStart);
  return std::span(costs_).first(size);
}

void Starts::assign(const CostMap& map, std::span<const float> given, Cost cap) {
  std::transform(given.begin(), given.end(), map.costs().begin(), makeRoom(map.size()).begin(),
                 [none = kNoStart](float start, uint8_t cost) { return cost != 0 ? start : none; });
  lift(cap);
}

void Starts::assignFleeing(const CostMap& map, const Field& plain, float flee, Cost cap) {
  readCosts(plain, makeRoom(map.size()));
  // In tenths, a factor such as 1.2 is exact, and so is each start that is a whole number.
  const float tenths = -10 * flee;
  const simd::Floats farEnough = simd::Floats{} + FieldCode<float>::limit(cap);
  const std::span all(costs_);
  for (size_t i = 0; i < all.size(); i += 4) {
    const simd::Floats away = fourStarts(&all[i]);
    const simd::Floats start = away < kNoStart ? simd::lower(away, farEnough) * tenths / 10 : away;
    std::memcpy(&all[i], &start, sizeof(start));
  }
  lift(kNoRoute);
}

void Starts::lift(Cost cap) {
  using simd::Floats;
  const std::span all(costs_);
  Floats lowest{};
  for (size_t i = 0; i < all.size(); i += 4) lowest = simd::lower(lowest, fourStarts(&all[i]));
  depth_ = 0 - std::floor(std::min({lowest[0], lowest[1], lowest[2], lowest[3]}));
  cap_ = Cost(std::min<double>(double(cap) + depth_, kNoRoute));

  // Adding this drops a smaller float's fraction.
  constexpr float kRounder = 0x1p23F;
  constexpr auto kRange = float(FieldCode<uint16_t>::kRange);
  const float depth = depth_;
  const float limit = FieldCode<float>::limit(cap_);
  simd::Ints wide{};
  for (size_t i = 0; i < all.size(); i += 4) {
    const Floats lifted = fourStarts(&all[i]) + depth;
    const Floats kept = lifted <= limit ? lifted : Floats{} + kNoStart;
    wide |= (lifted <= limit) & ((lifted > kRange) | (lifted + kRounder - kRounder != lifted));
    std::memcpy(&all[i], &kept, sizeof(kept));
  }
  areNarrow_ = (wide[0] | wide[1] | wide[2] | wide[3]) == 0;
}

void Starts::addStraightLines(const CostMap& map, std::span<const float> extra) {
  // With more, the lines would take longer than the rest of the build.
  const size_t most = std::max<size_t>(64, size_ / 256);
  std::vector<std::pair<Cell, float>> sources;
  for (Cell cell = 0; cell < size_; ++cell) {
    if (costs_[cell] < kNoStart) sources.emplace_back(cell, costs_[cell]);
    if (sources.size() > most) return;
  }
  const FreeRule rule(map, extra);
  const float limit = FieldCode<float>::limit(cap_);
  for (const auto& source : sources) {
    rule.spreadFromStart(
        source.first, source.second, [&](Cell cell) { return costs_[cell]; },
        [&](Cell cell, float cost) { costs_[cell] = cost <= limit ? cost : costs_[cell]; });
  }
}

void forEachStartedTile(const Lattice& map, const Tiling& tiling, std::span<const float> starts,
                        const std::function<void(Tile, float)>& visit) {
  if (starts.empty()) return;
  // Floats that are not negative are ordered as their bits are, and a loop over those vectorises.
  constexpr auto kNone = std::bit_cast<int32_t>(kNoStart);
  const auto width = size_t(map.width());
  std::vector<int32_t> byColumn(size_t(tiling.columns()) * Tile::kPitch + 1);
  for (int row = 0; row < tiling.rows(); ++row) {
    std::fill(byColumn.begin(), byColumn.end(), kNone);
    const int top = row * Tile::kPitch;
    for (int y = top; y <= top + Tile::kPitch && y < map.height() + int(map.rules().wrap); ++y) {
      const std::span line = starts.subspan(map.cell({0, y % map.height()}), width);
      std::transform(line.begin(), line.end(), byColumn.begin(), byColumn.begin(),
                     [](float start, int32_t lowest) { return std::min(std::bit_cast<int32_t>(start), lowest); });
    }
    if (map.rules().wrap) byColumn[width] = byColumn[0];
    for (int column = 0; column < tiling.columns(); ++column) {
      int32_t lowest = kNone;
      for (const int32_t bits : std::span(byColumn).subspan(size_t(column) * Tile::kPitch, tile::kSide))
        lowest = std::min(lowest, bits);
      if (lowest != kNone) visit({uint16_t(column), uint16_t(row)}, std::bit_cast<float>(lowest));
    }
  }
}

}  // namespace wayfield
