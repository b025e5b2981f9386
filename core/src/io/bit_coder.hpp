// Binary arithmetic coding: a bit that was expected takes far less than a bit of room. Integers only.
// Both ends have `bool code(bool bit, Chance)`, so that one function can describe a format in both directions.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace wayfield {

/// That a bit is 1, from 1 to kCertain - 1.
using Chance = uint32_t;
inline constexpr Chance kCertain = 1U << 16;
inline constexpr Chance kEvenChance = kCertain / 2;

/// The bits seen so far in one context.
class Tally {
 public:
  /// Leans on `prior` as much as on `weight` bits of its own.
  Chance chance(Chance prior, uint32_t weight) const {
    return std::clamp<Chance>((ones_ * kCertain + weight * prior) / (seen_ + weight), 1, kCertain - 1);
  }

  void add(bool bit) {
    ones_ += uint32_t(bit);
    if (++seen_ < kMemory) return;
    ones_ /= 2;
    seen_ /= 2;
  }

 private:
  static constexpr uint32_t kMemory = 1U << 15;

  uint32_t ones_ = 0;
  uint32_t seen_ = 0;
};

/// The numbers that the bits so far could stand for. A top byte on which they all agree is settled.
class Interval {
 public:
  /// The highest number that stands for a 1.
  uint32_t split(Chance chance) const { return low_ + uint32_t(uint64_t{high_ - low_} * chance / kCertain); }

  template <class Settle>
  void narrow(bool bit, uint32_t split, Settle settle) {
    (bit ? high_ : low_) = bit ? split : split + 1;
    for (; (low_ ^ high_) >> 24 == 0; low_ <<= 8, high_ = high_ << 8 | 255) settle(uint8_t(low_ >> 24));
  }

  /// Followed by zeros, it lies inside.
  uint8_t lastByte() const { return uint8_t(high_ >> 24); }

 private:
  uint32_t low_ = 0;
  uint32_t high_ = UINT32_MAX;
};

class BitWriter {
 public:
  explicit BitWriter(std::vector<uint8_t>& bytes) : bytes_(bytes) {}

  bool code(bool bit, Chance chance) {
    interval_.narrow(bit, interval_.split(chance), [this](uint8_t byte) { bytes_.push_back(byte); });
    return bit;
  }

  void finish() { bytes_.push_back(interval_.lastByte()); }

 private:
  std::vector<uint8_t>& bytes_;
  Interval interval_;
};

class BitReader {
 public:
  explicit BitReader(std::span<const uint8_t> bytes) : bytes_(bytes) {
    for (int i = 0; i < 4; ++i) takeByte();
  }

  bool code(bool /*unknown*/, Chance chance) {
    const uint32_t split = interval_.split(chance);
    const bool bit = number_ <= split;
    interval_.narrow(bit, split, [this](uint8_t) { takeByte(); });
    return bit;
  }

 private:
  void takeByte() {
    number_ = number_ << 8 | (next_ < bytes_.size() ? bytes_[next_] : 0U);
    ++next_;
  }

  std::span<const uint8_t> bytes_;
  size_t next_ = 0;
  uint32_t number_ = 0;
  Interval interval_;
};

}  // namespace wayfield
