// A matrix or an image before its user has said which terrain each value or colour stands for.
#pragma once

#include "wayfield/grid/grid.hpp"
#include "wayfield/maps/result.hpp"

namespace wayfield {

/// One line of the table that the user sees.
struct SketchKey {
  Terrain terrain = Terrain::Plain;  ///< A first guess.
  uint32_t count = 0;                ///< Of cells or pixels.
  double low = 0;                    ///< In a matrix, the values that it covers.
  double high = 0;
  uint32_t colour = 0;  ///< In an image, the mean of its pixels as 0xRRGGBB.
};

struct Sketch {
  int width = 0;
  int height = 0;
  std::vector<SketchKey> keys;
  std::vector<uint8_t> cells;  ///< Indexes into `keys`, row by row.
};

inline constexpr size_t kMaxSketchKeys = 256;

/// A key for each value, in rising order; or, if there are too many, for each terrain among the guesses.
/// `values` has one for each cell of `guess`.
Sketch sketchOfMatrix(const Grid& guess, std::span<const double> values);

/// A key for each of the main colours, commonest first. Dark is wall, blue is water, and the rest, or clear, is land.
Result<Sketch> sketchOfImage(int width, int height, std::span<const uint8_t> rgba);

/// Each cell takes the terrain that covers most of it.
Result<Grid> gridOfSketch(const Sketch& sketch, int width, int height);

}  // namespace wayfield
