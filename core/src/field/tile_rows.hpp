// A row of a tile in SIMD registers, as 8 whole numbers or 8 floats. Both kinds offer the sweeps the same operations.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "base/simd.hpp"
#include "wayfield/field/detail/field_code.hpp"

namespace wayfield::tile {

inline constexpr size_t kSide = 8;

/// Lanes that are all 0, or not.
using Flags = uint64_t __attribute__((vector_size(16)));

WAYFIELD_INLINE bool any(Flags flags) {
#ifdef __wasm_simd128__
  return __builtin_wasm_any_true_v128(std::bit_cast<int8_t __attribute__((vector_size(16)))>(flags)) != 0;
#else
  return (flags[0] | flags[1]) != 0;
#endif
}

// Whole numbers. Higher is closer, so "reach me from my neighbour" is a saturating subtraction and a maximum.

using Row = uint16_t __attribute__((vector_size(16)));
using SignedRow = int16_t __attribute__((vector_size(16)));
using Block = std::array<Row, kSide>;

WAYFIELD_INLINE Row better(Row a, Row b) {
  return a > b ? a : b;
}
/// What a step into each lane would be worth.
WAYFIELD_INLINE Row after(Row values, Row costs) {
  return better(values, costs) - costs;
}
WAYFIELD_INLINE Flags gains(Row offers, Row values) {
  return Flags(better(offers, values) - values);
}
WAYFIELD_INLINE Flags differences(Row a, Row b) {
  return Flags(a ^ b);
}

// A mask has an obstacle's cost in some lanes, and 0 in the rest.

WAYFIELD_INLINE Row closed(Row costs, Row mask) {
  return costs | mask;
}
WAYFIELD_INLINE Row withheld(Row offers, Row mask) {
  return offers & ~mask;
}
/// The mask of the lanes that lack a bit.
WAYFIELD_INLINE Row lacking(Row sets, uint16_t bit) {
  return Row((sets & bit) == 0);
}

/// Each lane takes its neighbour's offer. Nothing is offered from outside the tile.
WAYFIELD_INLINE Row fromLeft(Row offers) {
  return __builtin_shufflevector(Row{}, offers, 7, 8, 9, 10, 11, 12, 13, 14);
}
WAYFIELD_INLINE Row fromRight(Row offers) {
  return __builtin_shufflevector(offers, Row{}, 1, 2, 3, 4, 5, 6, 7, 8);
}
/// The better of the two. V8 has one instruction for a shift, and builds a mask anew for each irregular shuffle.
WAYFIELD_INLINE Row sideways(Row row) {
  return better(fromLeft(row), fromRight(row));
}

/// A bit for each lane of a mask.
WAYFIELD_INLINE unsigned bitsOf(SignedRow mask) {
#ifdef __wasm_simd128__
  return __builtin_wasm_bitmask_i16x8(mask);
#else
  Row bits = Row(mask) & Row{1, 2, 4, 8, 16, 32, 64, 128};
  bits |= __builtin_shufflevector(bits, bits, 4, 5, 6, 7, 0, 1, 2, 3);
  bits |= __builtin_shufflevector(bits, bits, 2, 3, 0, 1, 6, 7, 4, 5);
  return unsigned(bits[0] | bits[1]);
#endif
}

/// Three rounds of interleaving the top half with the bottom half swap rows and columns.
WAYFIELD_INLINE Block transposed(Block block) {
  WAYFIELD_UNROLL
  for (int round = 0; round < 3; ++round) {
    const Block old = block;
    WAYFIELD_UNROLL
    for (size_t i = 0; i < 4; ++i) {
      block[2 * i] = __builtin_shufflevector(old[i], old[i + 4], 0, 8, 1, 9, 2, 10, 3, 11);
      block[2 * i + 1] = __builtin_shufflevector(old[i], old[i + 4], 4, 12, 5, 13, 6, 14, 7, 15);
    }
  }
  return block;
}

// Floats, as FieldCode<float> has them. Lower is closer, and an obstacle costs infinity.

using simd::Floats;
using simd::higher;
using simd::Ints;
using simd::lower;
using simd::squareRoot;

struct FloatRow {
  Floats left;
  Floats right;
};
using FloatBlock = std::array<FloatRow, kSide>;

inline constexpr Floats kNoOffers = Floats{} + FieldCode<float>::kUnreachable;

WAYFIELD_INLINE FloatRow better(FloatRow a, FloatRow b) {
  return {lower(a.left, b.left), lower(a.right, b.right)};
}
WAYFIELD_INLINE FloatRow higher(FloatRow a, FloatRow b) {
  return {higher(a.left, b.left), higher(a.right, b.right)};
}
WAYFIELD_INLINE FloatRow operator+(FloatRow a, FloatRow b) {
  return {a.left + b.left, a.right + b.right};
}
WAYFIELD_INLINE FloatRow operator-(FloatRow a, FloatRow b) {
  return {a.left - b.left, a.right - b.right};
}
WAYFIELD_INLINE FloatRow operator*(FloatRow a, FloatRow b) {
  return {a.left * b.left, a.right * b.right};
}
WAYFIELD_INLINE FloatRow operator*(FloatRow a, float factor) {
  return {a.left * factor, a.right * factor};
}
WAYFIELD_INLINE FloatRow squareRoot(FloatRow squares) {
  return {squareRoot(squares.left), squareRoot(squares.right)};
}

/// As FieldCode<float>::after().
WAYFIELD_INLINE FloatRow after(FloatRow values, FloatRow costs) {
  return {higher(values.left + costs.left, Floats(Ints(values.left) + 1)),
          higher(values.right + costs.right, Floats(Ints(values.right) + 1))};
}
WAYFIELD_INLINE Flags gains(FloatRow offers, FloatRow values) {
  return Flags((offers.left < values.left) | (offers.right < values.right));
}
WAYFIELD_INLINE Flags differences(FloatRow a, FloatRow b) {
  return (Flags(a.left) ^ Flags(b.left)) | (Flags(a.right) ^ Flags(b.right));
}

WAYFIELD_INLINE FloatRow closed(FloatRow costs, FloatRow mask) {
  return higher(costs, mask);
}
WAYFIELD_INLINE FloatRow withheld(FloatRow offers, FloatRow mask) {
  return closed(offers, mask);
}
/// The lanes of `sets` hold bits, and not floats.
WAYFIELD_INLINE FloatRow lacking(FloatRow sets, uint16_t bit) {
  return {Floats(((Ints(sets.left) & bit) == 0) & Ints(kNoOffers)),
          Floats(((Ints(sets.right) & bit) == 0) & Ints(kNoOffers))};
}

WAYFIELD_INLINE FloatRow fromLeft(FloatRow offers) {
  return {__builtin_shufflevector(kNoOffers, offers.left, 3, 4, 5, 6),
          __builtin_shufflevector(offers.left, offers.right, 3, 4, 5, 6)};
}
WAYFIELD_INLINE FloatRow fromRight(FloatRow offers) {
  return {__builtin_shufflevector(offers.left, offers.right, 1, 2, 3, 4),
          __builtin_shufflevector(offers.right, kNoOffers, 1, 2, 3, 4)};
}
WAYFIELD_INLINE FloatRow sideways(FloatRow row) {
  return better({__builtin_shufflevector(row.left, row.left, 0, 0, 1, 2), fromLeft(row).right},
                {fromRight(row).left, __builtin_shufflevector(row.right, row.right, 1, 2, 3, 3)});
}

WAYFIELD_INLINE float bestLane(FloatRow row) {
  Floats best = lower(row.left, row.right);
  best = lower(best, __builtin_shufflevector(best, best, 2, 3, 0, 1));
  return lower(best, __builtin_shufflevector(best, best, 1, 0, 3, 2))[0];
}

/// Two rounds of interleaving swap the rows and columns of a quarter.
WAYFIELD_INLINE std::array<Floats, 4> transposed(std::array<Floats, 4> quarter) {
  WAYFIELD_UNROLL
  for (int round = 0; round < 2; ++round) {
    const std::array<Floats, 4> old = quarter;
    WAYFIELD_UNROLL
    for (size_t i = 0; i < 2; ++i) {
      quarter[2 * i] = __builtin_shufflevector(old[i], old[i + 2], 0, 4, 1, 5);
      quarter[2 * i + 1] = __builtin_shufflevector(old[i], old[i + 2], 2, 6, 3, 7);
    }
  }
  return quarter;
}

WAYFIELD_INLINE FloatBlock transposed(const FloatBlock& block) {
  FloatBlock turned;
  WAYFIELD_UNROLL
  for (size_t top = 0; top < kSide; top += 4) {
    const auto half = top == 0 ? &FloatRow::left : &FloatRow::right;
    using Quarter = std::array<Floats, 4>;
    const Quarter left = transposed(Quarter{block[0].*half, block[1].*half, block[2].*half, block[3].*half});
    const Quarter right = transposed(Quarter{block[4].*half, block[5].*half, block[6].*half, block[7].*half});
    WAYFIELD_UNROLL
    for (size_t y = 0; y < 4; ++y) turned[top + y] = {left[y], right[y]};
  }
  return turned;
}

// Either kind.

template <class Lane>
using RowOf = std::conditional_t<std::is_same_v<Lane, float>, FloatRow, Row>;

template <class Lane>
WAYFIELD_INLINE std::array<RowOf<Lane>, kSide> load(const Lane* corner, size_t stride) {
  std::array<RowOf<Lane>, kSide> block;
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) std::memcpy(&block[y], corner + y * stride, sizeof(RowOf<Lane>));
  return block;
}

template <class Lane>
WAYFIELD_INLINE void store(const std::array<RowOf<Lane>, kSide>& block, Lane* corner, size_t stride) {
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) std::memcpy(corner + y * stride, &block[y], sizeof(RowOf<Lane>));
}

template <class AnyRow>
WAYFIELD_INLINE bool differ(const std::array<AnyRow, kSide>& a, const std::array<AnyRow, kSide>& b) {
  Flags found{};
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) found |= differences(a[y], b[y]);
  return any(found);
}

}  // namespace wayfield::tile
