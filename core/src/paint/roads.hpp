// Roads, paved with stones, and the bridges of planks on which they cross water.
#pragma once

#include "smoothing.hpp"
#include "wayfield/grid/grid.hpp"

namespace wayfield {

/// In cells. A wider road through water is paved like any other.
inline constexpr int kWidestBridge = 6;

enum class Bridge : int8_t { NorthSouth = -1, None, EastWest };

/// A road cell is part of a bridge if there is water on both sides of the road.
Bridge bridgeAt(const Grid& grid, Point cell);

class RoadPainter {
 public:
  /// `sampling` is of `pixels`. An edge is 1 / `sharpness` cells wide.
  RoadPainter(const Grid& grid, const Viewport& view, const Rect& pixels, Sampling& sampling, float sharpness);

  /// `row` counts from the top of `pixels`. `shadow` is its share along it, and `walls` how much of each pixel is wall.
  /// `covers` is set to how much of each pixel was painted. Both of those run from 0 to 255.
  void paintRow(size_t row, const float* shadow, const uint8_t* walls, std::span<Pixel> line, uint8_t* covers);

 private:
  Viewport view_;
  Rect pixels_;
  float sharpness_;
  Share roads_;
  Share bridges_;
};

}  // namespace wayfield
