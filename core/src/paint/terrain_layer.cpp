#include "terrain_layer.hpp"

#include "own_terrain.hpp"
#include "roads.hpp"
#include "smoothing.hpp"

namespace wayfield {
namespace {

constexpr Colour kLand = rgb(Terrain::Plain);
constexpr Colour kShore = rgb(0xfaf6e4);
constexpr Colour kShallows = rgb(0x86cae4);
constexpr Colour kDeep = rgb(0x3a86c0);
constexpr Colour kMud = rgb(Terrain::Mud);
constexpr Colour kRoughest = rgb(Terrain::Rough9);
constexpr Colour kWall = rgb(Terrain::Wall);

/// A line a pixel wide between hexagons, which fades as they get small. `depths` is as in Sampling::HexRow.
void paintSides(std::span<const float> depths, float scale, std::span<Pixel> line) {
  const float strength = 0.17F * clampUnit((scale - 5) / 14);
  WAYFIELD_VECTORISE
  for (size_t x = 0; x < line.size(); ++x) {
    const Colour colour = unpack(line[x]);
    line[x] = pack(mix(colour, colour.green < 90 ? kShore : kShadow, strength * clampUnit(1 - depths[x])));
  }
}

/// How many cells a side one pixel covers.
int cellsPerPixel(double scale) {
  return int(std::ceil(1 / scale));
}

/// How strongly the cells under one pixel show as wall. Any wall at all shows, or thin ones would vanish from afar.
float wallAround(const Grid& grid, Point centre, int side) {
  const Rect under = intersection({centre.x - side / 2, centre.y - side / 2, side, side}, grid.bounds());
  int walls = 0;
  forEachPoint(under, [&](Point at) { walls += int(grid[at] == Terrain::Wall); });
  return std::sqrt(float(walls) / float(under.width * under.height));
}

}  // namespace

bool TerrainLayer::update(const Grid& grid, const Viewport& viewport, std::span<const OwnTerrain> own,
                          std::span<const float> weights) {
  const bool sameMap = painted_ && painted_->bounds() == grid.bounds() && painted_->rules() == grid.rules() &&
                       std::ranges::equal(own, own_) && weights.size() == weights_.size();
  Rect changed = sameMap ? painted_->difference(grid.cells()) : grid.bounds();
  if (sameMap && !weights.empty()) changed = hull(changed, difference<float>(grid, weights_, weights));
  if (changed.empty() && viewport == viewport_) return false;

  const WeightScale scaleBefore = weightScale_;
  if (!changed.empty()) {
    painted_ = grid;
    weights_.assign(weights.begin(), weights.end());
    weightScale_ = WeightScale(grid, weights);
  }
  Rect pixels{0, 0, viewport.width, viewport.height};
  if (sameMap && viewport == viewport_ && weightScale_ == scaleBefore) {
    const int reach = std::max(kDepthRadius, kWidestBridge) + cellsPerPixel(viewport.scale);
    pixels = intersection(pixels, pixelsOf(changed.grown(reach), grid, viewport));
  }
  own_.assign(own.begin(), own.end());
  viewport_ = viewport;
  image_.resize(viewport.width, viewport.height);
  water_.resize(image_.pixels.size());
  wall_.resize(image_.pixels.size());
  ownCover_.resize(image_.pixels.size());
  paint(grid, pixels);
  lastPainted_ = pixels;
  ++revision_;
  return true;
}

void TerrainLayer::paint(const Grid& grid, const Rect& pixels) {
  const double scale = viewport_.scale;
  Sampling sampling(grid, viewport_, pixels, Blend::Shapes);
  const double shadowLength = grid.isHex() ? 0.5 : 1;
  Sampling shifted(grid, {viewport_.left - 0.2 * shadowLength, viewport_.top - 0.3 * shadowLength, scale}, pixels,
                   Blend::Soft);

  const auto is = [&](Terrain terrain) { return [&grid, terrain](Point at) { return float(grid[at] == terrain); }; };
  const int side = cellsPerPixel(scale);
  Smoothed walls(sampling, [&](Point at) { return side > 1 ? wallAround(grid, at, side) : is(Terrain::Wall)(at); });
  std::array<float, kMaxTerrains> standsTall{};
  standsTall[size_t(Terrain::Wall)] = 1;
  for (size_t i = 0; i < own_.size(); ++i) standsTall[kTerrainCount + i] = float(own_[i].look == TerrainLook::Solid);
  Smoothed shadows(shifted, [&](Point at) {
    return grid[at] == Terrain::Road ? float(bridgeAt(grid, at) != Bridge::None) : standsTall[size_t(grid[at])];
  });
  Smoothed waters(sampling, is(Terrain::Water));
  const auto isRough = [&](Point at) { return grid[at] >= Terrain::Mud && grid[at] <= Terrain::Rough9; };
  Smoothed roughs(sampling, [&](Point at) { return float(isRough(at)); });
  Smoothed roughness(sampling,
                     [&](Point at) { return isRough(at) ? float(int(grid[at]) - int(Terrain::Mud)) / 7 : 0; });
  Smoothed depths(sampling, [&](Point at) {
    return scale < kSmoothScale ? 0.9F * is(Terrain::Water)(at) : shareAround(grid, at, Terrain::Water);
  });

  // Obstacles that touch at a corner interpolate to one half there. They are drawn joined if no unit can pass between.
  const float level = grid.isHex() ? 0.5F : grid.cutsCorners() ? 0.54F : 0.44F;
  const float sharpness = side > 1 ? 1.2F : sampling.sharpness();
  const auto cover = [sharpness](float value, float from) { return clampUnit((value - from) * sharpness + 0.5F); };

  RoadPainter roads(grid, viewport_, pixels, sampling, sharpness);
  OwnTerrainPainter ownTerrains(grid, own_, viewport_, pixels, sampling, level, sharpness);
  ReliefPainter relief(grid, weights_, weightScale_, sampling, side);
  const auto width = size_t(pixels.width);
  std::vector<Pixel> line(width);
  std::vector<int> covers(width);
  for (size_t y = 0; y < size_t(pixels.height); ++y) {
    const float* wall = walls.row(y);
    const float* shadow = shadows.row(y);
    const float* water = waters.row(y);
    const float* rough = roughs.row(y);
    const float* grade = roughness.row(y);
    const float* depth = depths.row(y);
    WAYFIELD_VECTORISE
    for (size_t x = 0; x < width; ++x) {
      // Whatever lies beside a wall runs on under its edge, so that no plain land shows between the two.
      const float beside = 1 / std::max(1 - wall[x], 0.01F);
      const float wallCover = cover(wall[x], level);
      const float waterCover = cover(water[x] * beside, level);
      Colour colour = mix(kLand, kShore, clampUnit(depth[x] * 4));
      colour = mix(colour, mix(kMud, kRoughest, grade[x] / std::max(rough[x], 0.01F)), cover(rough[x] * beside, 0.45F));
      colour = mix(colour, mix(kShallows, kDeep, clampUnit((depth[x] - 0.5F) * 2)), waterCover);
      colour = mix(colour, kShadow, shadow[x] * kShadowStrength);
      line[x] = pack(mix(colour, kWall, wallCover));
      covers[x] = int(waterCover * 255) | int(wallCover * 255) << 8;
    }
    const size_t start = image_.index(pixels.x, pixels.y + int(y));
    std::transform(covers.begin(), covers.end(), water_.begin() + ptrdiff_t(start),
                   [](int both) { return uint8_t(both); });
    std::transform(covers.begin(), covers.end(), wall_.begin() + ptrdiff_t(start),
                   [](int both) { return uint8_t(both >> 8); });
    roads.paintRow(y, shadow, wall_.data() + start, line, ownCover_.data() + start);
    ownTerrains.paintRow(y, wall, shadow, line, std::span(ownCover_).subspan(start, width));
    if (!weights_.empty()) relief.paintRow(y, wall_.data() + start, water_.data() + start, line);
    if (sampling.showsHexagons()) paintSides(sampling.hexRow(y).depths, float(scale), line);
    std::copy(line.begin(), line.end(), image_.pixels.begin() + ptrdiff_t(start));
  }
}

}  // namespace wayfield
