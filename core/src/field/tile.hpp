// Relaxing one 8 x 8 tile in SIMD registers, a 128-bit vector to a row.
// Higher is closer, so "reach me from my neighbour" is a saturating subtraction and a maximum.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "wayfield/grid/lattice.hpp"

namespace wayfield::tile {

inline constexpr size_t kSide = 8;

/// An obstacle has this value and this cost. So it never improves and has nothing to offer, without a mask.
inline constexpr uint16_t kSolid = 0xFFFF;

using Row = uint16_t __attribute__((vector_size(16)));
using SignedRow = int16_t __attribute__((vector_size(16)));
using Block = std::array<Row, kSide>;

// A tile must stay in registers, which takes every loop unrolled and every call inlined.
#define WAYFIELD_INLINE [[gnu::always_inline]] inline
#define WAYFIELD_UNROLL _Pragma("GCC unroll 8")

WAYFIELD_INLINE Row higher(Row a, Row b) {
  return a > b ? a : b;
}
WAYFIELD_INLINE Row minus(Row a, Row b) {
  return higher(a, b) - b;
}

WAYFIELD_INLINE bool any(Row row) {
  using Halves = uint64_t __attribute__((vector_size(16)));
  return (Halves(row)[0] | Halves(row)[1]) != 0;
}

/// The better of each lane's two neighbours. An end lane stands in for the one that it lacks.
WAYFIELD_INLINE Row sideways(Row row) {
  return higher(__builtin_shufflevector(row, row, 0, 0, 1, 2, 3, 4, 5, 6),
                __builtin_shufflevector(row, row, 1, 2, 3, 4, 5, 6, 7, 7));
}

WAYFIELD_INLINE uint16_t highestLane(Row row) {
  row = higher(row, __builtin_shufflevector(row, row, 4, 5, 6, 7, 0, 1, 2, 3));
  row = higher(row, __builtin_shufflevector(row, row, 2, 3, 0, 1, 6, 7, 4, 5));
  return std::max<uint16_t>(row[0], row[1]);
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

WAYFIELD_INLINE Block load(const uint16_t* corner, size_t stride) {
  Block block;
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) std::memcpy(&block[y], corner + y * stride, sizeof(Row));
  return block;
}

/// A tile's costs in one cache line. An obstacle is -1, which widens to kSolid.
struct alignas(64) PackedCosts {
  using Bytes = int8_t __attribute__((vector_size(kSide)));
  std::array<Bytes, kSide> rows;
};

WAYFIELD_INLINE Block unpacked(const PackedCosts& costs) {
  Block block;
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) block[y] = Row(__builtin_convertvector(costs.rows[y], SignedRow));
  return block;
}

WAYFIELD_INLINE void store(const Block& block, uint16_t* corner, size_t stride) {
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) std::memcpy(corner + y * stride, &block[y], sizeof(Row));
}

WAYFIELD_INLINE bool differ(const Block& a, const Block& b) {
  Row difference{};
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) difference |= a[y] ^ b[y];
  return any(difference);
}

/// All ones in the lanes of obstacles.
WAYFIELD_INLINE Row solidLanes(Row costs) {
  return Row(SignedRow(costs) >> 15);
}

/// diagonalCost() without a division: 717 / 512 rounds down as 14 / 10 does for every cost up to 90.
WAYFIELD_INLINE Row diagonalCosts(Row costs) {
  return (costs * 717) >> 9;
}

/// A tile whose cells all cost the same.
struct EvenGround {
  Row straight;
  Row diagonal;

  /// The best that row `to` can get from the row beside it, `from`, whose values are `source`.
  template <Moves kMoves>
  WAYFIELD_INLINE Row offer(Row source, size_t /*from*/, size_t /*to*/) const {
    if constexpr (kMoves == Moves::Four) return minus(source, straight);
    return higher(minus(source, straight), sideways(minus(source, diagonal)));
  }
};

/// A tile with obstacles or mixed costs.
struct MixedGround {
  Block straight;
  Block diagonal;
  Block solid;

  WAYFIELD_INLINE explicit MixedGround(const Block& costs) : straight(costs), diagonal(), solid() {
    WAYFIELD_UNROLL
    for (size_t y = 0; y < kSide; ++y) {
      solid[y] = solidLanes(costs[y]);
      diagonal[y] = diagonalCosts(costs[y]) | solid[y];
    }
  }

  template <Moves kMoves>
  WAYFIELD_INLINE Row offer(Row source, size_t from, size_t to) const {
    const Row ahead = minus(source, straight[from]);
    if constexpr (kMoves == Moves::Four) return ahead;
    if constexpr (kMoves == Moves::EightCut) return higher(ahead, sideways(minus(source, diagonal[from])));
    // The two cells beside a diagonal: one is in the source's column, the other in the source's row.
    return higher(ahead, sideways(minus(source, diagonal[from] | solid[to])) & ~solid[from]);
  }

