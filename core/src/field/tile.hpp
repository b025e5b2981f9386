// Relaxing one 8 x 8 tile in SIMD registers, in whole numbers or in floats.
//
// The rule by which a cell improves is a ground. Its offer() gives the best that one row can get from the row beside
// it, and its gainsSideways() whether a step along a row would help. The sweeps know nothing else of costs or moves.
#pragma once

#include "tile_rows.hpp"
#include "wayfield/grid/lattice.hpp"

namespace wayfield::tile {

/// A tile whose cells all cost the same.
struct EvenGround {
  Row straight;
  Row diagonal;

  /// The best that row `to` can get from the row beside it, `from`, whose values are `source`.
  template <Moves kMoves>
  WAYFIELD_INLINE Row offer(Row source, size_t /*from*/, size_t /*to*/) const {
    if constexpr (kMoves == Moves::Four) return after(source, straight);
    return better(after(source, straight), sideways(after(source, diagonal)));
  }
};

/// A tile with obstacles or mixed costs.
template <class AnyRow>
struct MixedGround {
  using Rows = std::array<AnyRow, kSide>;

  Rows straight;
  Rows diagonal;
  Rows solid;  ///< The mask of the obstacles.

  template <Moves kMoves>
  WAYFIELD_INLINE AnyRow offer(AnyRow source, size_t from, size_t to) const {
    const AnyRow ahead = after(source, straight[from]);
    if constexpr (kMoves == Moves::Four) return ahead;
    if constexpr (kMoves == Moves::EightCut) return better(ahead, sideways(after(source, diagonal[from])));
    // The two cells beside a diagonal: one is in the source's column, the other in the source's row.
    return better(ahead, withheld(sideways(after(source, closed(diagonal[from], solid[to]))), solid[from]));
  }

  WAYFIELD_INLINE bool gainsSideways(const Rows& values) const {
    Flags gain{};
    WAYFIELD_UNROLL
    for (size_t y = 0; y < kSide; ++y) gain |= gains(sideways(after(values[y], straight[y])), values[y]);
    return any(gain);
  }
};

/// A direction's bit in CostMap::steps(). Transposing a tile mirrors it, which swaps north with west.
constexpr uint16_t stepBit(Direction direction, bool mirrored) {
  return uint16_t(1 << (mirrored ? (kDirectionCount - int(direction)) % kDirectionCount : int(direction)));
}

/// A tile with one-way cells or hexagons. Each lane takes only the steps that its own set allows.
template <class AnyRow>
struct DirectedGround {
  using Rows = std::array<AnyRow, kSide>;

  MixedGround<AnyRow> costs;
  Rows steps;     ///< Each cell's CostMap::steps().
  bool mirrored;  ///< Whether the rows are transposed.

  /// What a row gets by steps in `direction`, to lanes that are worth `offers`.
  WAYFIELD_INLINE AnyRow by(Direction direction, AnyRow offers, size_t row) const {
    const int across = offsetOf(direction).x;
    if (across != 0) offers = across < 0 ? fromLeft(offers) : fromRight(offers);
    return withheld(offers, lacking(steps[row], stepBit(direction, mirrored)));
  }

  template <Moves>
  WAYFIELD_INLINE AnyRow offer(AnyRow source, size_t from, size_t to) const {
    const Direction ahead = from < to ? Direction::N : Direction::S;
    const AnyRow slanted = after(source, costs.diagonal[from]);
    return better(by(ahead, after(source, costs.straight[from]), to),
                  better(by(turned(ahead, -1), slanted, to), by(turned(ahead, 1), slanted, to)));
  }

