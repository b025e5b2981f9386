#include "own_terrain.hpp"

#include "wayfield/base/detail/random.hpp"

namespace wayfield {
namespace {

constexpr Colour kLight = rgb(0xffffff);
constexpr Colour kSunlight = rgb(0xf0f5b4);
/// Below this many pixels a cell, a wood is only its colour.
constexpr double kTreeScale = 5;

}  // namespace

OwnTerrainPainter::OwnTerrainPainter(const Grid& grid, std::span<const OwnTerrain> own, const Viewport& view,
                                     const Rect& pixels, Sampling& sampling, float level, float sharpness)
    : grid_(grid), view_(view), pixels_(pixels), sampling_(sampling), level_(level), sharpness_(sharpness) {
  if (own.empty() || pixels.empty()) return;
  for (size_t i = 0; i < own.size(); ++i) {
    const Terrain terrain = ownTerrain(i);
    const bool deepens = own[i].look == TerrainLook::Liquid && view.scale >= kSmoothScale;
    layers_.push_back(
        {terrain, own[i], Share(sampling, [&grid, terrain](Point at) { return float(grid[at] == terrain); }),
         Share(sampling, [=, &grid](Point at) { return deepens ? shareAround(grid, at, terrain) : 0.75F; })});
  }
  const Rect cells = hull(sampling.cellsOfRow(0), sampling.cellsOfRow(size_t(pixels.height) - 1));
  forEachPoint(cells, [&](Point at) {
    const size_t index = size_t(grid[at]) - kTerrainCount;
    if (index >= layers_.size()) return;
    layers_[index].top = std::min(layers_[index].top, at.y);
    layers_[index].bottom = at.y;
  });
}

void OwnTerrainPainter::paintRow(size_t row, const float* wall, const float* shadow, std::span<Pixel> line,
                                 std::span<uint8_t> covers) {
  const auto cover = [this](float share, float from) { return clampUnit((share - from) * sharpness_ + 0.5F); };
  const Rect cells = sampling_.cellsOfRow(row);
  for (OneTerrain& layer : layers_) {
    if (cells.bottom() <= layer.top || cells.y > layer.bottom) continue;
    const TerrainLook look = layer.look.look;
    const Colour base = rgb(layer.look.colour);
    const float* share = layer.share.row(row);
    const float* depth = layer.depth.row(row);
    for (size_t x = 0; x < line.size(); ++x) {
      if (share[x] == 0) continue;
      // As water does, it runs on under the edge of a wall.
      const float inside = share[x] / std::max(1 - wall[x], 0.01F);
      const float rim = 1 - cover(inside, level_ + 1.2F / sharpness_);
      Colour colour = base;
      if (look == TerrainLook::Flat) colour = mix(base, kShadow, 0.16F * rim);
      if (look == TerrainLook::Solid) colour = mix(base, kShadow, 0.3F * rim);
      if (look == TerrainLook::Liquid) {
        colour = mix(mix(base, kLight, 0.34F), mix(base, kShadow, 0.14F), clampUnit((depth[x] - 0.5F) * 2));
      }
      if (look == TerrainLook::Trees && view_.scale >= kTreeScale) {
        colour = withTrees(mix(base, kShadow, 0.18F), base, layer.terrain, {pixels_.x + int(x), pixels_.y + int(row)});
      }
      if (look != TerrainLook::Solid) colour = mix(colour, kShadow, shadow[x] * kShadowStrength);
      const float painted = cover(inside, level_) * (1 - cover(wall[x], level_));
      line[x] = pack(mix(unpack(line[x]), colour, painted));
      covers[x] = std::max(covers[x], uint8_t(painted * 255));
    }
  }
}

/// Trees stand a little off their places, each with a shadow and a sunlit side. Lower crowns overlap higher ones.
Colour OwnTerrainPainter::withTrees(Colour ground, Colour leaves, Terrain terrain, Point pixel) const {
  const double x = view_.left + (pixel.x + 0.5) / view_.scale;
  const double y = view_.top + (pixel.y + 0.5) / view_.scale;
  Colour colour = ground;
  const auto plant = [&](Point cell, Vec2 place, float size, uint64_t index) {
    if (!grid_.contains(cell) || grid_[cell] != terrain) return;
    const uint64_t noise = scramble((index * kMaxSide + uint64_t(cell.y)) * kMaxSide + uint64_t(cell.x));
    const auto wobble = [noise](int bits) { return float(noise >> bits & 255) / 127.5F - 1; };
    const Vec2 middle = grid_.centre(cell);
    const float across = (float(x - middle.x) - place.x) / size - 0.1F * wobble(0);
    const float down = (float(y - middle.y) - place.y) / size - 0.14F * wobble(8);
    const float radius = 0.52F + 0.08F * wobble(16);
    const auto disc = [&](float shift, float reach) {
      const float distance = std::sqrt((across - shift) * (across - shift) + (down - shift) * (down - shift));
      return clampUnit((reach - distance) * size * float(view_.scale) + 0.5F);
    };
    const Colour crown = mix(leaves, kSunlight, 0.11F + 0.09F * wobble(24));
    colour = mix(colour, kShadow, 0.24F * disc(0.06F, radius));
    colour = mix(colour, mix(crown, kSunlight, 0.13F * disc(-0.11F, radius * 0.66F)), disc(0, radius));
  };
  if (grid_.isHex()) {
    // A hexagon has a clump that stays inside it, so that it can be told from the next.
    constexpr std::array<Vec2, 3> kClump{{{0, -0.19F}, {-0.19F, 0.1F}, {0.18F, 0.13F}}};
    const Point cell = grid_.cellAt({float(x), float(y)});
    for (size_t tree = 0; tree < kClump.size(); ++tree) plant(cell, kClump[tree], 0.42F, tree);
  } else {
    // A square has one tree, which reaches less than a cell from its middle, so only the nearest four can show here.
    forEachPoint({int(std::floor(x - 0.5)), int(std::floor(y - 0.5)), 2, 2}, [&](Point cell) {
      plant(cell, {cell.y % 2 == 0 ? -0.14F : 0.1F, -0.04F}, 1, 0);
    });
  }
  return colour;
}

}  // namespace wayfield
