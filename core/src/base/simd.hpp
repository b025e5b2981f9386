// Four floats in a SIMD register, by the vector extensions of GCC and Clang. Each lane has the bits of the scalar sum.
#pragma once

#include <cmath>
#include <cstdint>

// Keeping values in registers takes every loop unrolled and every call inlined.
#define WAYFIELD_INLINE [[gnu::always_inline]] inline
#define WAYFIELD_UNROLL _Pragma("GCC unroll 8")

namespace wayfield::simd {

using Floats = float __attribute__((vector_size(16)));
using Ints = int32_t __attribute__((vector_size(16)));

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

}  // namespace wayfield::simd
