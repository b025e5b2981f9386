// Pixels, and the window on the map that they show.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace wayfield {

/// Red in the lowest byte and alpha in the highest: on a little-endian machine, what a canvas takes.
using Pixel = uint32_t;

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;

  void resize(int newWidth, int newHeight) {
    width = newWidth;
    height = newHeight;
    pixels.resize(size_t(width) * size_t(height));
  }
  size_t index(int x, int y) const { return size_t(y) * size_t(width) + size_t(x); }
};

/// A part of the plane in which Topology::centre() puts cells.
struct Viewport {
  double left = 0;
  double top = 0;
  double scale = 1;  ///< Pixels a cell.
  int width = 0;     ///< In pixels.
  int height = 0;

  friend bool operator==(const Viewport&, const Viewport&) = default;
};

}  // namespace wayfield
