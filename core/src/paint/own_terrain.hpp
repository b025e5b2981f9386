// A world's own terrains, painted over the built-in ones with the same rounded edges.
#pragma once

#include "smoothing.hpp"
#include "wayfield/grid/game_rules.hpp"
#include "wayfield/grid/grid.hpp"

namespace wayfield {

/// A liquid looks as deep as the share of it within this many cells. Roads do not count, since it flows under them.
inline constexpr int kDepthRadius = 2;

inline float shareAround(const Grid& grid, Point centre, Terrain terrain) {
  const Rect around = intersection(cellBounds(centre).grown(kDepthRadius), grid.bounds());
  int alike = 0;
  int roads = 0;
  forEachPoint(around, [&](Point at) {
    alike += int(grid[at] == terrain);
    roads += int(grid[at] == Terrain::Road);
  });
  return float(alike) / float(std::max(around.width * around.height - roads, 1));
}

class OwnTerrainPainter {
 public:
  /// `sampling` is of `pixels`. An edge lies where a terrain's share is `level`, and is 1 / `sharpness` wide.
  OwnTerrainPainter(const Grid& grid, std::span<const OwnTerrain> own, const Viewport& view, const Rect& pixels,
                    Sampling& sampling, float level, float sharpness);

  /// `row` counts from the top of `pixels`. `wall` and `shadow` are their shares along it.
  /// `covers` is raised to how much of each pixel was painted, from 0 to 255.
  void paintRow(size_t row, const float* wall, const float* shadow, std::span<Pixel> line, std::span<uint8_t> covers);

 private:
  struct OneTerrain {
    Terrain terrain;
    OwnTerrain look;
    Share share;
    Share depth;
    int top = kMaxSide;  ///< The rows of cells that have it.
    int bottom = -1;
  };

  Colour withTrees(Colour ground, Colour leaves, Terrain terrain, Point pixel) const;

  const Grid& grid_;
  Viewport view_;
  Rect pixels_;
  const Sampling& sampling_;
  float level_;
  float sharpness_;
  std::vector<OneTerrain> layers_;
};

}  // namespace wayfield
