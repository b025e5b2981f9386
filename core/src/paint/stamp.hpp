// A small drawing made of ellipses, rendered once at the size of a cell and then pressed onto many.
#pragma once

#include <cmath>
#include <span>

#include "colour.hpp"
#include "wayfield/grid/geometry.hpp"

namespace wayfield {

/// An ellipse. Lengths are in cells, from the cell's centre.
struct Blot {
  float x;
  float y;
  float radiusX;
  float radiusY;
  uint32_t colour;
  float angle = 0;
  float opacity = 1;
};

class Stamp {
 public:
  /// `scale` is in pixels a cell. A drawing may reach 0.7 cells from the centre.
  Stamp(std::span<const Blot> blots, float scale, float opacity)
      : side_(int(std::ceil(scale * 1.4F)) + 1), dots_(size_t(side_) * size_t(side_)) {
    for (const Blot& blot : blots) {
      const float cos = std::cos(blot.angle);
      const float sin = std::sin(blot.angle);
      forEachPoint({0, 0, side_, side_}, [&](Point at) {
        const float x = (float(at.x) + 0.5F - float(side_) / 2) / scale - blot.x;
        const float y = (float(at.y) + 0.5F - float(side_) / 2) / scale - blot.y;
        const float reach = std::hypot((x * cos + y * sin) / blot.radiusX, (y * cos - x * sin) / blot.radiusY);
        const float inside = (1 - reach) * std::min(blot.radiusX, blot.radiusY) * scale;
        const float cover = clampUnit(inside + 0.5F) * blot.opacity * opacity;
        Dot& dot = dots_[index(at)];
        dot = {mix(dot.ink, rgb(blot.colour), cover), dot.clear * (1 - cover)};
      });
    }
  }

  /// Centred on a position in pixels.
  void press(Image& image, double x, double y) const {
    const Point corner{int(std::lround(x - side_ / 2.0)), int(std::lround(y - side_ / 2.0))};
    forEachPoint(intersection({corner.x, corner.y, side_, side_}, {0, 0, image.width, image.height}), [&](Point at) {
      const Dot& dot = dots_[index(at - corner)];
      if (dot.clear == 1) return;
      Pixel& pixel = image.pixels[image.index(at.x, at.y)];
      const Colour under = unpack(pixel);
      pixel = pack({dot.ink.red + under.red * dot.clear, dot.ink.green + under.green * dot.clear,
                    dot.ink.blue + under.blue * dot.clear});
    });
  }

 private:
  struct Dot {
    Colour ink{};  ///< Already multiplied by its opacity.
    float clear = 1;
  };

  size_t index(Point at) const { return size_t(at.y) * size_t(side_) + size_t(at.x); }

  int side_;
  std::vector<Dot> dots_;
};

}  // namespace wayfield
