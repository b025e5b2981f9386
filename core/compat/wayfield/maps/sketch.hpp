// This header has moved.
#pragma once

#include "wayfield/io/raw_level.hpp"

namespace wayfield {

using Sketch = RawLevel;
using SketchKey = RawLevelKey;
inline constexpr size_t kMaxSketchKeys = kMaxRawLevelKeys;

inline Sketch sketchOfMatrix(const Grid& guess, std::span<const double> values) {
  return rawLevelOfMatrix(guess, values);
}
inline Result<Sketch> sketchOfImage(int width, int height, std::span<const uint8_t> rgba) {
  return rawLevelOfImage(width, height, rgba);
}
inline Result<Grid> gridOfSketch(const Sketch& sketch, int width, int height) {
  return gridOfRawLevel(sketch, width, height);
}

}  // namespace wayfield
