#include "hexagons.hpp"

#include <cmath>

namespace wayfield {
namespace {

constexpr Pixel withAlpha(Pixel pixel, float alpha) {
  return (pixel & 0xFFFFFFU) | Pixel(int(alpha)) << 24;
}

/// Replaces each pixel in or near a hexagon by `paint(Pixel, float depth)`. The depth is in pixels from its sides, and
/// negative outside.
template <class Paint>
void paintHexagon(Point cell, const Topology& map, const Viewport& view, Image& image, Paint paint) {
  const Vec2 centre = map.centre(cell);
  const Vec2 middle{float((centre.x - view.left) * view.scale), float((centre.y - view.top) * view.scale)};
  const int reach = int(view.scale * kHexRadius) + 2;
  const Rect box =
      intersection(cellBounds({int(middle.x), int(middle.y)}).grown(reach), {0, 0, image.width, image.height});
  const auto half = float(view.scale / 2);
  // One pair of sides faces along an axis, and the others at a slant.
  const Vec2 square = map.hasFlatTops() ? Vec2{0, 1} : Vec2{1, 0};
  const Vec2 slant = map.hasFlatTops() ? Vec2{float(kHexPitch), 0.5F} : Vec2{0.5F, float(kHexPitch)};
  const int right = box.right();
  for (int y = box.y; y < box.bottom(); ++y) {
    Pixel* line = &image.pixels[image.index(0, y)];
    const float down = std::abs(float(y) + 0.5F - middle.y);
    WAYFIELD_VECTORISE
    for (int x = box.x; x < right; ++x) {
      const Vec2 away{std::abs(float(x) + 0.5F - middle.x), down};
      line[x] = paint(line[x], half - std::max(dot(away, square), dot(away, slant)));
    }
  }
}

}  // namespace

void paintHexagons(std::span<const Pixel> colours, const Topology& map, const Rect& area, const Viewport& view,
                   Image& image) {
  image.resize(view.width, view.height);
  std::fill(image.pixels.begin(), image.pixels.end(), 0);
  // Large ones fade out at their sides, which smooths those and parts each from the next.
  const float alphaAtSide = clampUnit(1.6F - float(view.scale) / 10);
  auto next = colours.begin();
  forEachPoint(area, [&](Point cell) {
    const Pixel colour = *next++;
    if (colour == 0) return;
    paintHexagon(cell, map, view, image, [=](Pixel under, float depth) {
      const Pixel inside = withAlpha(colour, float(int(colour >> 24)) * clampUnit(depth + alphaAtSide));
      return depth > -0.01F ? inside : under;
    });
  });
}

void clearNotches(const Topology& map, const Viewport& view, Image& image) {
  const auto clear = [&](Point cell) {
    paintHexagon(cell, map, view, image, [](Pixel pixel, float depth) {
      return withAlpha(pixel, std::min(float(int(pixel >> 24)), 255 * clampUnit(-depth)));
    });
  };
  const Rect ring = map.bounds().grown(1);
  for (const int y : {ring.y, map.height()}) forEachPoint({ring.x, y, ring.width, 1}, clear);
  for (const int x : {ring.x, map.width()}) forEachPoint({x, 0, 1, map.height()}, clear);
}

}  // namespace wayfield
