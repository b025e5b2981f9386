// How the cells of one layer are predicted, alike for writing and for reading.
#pragma once

#include <array>

#include "bit_coder.hpp"
#include "wayfield/grid/geometry.hpp"

namespace wayfield {

/// `Coder` is BitWriter, which leaves `values` as they are, or BitReader, which fills them in.
/// A hint is what the layers already coded say of a cell, below kHints.
template <class Coder>
class PlaneCoder {
 public:
  static constexpr size_t kHints = 16;

  PlaneCoder(Coder& coder, int width, std::span<uint16_t> values, int valueBits)
      : coder_(coder), width_(width), values_(values), valueBits_(valueBits) {}

  /// For layers that come in patches: asks whether the cell is like each of its nearest neighbours in turn.
  void codePatchy(Point at, size_t hint) {
    const Around around = valuesAround(at);
    uint16_t& value = values_[index(at)];
    for (size_t rank = 0, tried = 0; rank < kGuesses; ++rank) {
      if ((tried >> rank & 1) != 0) continue;
      const uint16_t guess = around[rank];
      size_t alike = 0;
      for (size_t i = 0; i < kAround.size(); ++i) alike |= size_t(around[i] == guess) << i;
      tried |= alike;
      const size_t shape = (alike * kGuesses + rank) * 2 + size_t(guess == 0);
      const size_t near = (alike % 16 * kGuesses + rank) * 2 + size_t(guess == 0);
      const size_t context = (near * kKinds + guess % kKinds) * kHints + hint;
      if (!codeGuess(value == guess, byNear_[near], byShape_[shape], byKind_[context])) continue;
      value = guess;
      return;
    }
    codeInFull(at, hint * kKinds + around[0] % kKinds);
  }

  /// For cells that are unlike their neighbours. `context` is below kHints * kKinds.
  void codeInFull(Point at, size_t context) {
    uint16_t& value = values_[index(at)];
    size_t known = 1;
    for (int bit = valueBits_ - 1; bit >= 0; --bit) {
      // A short value's bits depend on those before them; a set of teams has too many for that.
      Tally& tally = inFull_[context * kKinds + (valueBits_ > 4 ? size_t(bit) : known)];
      const bool one = coder_.code((value >> bit & 1) != 0, tally.chance(kEvenChance, 1));
      tally.add(one);
      known = known * 2 + size_t(one);
    }
    value = uint16_t(known - (size_t{1} << valueBits_));
  }

 private:
  static constexpr size_t kKinds = 16;
  /// The first kGuesses of these are tried as the cell's value.
  static constexpr std::array<Point, 10> kAround{
      {{-1, 0}, {0, -1}, {1, -1}, {-1, -1}, {-2, 0}, {0, -2}, {2, -1}, {-2, -1}, {1, -2}, {-1, -2}}};
  static constexpr size_t kGuesses = 4;
  static constexpr uint32_t kPriorWeight = 4;
  static constexpr size_t kNearShapes = 16 * kGuesses * 2;
  using Around = std::array<uint16_t, kAround.size()>;

  size_t index(Point at) const { return size_t(at.y) * size_t(width_) + size_t(at.x); }

  Around valuesAround(Point at) const {
    Around around{};
    if (at.x >= 2 && at.x + 2 < width_ && at.y >= 2) {
      const uint16_t* here = &values_[index(at)];
      for (size_t i = 0; i < kAround.size(); ++i) around[i] = here[kAround[i].y * width_ + kAround[i].x];
      return around;
    }
    for (size_t i = 0; i < kAround.size(); ++i) {
      const Point other = at + kAround[i];
      if (other.x >= 0 && other.x < width_ && other.y >= 0) around[i] = values_[index(other)];
    }
    return around;
  }

  /// The wide shape and the kind of cell each shift the odds that the near shape gives.
  bool codeGuess(bool right, Tally& near, Tally& shape, Tally& kind) {
    const Chance base = near.chance(kEvenChance, 1);
    const auto odds = [](Chance chance) { return std::pair<uint64_t, uint64_t>(chance, kCertain - chance); };
    const auto [shapeFor, shapeAgainst] = odds(shape.chance(base, kPriorWeight));
    const auto [kindFor, kindAgainst] = odds(kind.chance(base, kPriorWeight));
    const uint64_t forIt = shapeFor * kindFor * (kCertain - base);
    const uint64_t against = shapeAgainst * kindAgainst * base;
    right = coder_.code(right, std::clamp<Chance>(Chance(forIt * kCertain / (forIt + against)), 1, kCertain - 1));
    for (Tally* tally : {&near, &shape, &kind}) tally->add(right);
    return right;
  }

  Coder& coder_;
  int width_;
  std::span<uint16_t> values_;
  int valueBits_;
  std::vector<Tally> byNear_ = std::vector<Tally>(kNearShapes);
  std::vector<Tally> byShape_ = std::vector<Tally>((kGuesses * 2) << kAround.size());
  std::vector<Tally> byKind_ = std::vector<Tally>(kNearShapes * kKinds * kHints);
  std::vector<Tally> inFull_ = std::vector<Tally>(kHints * kKinds * kKinds);
};

}  // namespace wayfield
