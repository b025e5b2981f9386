#include "roads.hpp"

namespace wayfield {
namespace {

constexpr Colour kPaving = rgb(Terrain::Road);
constexpr Colour kKerb = rgb(0x8b867c);
constexpr Colour kPlank = rgb(0xdcae6e);
constexpr Colour kRail = rgb(0x6b4423);

/// The share of road at which its edge lies.
constexpr float kEdge = 0.42F;
/// Rows of stones, or planks, in a cell.
constexpr float kCourses = 2;

/// The width of the road through `cell`, measured along `step`. It is over the limit unless water lies at both ends.
int widthBetweenWater(const Grid& grid, Point cell, Point step) {
  int width = 1;
  for (const Point way : {step, Point{} - step}) {
    Point at = cell + way;
    for (; width <= kWidestBridge && grid.contains(at) && grid[at] == Terrain::Road; at = at + way) ++width;
    if (!grid.contains(at) || grid[at] != Terrain::Water) return kWidestBridge + 1;
  }
  return width;
}

}  // namespace

Bridge bridgeAt(const Grid& grid, Point cell) {
  if (grid[cell] != Terrain::Road) return Bridge::None;
  const int down = widthBetweenWater(grid, cell, {0, 1});
  const int across = widthBetweenWater(grid, cell, {1, 0});
  if (std::min(down, across) > kWidestBridge) return Bridge::None;
  return down <= across ? Bridge::EastWest : Bridge::NorthSouth;
}

RoadPainter::RoadPainter(const Grid& grid, const Viewport& view, const Rect& pixels, Sampling& sampling,
                         float sharpness)
    : view_(view),
      pixels_(pixels),
      sharpness_(sharpness),
      roads_(sampling, [&grid](Point at) { return float(grid[at] == Terrain::Road); }),
      bridges_(sampling, [&grid](Point at) { return float(bridgeAt(grid, at)); }) {}

void RoadPainter::paintRow(size_t row, const float* shadow, const uint8_t* walls, std::span<Pixel> line,
                           uint8_t* covers) {
  std::fill_n(covers, line.size(), 0);
  const float* road = roads_.row(row);
  int first = 0;
  int end = pixels_.width;
  while (first < end && road[first] == 0) ++first;
  while (first < end && road[end - 1] == 0) --end;
  if (first == end) return;
  const float* bridge = bridges_.row(row);

  // Positions are in courses. The pattern fades out before it is too fine for the pixels.
  const auto coursePixels = float(view_.scale / kCourses);
  const float perPixel = 1 / coursePixels;
  const float detail = clampUnit(coursePixels / 2 - 0.75F);
  const float left = float(view_.left) * kCourses + perPixel / 2;
  const float down = float(view_.top) * kCourses + (float(pixels_.y + int(row)) + 0.5F) * perPixel;
  const float course = std::floor(down);
  const float stagger = course * 0.41F;
  const float sharpness = sharpness_;
  const float rimEnd = kEdge + std::max(0.2F, 0.9F / sharpness);
  const float rimStrength = clampUnit(coursePixels - 0.5F);
  const int origin = pixels_.x;
  Pixel* out = line.data();

  WAYFIELD_VECTORISE
  for (int x = first; x < end; ++x) {
    const auto fraction = [](float value) { return value - std::floor(value); };
    const float across = left + float(origin + x) * perPixel;
    const float deck = clampUnit((std::abs(bridge[x]) - road[x] * 0.5F) * sharpness + 0.5F);
    const float eastWest = deck * clampUnit(bridge[x] * 100);
    const float northSouth = deck - eastWest;
    // A plank is a stone that reaches from one side of the bridge to the other.
    const float stone = mix(across * 0.75F + stagger, across, deck);
    const float sideways = std::max(std::abs(fraction(stone) - 0.5F) - 0.24F - northSouth, 0.0F);
    const float upright = std::max(std::abs(down - course - 0.5F) - 0.24F - eastWest, 0.0F);
    const float joint = clampUnit((std::sqrt(sideways * sideways + upright * upright) - 0.2F) * coursePixels + 0.5F);
    const float number = std::floor(stone) * (1 - northSouth) + course * (1 - eastWest) * 7.3F;
    const float tone = fraction(fraction(number * 0.618F) * fraction(number * 0.271F) * 9);
    const float rim = clampUnit((rimEnd - road[x]) * sharpness + 0.5F) * rimStrength;
    const float lines = std::max(mix(0.2F, std::max(tone * 0.3F, joint * 0.5F), detail), rim);

    const Colour colour = mix(mix(kPaving, kPlank, deck), mix(kKerb, kRail, deck), lines);
    const float painted = clampUnit((road[x] - kEdge) * sharpness + 0.5F) * (1 - float(walls[x]) * (1.0F / 255));
    out[x] = pack(mix(unpack(out[x]), mix(colour, kShadow, shadow[x] * kShadowStrength * (1 - deck)), painted));
    covers[x] = uint8_t(int(painted * 255));
  }
}

}  // namespace wayfield