  WAYFIELD_INLINE bool gainsSideways(const Rows& values) const {
    Flags gain{};
    WAYFIELD_UNROLL
    for (size_t y = 0; y < kSide; ++y) {
      const AnyRow offers = after(values[y], costs.straight[y]);
      gain |= gains(better(by(Direction::W, offers, y), by(Direction::E, offers, y)), values[y]);
    }
    return any(gain);
  }
};

/// Sweeps down and up. The two are interleaved, since each alone is one long chain of dependent steps.
template <Moves kMoves, class Rows, class Ground>
WAYFIELD_INLINE Rows swept(Rows values, const Ground& ground) {
  WAYFIELD_UNROLL
  for (size_t down = 1; down < kSide; ++down) {
    const size_t up = kSide - 1 - down;
    values[down] = better(values[down], ground.template offer<kMoves>(values[down - 1], down - 1, down));
    values[up] = better(values[up], ground.template offer<kMoves>(values[up + 1], up + 1, up));
  }
  return values;
}

/// Returns the values that no step inside the tile can improve. It sweeps along columns and along rows in turn, until
/// a sweep changes nothing and the two steps that it leaves out would not. The second ground is the first transposed.
template <Moves kMoves, class Rows, class Ground>
WAYFIELD_INLINE Rows sweptUntilSettled(Rows values, const std::array<Ground, 2>& grounds) {
  for (size_t turn = 0;; turn ^= 1) {
    const Rows next = swept<kMoves>(values, grounds[turn]);
    if (!differ(next, values) && !grounds[turn].gainsSideways(next)) return turn == 0 ? next : transposed(next);
    values = transposed(next);
  }
}

/// The same for a tile with one-way cells or hexagons.
template <class AnyRow>
WAYFIELD_INLINE auto settledDirected(const std::array<AnyRow, kSide>& values,
                                     const std::array<MixedGround<AnyRow>, 2>& grounds,
                                     const std::array<AnyRow, kSide>& steps) {
  using Ground = DirectedGround<AnyRow>;
  return sweptUntilSettled<Moves::Eight>(
      values, std::array{Ground{grounds[0], steps, false}, Ground{grounds[1], transposed(steps), true}});
}

// The grounds of whole costs.

WAYFIELD_INLINE Row widened(const uint8_t* first) {
  uint8_t bytes __attribute__((vector_size(kSide)));
  std::memcpy(&bytes, first, kSide);
  return __builtin_convertvector(bytes, Row);
}

/// A tile's part of a plane of bytes, such as CostMap::costs().
WAYFIELD_INLINE Block widened(const uint8_t* corner, size_t stride) {
  Block block;
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) block[y] = widened(corner + y * stride);
  return block;
}

/// diagonalCost() without a division: 717 / 512 rounds down as 14 / 10 does for every cost up to 90.
WAYFIELD_INLINE Row diagonalCosts(Row costs) {
  return (costs * 717) >> 9;
}

/// `costs` are 0 on obstacles.
WAYFIELD_INLINE MixedGround<Row> groundOf(const Block& costs) {
  MixedGround<Row> ground;
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) {
    ground.solid[y] = Row(costs[y] == 0);
    ground.straight[y] = costs[y] | ground.solid[y];
    ground.diagonal[y] = diagonalCosts(costs[y]) | ground.solid[y];
  }
  return ground;
}

WAYFIELD_INLINE std::array<MixedGround<Row>, 2> groundsOf(const Block& costs) {
  return {groundOf(costs), groundOf(transposed(costs))};
}

/// A field holds 0 on obstacles. During sweeps they have the highest value and the highest cost, so that they never
/// improve and have nothing to offer, without a mask at each step.
WAYFIELD_INLINE Block withObstaclesRaised(Block values, const Block& solid) {
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) values[y] |= solid[y];
  return values;
}
WAYFIELD_INLINE Block withObstaclesLowered(Block values, const Block& solid) {
  WAYFIELD_UNROLL
  for (size_t y = 0; y < kSide; ++y) values[y] &= ~solid[y];
  return values;
}

template <Moves kMoves>
WAYFIELD_INLINE Block settled(Block values, const Block& costs) {
  const Row first = Row{} + costs[0][0];
  if (!differ(costs, {first, first, first, first, first, first, first, first})) {
    // On even ground a cheapest way keeps to one octant, which one of the four sweeps covers.
    const EvenGround ground{first, diagonalCosts(first)};
    return transposed(swept<kMoves>(transposed(swept<kMoves>(values, ground)), ground));
  }
  const std::array grounds = groundsOf(costs);
  const Block& solid = grounds[0].solid;
  return withObstaclesLowered(sweptUntilSettled<kMoves>(withObstaclesRaised(values, solid), grounds), solid);
}

}  // namespace wayfield::tile