  WAYFIELD_INLINE bool gainsSideways(const Block& values) const {
    Row gain{};
    WAYFIELD_UNROLL
    for (size_t y = 0; y < kSide; ++y) gain |= minus(sideways(minus(values[y], straight[y])), values[y]);
    return any(gain);
  }
};

/// A tile with one-way cells. Each lane takes only the steps that its own mask allows.
struct DirectedGround {
  MixedGround costs;
  Block steps;
  std::array<Row, kDirectionCount> bits;  ///< By direction in the block: its bit in `steps`.

  /// If `mirrored`, the blocks are transposed, which swaps north with west.
  WAYFIELD_INLINE DirectedGround(const Block& cellCosts, const Block& cellSteps, bool mirrored)
      : costs(cellCosts), steps(cellSteps), bits() {
    WAYFIELD_UNROLL
    for (size_t i = 0; i < bits.size(); ++i) {
      const auto bit = uint16_t(1U << (mirrored ? (8 - i) % 8 : i));
      bits[i] = Row{} + bit;
    }
  }

  /// What a row gets by steps in `direction`, to lanes that are worth `offers`. Lanes outside the tile are worth 0.
  WAYFIELD_INLINE Row by(Direction direction, Row offers, size_t row) const {
    const Row none{};
    const int across = offsetOf(direction).x;
    if (across < 0) offers = __builtin_shufflevector(none, offers, 7, 8, 9, 10, 11, 12, 13, 14);
    if (across > 0) offers = __builtin_shufflevector(offers, none, 1, 2, 3, 4, 5, 6, 7, 8);
    return offers & ~Row((steps[row] & bits[size_t(direction)]) == 0);
  }

  template <Moves>
  WAYFIELD_INLINE Row offer(Row source, size_t from, size_t to) const {
    const Direction ahead = from < to ? Direction::N : Direction::S;
    const Row slanted = minus(source, costs.diagonal[from]);
    return higher(by(ahead, minus(source, costs.straight[from]), to),
                  higher(by(turned(ahead, -1), slanted, to), by(turned(ahead, 1), slanted, to)));
  }

  WAYFIELD_INLINE bool gainsSideways(const Block& values) const {
    Row gain{};
    WAYFIELD_UNROLL
    for (size_t y = 0; y < kSide; ++y) {
      const Row offers = minus(values[y], costs.straight[y]);
      gain |= minus(higher(by(Direction::W, offers, y), by(Direction::E, offers, y)), values[y]);
    }
    return any(gain);
  }
};

/// Sweeps down and up. The two are interleaved, since each alone is one long chain of dependent steps.
template <Moves kMoves, class Ground>
WAYFIELD_INLINE Block swept(Block values, const Ground& ground) {
  WAYFIELD_UNROLL
  for (size_t down = 1; down < kSide; ++down) {
    const size_t up = kSide - 1 - down;
    values[down] = higher(values[down], ground.template offer<kMoves>(values[down - 1], down - 1, down));
    values[up] = higher(values[up], ground.template offer<kMoves>(values[up + 1], up + 1, up));
  }
  return values;
}

/// Sweeps along columns and along rows in turn, until a sweep changes nothing and the two steps that it leaves out
/// would not. The second ground is the first one transposed.
template <Moves kMoves, class Ground>
WAYFIELD_INLINE Block sweptUntilSettled(Block values, const std::array<Ground, 2>& grounds) {
  for (size_t turn = 0;; turn ^= 1) {
    const Block next = swept<kMoves>(values, grounds[turn]);
    if (!differ(next, values) && !grounds[turn].gainsSideways(next)) return turn == 0 ? next : transposed(next);
    values = transposed(next);
  }
}

/// Returns the values that no step inside the tile can improve.
template <Moves kMoves>
WAYFIELD_INLINE Block settled(Block values, const Block& costs) {
  const Row first = Row{} + costs[0][0];
  if (!differ(costs, {first, first, first, first, first, first, first, first})) {
    // On even ground a cheapest way keeps to one octant, which one of the four sweeps covers.
    const EvenGround ground{first, diagonalCosts(first)};
    return transposed(swept<kMoves>(transposed(swept<kMoves>(values, ground)), ground));
  }
  return sweptUntilSettled<kMoves>(values, std::array{MixedGround(costs), MixedGround(transposed(costs))});
}

/// The same for a tile with one-way cells. `steps` holds each cell's CostMap::steps(), and so the move rule too.
WAYFIELD_INLINE Block settled(Block values, const Block& costs, const Block& steps) {
  return sweptUntilSettled<Moves::Eight>(
      values,
      std::array{DirectedGround(costs, steps, false), DirectedGround(transposed(costs), transposed(steps), true)});
}

}  // namespace wayfield::tile
