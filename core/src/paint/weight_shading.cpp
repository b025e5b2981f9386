#include "weight_shading.hpp"

#include <bit>

namespace wayfield {
namespace {

constexpr Colour kBare = rgb(Terrain::Plain);
constexpr Colour kLightTint = rgb(0xa5d6b4);
constexpr std::array<Colour, 4> kHeavyTints{kBare, rgb(0xdfc891), rgb(0xc29a68), rgb(0x93694f)};
constexpr int kKeyStops = 9;

constexpr Colour tintOf(float tone) {
  return mix(along(kHeavyTints, tone), kLightTint, clampUnit(-tone));
}

/// To base 2, within 0.01, from the exponent and a parabola. A picture takes millions.
constexpr float roughLog(float number) {
  constexpr int32_t kOne = 1 << 23;
  const auto bits = std::bit_cast<int32_t>(number);
  const int32_t exponent = bits / kOne - 127;
  const float fraction = float(bits % kOne) / float(kOne);
  return float(exponent) + fraction * (4 - fraction) / 3;
}

/// 1, 2 or 5 times a power of ten, counting from the lightest weight.
double roundWeight(int index) {
  double thousandths = std::array{1, 2, 5}[size_t(index % 3)];
  for (int left = index / 3; left > 0; --left) thousandths *= 10;
  return thousandths / 1000;
}

}  // namespace

WeightScale::WeightScale(const Grid& grid, std::span<const float> weights) {
  // Weights are in the order of their bits, and a loop over those vectorises.
  auto lowBits = std::bit_cast<int32_t>(kHeaviestWeight);
  auto highBits = std::bit_cast<int32_t>(kLightestWeight);
  const std::span cells = grid.cells();
  for (size_t cell = 0; cell < weights.size(); ++cell) {
    const int32_t wall = cells[cell] == Terrain::Wall ? INT32_MAX : 0;
    lowBits = std::min(lowBits, std::bit_cast<int32_t>(weights[cell]) | wall);
    highBits = std::max(highBits, std::bit_cast<int32_t>(weights[cell]) & ~wall);
  }
  auto lightest = std::bit_cast<float>(lowBits);
  auto heaviest = std::bit_cast<float>(highBits);
  if (lightest > heaviest) lightest = heaviest = 1;
  int low = 0;
  while (float(roundWeight(low + 1)) <= lightest) ++low;
  int high = low + 1;
  while (float(roundWeight(high)) < heaviest) ++high;
  lightest_ = roundWeight(low);
  heaviest_ = roundWeight(high);
  const double neutral = std::clamp(1.0, lightest_, heaviest_);
  neutralLog_ = roughLog(float(neutral));
  perLog_ = 1 / std::max(roughLog(float(heaviest_)) - neutralLog_, neutralLog_ - roughLog(float(lightest_)));
}

float WeightScale::toneOf(float weight) const {
  return std::clamp((roughLog(weight) - neutralLog_) * perLog_, -1.0F, 1.0F);
}

std::vector<WeightScale::Stop> WeightScale::key() const {
  std::vector<Stop> stops;
  // A root for each halving of the scale.
  static_assert(kKeyStops == 9);
  const double ratio = std::sqrt(std::sqrt(std::sqrt(heaviest_ / lightest_)));
  for (double weight = lightest_; stops.size() < kKeyStops; weight *= ratio) {
    const Colour tint = tintOf(toneOf(float(weight)));
    stops.push_back({weight, uint32_t(tint.red) << 16 | uint32_t(tint.green) << 8 | uint32_t(tint.blue)});
  }
  stops.back().weight = heaviest_;
  return stops;
}

ReliefPainter::ReliefPainter(const Grid& grid, std::span<const float> weights, const WeightScale& scale,
                             Sampling& sampling, int spacing)
    : tones_(sampling, [=, &grid](Point at) { return scale.toneOf(weights[grid.cell(at)]); }),
      lights_(sampling, [=, &grid](Point at) {
        if (grid[at] == Terrain::Wall) return 0.0F;
        // A wall's weight means nothing, so beside one, as at an edge, a slope is taken from the other side.
        const auto rise = [&](Point step) {
          const auto end = [&](Point beside) {
            return grid.contains(beside) && grid[beside] != Terrain::Wall ? beside : at;
          };
          const auto [before, after] = std::pair(end(at - step), end(at + step));
          const float gain = scale.toneOf(weights[grid.cell(after)]) - scale.toneOf(weights[grid.cell(before)]);
          return before == at || after == at ? 2 * gain : gain;
        };
        // The whole scale stands as high as a share of the map is wide, so hills look alike at any size.
        const float steepness = float(std::max(grid.width(), grid.height())) / float(11 * spacing);
        const float facing = (rise({spacing, 0}) + rise({0, spacing})) * steepness;
        return facing / std::sqrt(1 + facing * facing);
      }) {}

void ReliefPainter::paintRow(size_t row, const uint8_t* wall, const uint8_t* water, std::span<Pixel> line) {
  const float* tone = tones_.row(row);
  const float* light = lights_.row(row);
  Pixel* pixels = line.data();
  const size_t width = line.size();
  WAYFIELD_VECTORISE
  for (size_t x = 0; x < width; ++x) {
    const Colour ground = unpack(pixels[x]);
    const Colour tint = tintOf(tone[x]);
    Colour colour{ground.red * tint.red / kBare.red, ground.green * tint.green / kBare.green,
                  ground.blue * tint.blue / kBare.blue};
    colour = mix(colour, rgb(0xfffbea), clampUnit(light[x]) * 0.5F);
    colour = mix(colour, kShadow, clampUnit(-light[x]) * 0.4F);
    // The half makes up for pack(), which rounds down, so that ground of weight 1 keeps its colour.
    colour = {colour.red + 0.5F, colour.green + 0.5F, colour.blue + 0.5F};
    // Water takes less, or it would no longer look like water.
    pixels[x] = pack(mix(colour, ground, std::max(float(wall[x]), float(water[x]) * 0.6F) * (1.0F / 255)));
  }
}

}  // namespace wayfield
