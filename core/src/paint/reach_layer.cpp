#include "reach_layer.hpp"

#include "smoothing.hpp"

namespace wayfield {
namespace {

/// Calls `tint(Colour under, float depth)` for the pixels of `cells` in or near the region that
/// `isIn(Point)`. The depth is in pixels from the region's edge, and negative outside.
template <class IsIn, class Tint>
void paintRegion(const Lattice& map, const Rect& cells, const Viewport& view, Image& image, IsIn isIn, Tint tint) {
  const Rect part = intersection(pixelsOf(cells.grown(1), map, view), {0, 0, image.width, image.height});
  Sampling sampling(map, view, part, Blend::Shapes);
  Smoothed shares(sampling, [&](Point at) { return float(isIn(at)); });
  const float perShare = std::max(sampling.sharpness(), 8.0F);
  const float edge = map.isHex() ? 0.5F : 0.45F;
  for (int y = 0; y < part.height; ++y) {
    const float* share = shares.row(size_t(y));
    Pixel* line = &image.pixels[image.index(part.x, part.y + y)];
    for (int x = 0; x < part.width; ++x) {
      if (share[x] > 0) line[x] = pack(tint(unpack(line[x]), (share[x] - edge) * perShare));
    }
  }
}

}  // namespace

void paintTooNarrow(const CostMap& map, const Viewport& view, Image& image) {
  if (map.unitSize() == 1) return;
  const auto isTooNarrow = [&](Point at) {
    return map.admitsCell(map.cell(at)) && !map.passable(map.cell(at)) && !map.canCover(at);
  };
  paintRegion(map, map.bounds(), view, image, isTooNarrow, [](Colour under, float depth) {
    return mix(under, rgb(palette::kTooNarrow.paint), 0.62F * clampUnit(depth + 0.5F));
  });
}

size_t paintRange(const CostMap& map, const Range& range, const Viewport& view, Image& image) {
  const auto forEachCovered = [&](auto visit) {
    for (const Cell position : range.cells) {
      const Point corner = map.point(position);
      map.forEachCell({corner.x, corner.y, map.unitSize(), map.unitSize()}, [&](Cell cell) { visit(map.point(cell)); });
    }
  };
  Rect bounds;
  forEachCovered([&](Point at) { bounds = hull(bounds, cellBounds(at)); });
  if (bounds.empty()) return 0;
  const auto indexOf = [&](Point at) {
    return size_t(at.y - bounds.y) * size_t(bounds.width) + size_t(at.x - bounds.x);
  };
  std::vector<bool> covered(size_t(bounds.width) * size_t(bounds.height));
  forEachCovered([&](Point at) { covered[indexOf(at)] = true; });

  const auto isCovered = [&](Point at) { return bounds.contains(at) && covered[indexOf(at)]; };
  paintRegion(map, bounds, view, image, isCovered, [](Colour under, float depth) {
    const Colour inside = mix(under, rgb(palette::kRange.paint), 0.4F * clampUnit(depth + 0.5F));
    return mix(inside, rgb(palette::kRangeEdge), clampUnit(2 - std::abs(depth)));
  });
  return size_t(std::count(covered.begin(), covered.end(), true));
}

void paintUnseen(const World& world, std::span<const Point> eyes, const Viewport& view, Image& image) {
  const Lattice& map = world.grid();
  std::vector<bool> seen(map.size());
  for (const Point eye : eyes) {
    const std::optional<Point> at = map.resolve(eye);
    if (!at) continue;
    for (const Cell cell : fieldOfView(world, *at)) seen[cell] = true;
  }
  const auto isUnseen = [&](Point at) { return !seen[map.cell(at)]; };
  paintRegion(map, map.bounds(), view, image, isUnseen, [](Colour under, float depth) {
    return mix(under, rgb(palette::kUnseen.paint), 0.42F * clampUnit(depth + 0.5F));
  });
}

std::vector<RangeSample> sampleRange(const Lattice& map, const Range& range, const Rect& area) {
  std::vector<RangeSample> samples;
  for (size_t i = 0; i < range.cells.size(); ++i) {
    if (const Point at = map.point(range.cells[i]); area.contains(at)) samples.push_back({at, range.distances[i]});
  }
  return samples;
}

}  // namespace wayfield
