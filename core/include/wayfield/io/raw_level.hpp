// A matrix or an image before its user has said which terrain each value or colour stands for.
#pragma once

#include "wayfield/base/result.hpp"
#include "wayfield/grid/grid.hpp"

namespace wayfield {

/// One line of the table that the user sees.
struct RawLevelKey {
  Terrain terrain = Terrain::Plain;  ///< A first guess.
  uint32_t count = 0;                ///< Of cells or pixels.
  double low = 0;                    ///< In a matrix, the values that it covers.
  double high = 0;
  uint32_t colour = 0;  ///< In an image, the mean of its pixels as 0xRRGGBB.
};

struct RawLevel {
  int width = 0;
  int height = 0;
  std::vector<RawLevelKey> keys;
  std::vector<uint8_t> cells;  ///< Indexes into `keys`, row by row.
};

inline constexpr size_t kMaxRawLevelKeys = 256;

/// A key for each value, in rising order; or, if there are too many, for each terrain among the guesses.
/// `values` has one for each cell of `guess`.
RawLevel rawLevelOfMatrix(const Grid& guess, std::span<const double> values);

/// A key for each of the main colours, commonest first. Dark is wall, blue is water, and the rest, or clear, is land.
Result<RawLevel> rawLevelOfImage(int width, int height, std::span<const uint8_t> rgba);

/// Each cell takes the terrain that covers most of it.
Result<Grid> gridOfRawLevel(const RawLevel& level, int width, int height);

}  // namespace wayfield
