#include "wayfield/io/packed_map.hpp"

#include "plane_coder.hpp"
#include "wayfield/scene/plan.hpp"
#include "weight_coder.hpp"

namespace wayfield {
namespace {

/// A layer with nothing in it is empty.
using Planes = std::array<std::vector<uint16_t>, kWholeLayerCount>;

constexpr int kRowsPerReport = 128;
constexpr size_t kHeaderBytes = 4;
constexpr size_t kChecksumBytes = 4;
/// With it, a terrain takes 5 bits in place of 4, and a one-way layer may follow.
constexpr uint32_t kExtended = 0x8000;
/// In the height. With it, weights follow the other layers.
constexpr uint32_t kWeighted = 0x8000;
/// The terrain's depends on the scene.
constexpr std::array<size_t, kWholeLayerCount> kHighest{0,          kResourceCount, kMaxAmount,         UINT16_MAX,
                                                        UINT16_MAX, UINT16_MAX,     size_t(Arrow::West)};

uint32_t checksumOf(std::span<const uint8_t> bytes) {
  uint32_t hash = 2166136261U;
  for (const uint8_t byte : bytes) hash = (hash ^ byte) * 16777619U;
  return hash;
}

void append(std::vector<uint8_t>& bytes, uint32_t number, size_t size) {
  for (size_t i = 0; i < size; ++i) bytes.push_back(uint8_t(number >> 8 * i));
}

uint32_t numberIn(std::span<const uint8_t> bytes) {
  uint32_t number = 0;
  for (size_t i = 0; i < bytes.size(); ++i) number |= uint32_t{bytes[i]} << 8 * i;
  return number;
}

/// 0 in water, 1 beside it and 2 inland: each has its own resources.
size_t shoreHint(const Lattice& lattice, std::span<const uint16_t> terrain, Point at) {
  const auto isWater = [&](Point point) { return terrain[lattice.cell(point)] == uint16_t(Terrain::Water); };
  if (isWater(at)) return 0;
  bool shore = false;
  forEachPoint(intersection({at.x - 1, at.y - 1, 3, 3}, lattice.bounds()), [&](Point near) { shore |= isWater(near); });
  return shore ? 1 : 2;
}

template <class Coder>
void codeLayer(
    Coder& coder, const Lattice& lattice, Layer layer, bool extended, Planes& planes,
    const std::function<void(int)>& onRow = [](int) {}) {
  std::vector<uint16_t>& values = planes[size_t(layer)];
  values.resize(lattice.size());
  const std::vector<uint16_t>& resources = planes[size_t(Layer::Resource)];
  PlaneCoder<Coder> plane(coder, lattice.width(), values,
                          isArea(layer) ? kMaxTeams : 4 + int(extended && layer == Layer::Terrain));
  forEachPoint(lattice.bounds(), [&](Point at) {
    if (at.x == 0) onRow(at.y);
    if (layer == Layer::Amount) return plane.codeInFull(at, resources.empty() ? 0 : resources[lattice.cell(at)]);
    plane.codePatchy(at, layer == Layer::Resource ? shoreHint(lattice, planes.front(), at) : 0);
  });
}

/// Returns a bit for each layer that follows. The terrain always does.
template <class Coder>
std::array<bool, kWholeLayerCount> codePresence(Coder& coder, bool extended, const Planes& planes) {
  std::array<bool, kWholeLayerCount> present{true};
  const size_t layers = extended ? kWholeLayerCount : size_t(Layer::OneWay);
  for (size_t layer = 1; layer < layers; ++layer) present[layer] = coder.code(!planes[layer].empty(), kEvenChance);
  return present;
}

}  // namespace

std::vector<uint8_t> packMap(const World& world) {
  const Grid& grid = world.grid();
  Planes planes{world.copyLayer(Layer::Terrain, grid.bounds()).values};
  for (size_t layer = 1; layer < kWholeLayerCount; ++layer) {
    const std::span<const uint16_t> values = world.plane(Layer(layer)).values();
    if (std::any_of(values.begin(), values.end(), [](uint16_t value) { return value != 0; }))
      planes[layer].assign(values.begin(), values.end());
  }

  const bool extended = !planes[size_t(Layer::OneWay)].empty() || std::ranges::max(planes.front()) >= kTerrainCount;
  std::vector<uint8_t> bytes;
  append(bytes, uint32_t(grid.width()) | (extended ? kExtended : 0), 2);
  append(bytes, uint32_t(grid.height()) | (world.hasWeights() ? kWeighted : 0), 2);
  BitWriter writer(bytes);
  const auto present = codePresence(writer, extended, planes);
  for (size_t layer = 0; layer < kWholeLayerCount; ++layer) {
    if (present[layer]) codeLayer(writer, grid, Layer(layer), extended, planes);
  }
  if (world.hasWeights()) WeightCoder(writer, grid).write(world.weights());
  writer.finish();
  append(bytes, checksumOf(bytes), kChecksumBytes);
  return bytes;
}

Result<Rect> packedBounds(std::span<const uint8_t> bytes) {
  if (bytes.size() <= kHeaderBytes + kChecksumBytes) return Error{"its map is missing."};
  const std::span<const uint8_t> body = bytes.first(bytes.size() - kChecksumBytes);
  if (checksumOf(body) != numberIn(bytes.last(kChecksumBytes))) return Error{"its map does not match its checksum."};
  const auto width = int(numberIn(body.first(2)) & ~kExtended);
  const auto height = int(numberIn(body.subspan(2, 2)) & ~kWeighted);
  if (std::min(width, height) < 1 || std::max(width, height) > kMaxSide)
    return Error{"its map is not from 1 to the limit of 4,096 cells a side."};
  return Rect{0, 0, width, height};
}

Result<World> unpackMap(std::span<const uint8_t> bytes, size_t ownTerrains,
                        const std::function<void(double)>& onProgress) {
  const Result<Rect> bounds = packedBounds(bytes);
  if (!bounds) return bounds.error();

  Planes planes;
  BitReader reader(bytes.first(bytes.size() - kChecksumBytes).subspan(kHeaderBytes));
  const bool extended = (numberIn(bytes.first(2)) & kExtended) != 0;
  const auto present = codePresence(reader, extended, planes);
  if (std::max(bounds->width, bounds->height) > kMaxColonySide &&
      std::count(present.begin(), present.begin() + int(Layer::OneWay), true) > 1)
    return Error{"its map has resources or areas, for which the limit is 1,024 cells a side."};
  const bool weighted = (numberIn(bytes.subspan(2, 2)) & kWeighted) != 0;
  const double rows = double(std::ranges::count(present, true) + int(weighted)) * bounds->height;
  const std::function<void(int)> onRow = [&, done = 0](int y) mutable {
    if (onProgress && y % kRowsPerReport == 0) onProgress(done / rows);
    ++done;
  };
  World world(Grid(bounds->width, bounds->height));
  for (size_t layer = 0; layer < kWholeLayerCount; ++layer) {
    if (!present[layer]) continue;
    codeLayer(reader, world.grid(), Layer(layer), extended, planes, onRow);
    if (*std::max_element(planes[layer].begin(), planes[layer].end()) >
        (layer == 0 ? kTerrainCount + ownTerrains - 1 : kHighest[layer]))
      return Error{"its map has a cell of no known kind."};
    world.paste({Layer(layer), world.grid().bounds(), planes[layer]});
  }
  if (weighted && !world.setWeights(*bounds, WeightCoder(reader, world.grid(), onRow).read()))
    return Error{"its map has a weight that is out of range."};
  return world;
}

}  // namespace wayfield
