// Four floats in a SIMD register, by the vector extensions of GCC and Clang. Each lane has the bits of the scalar sum.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>

// Keeping values in registers takes every loop unrolled and every call inlined.
#define WAYFIELD_INLINE [[gnu::always_inline]] inline
#define WAYFIELD_UNROLL _Pragma("GCC unroll 8")

namespace wayfield::simd {

using Floats = float __attribute__((vector_size(16)));
using Ints = int32_t __attribute__((vector_size(16)));

WAYFIELD_INLINE Floats all(float value) {
  return Floats{value, value, value, value};
}
/// 0 in the lanes where a comparison failed.
WAYFIELD_INLINE Floats only(Ints where, Floats values) {
  return Floats(where & Ints(values));
}
WAYFIELD_INLINE bool any(Ints lanes) {
#if defined(__wasm_simd128__)
  using Bytes = signed char __attribute__((vector_size(16)));
  return __builtin_wasm_any_true_v128(Bytes(lanes)) != 0;
#else
  using Halves = uint64_t __attribute__((vector_size(16)));
  return (Halves(lanes)[0] | Halves(lanes)[1]) != 0;
#endif
}

/// A bit for each lane where a comparison held.
WAYFIELD_INLINE unsigned bitsOf(Ints where) {
#if defined(__wasm_simd128__)
  return unsigned(__builtin_wasm_bitmask_i32x4(where));
#elif defined(__SSE__)
  return unsigned(__builtin_ia32_movmskps(Floats(where)));
#else
  return unsigned((where[0] & 1) | (where[1] & 2) | (where[2] & 4) | (where[3] & 8));
#endif
}

// Each gives `a` if `b` is NaN.
WAYFIELD_INLINE Floats lower(Floats a, Floats b) {
  return b < a ? b : a;
}
WAYFIELD_INLINE Floats higher(Floats a, Floats b) {
  return a < b ? b : a;
}

WAYFIELD_INLINE Floats squareRoot(Floats squares) {
#if defined(__wasm_simd128__)
  return __builtin_wasm_sqrt_f32x4(squares);
#elif defined(__SSE__)
  return __builtin_ia32_sqrtps(squares);
#else
  return Floats{std::sqrt(squares[0]), std::sqrt(squares[1]), std::sqrt(squares[2]), std::sqrt(squares[3])};
#endif
}

WAYFIELD_INLINE std::array<Floats, 4> transposed(const std::array<Floats, 4>& rows) {
  const Floats a = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
  const Floats b = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
  const Floats c = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
  const Floats d = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
  return {__builtin_shufflevector(a, b, 0, 1, 4, 5), __builtin_shufflevector(a, b, 2, 3, 6, 7),
          __builtin_shufflevector(c, d, 0, 1, 4, 5), __builtin_shufflevector(c, d, 2, 3, 6, 7)};
}

}  // namespace wayfield::simd
