// What can lie on the terrain: resources, and the areas that teams paint.
#pragma once

#include <span>
#include <vector>

#include "wayfield/grid/lattice.hpp"
#include "wayfield/grid/terrain.hpp"

namespace wayfield {

enum class Resource : uint8_t { None, Wood, Wheat, Papyrus, Stone, Algae, Cherry, Orange, Prune };
inline constexpr int kResourceCount = 8;

/// Loads in one cell.
inline constexpr int kMaxAmount = 9;

/// A set of resources: wood is bit 0, and prune bit 7.
using ResourceMask = uint8_t;

constexpr ResourceMask resourceBit(Resource kind) {
  return ResourceMask((1U << unsigned(kind)) >> 1);
}

/// Its earlier name.
constexpr ResourceMask kindBit(Resource kind) {
  return resourceBit(kind);
}

constexpr bool runsOut(Resource kind) {
  return kind == Resource::Wood || kind == Resource::Wheat || kind == Resource::Papyrus || kind == Resource::Algae;
}

constexpr bool growsOn(Resource kind, Terrain terrain) {
  return terrain != Terrain::Wall && (kind == Resource::Algae) == (terrain == Terrain::Water);
}

/// Teams are numbered from 0.
inline constexpr int kMaxTeams = 16;

/// A set of teams: team 0 is bit 0.
using Teams = uint16_t;

constexpr Teams teamBit(int team) {
  return Teams(1U << unsigned(team));
}

/// The planes of a map. Their cells hold a Terrain, a Resource, an amount, and Teams in the last three.
enum class Layer : uint8_t { Terrain, Resource, Amount, Forbidden, Guard, Clear };
inline constexpr size_t kLayerCount = 6;

constexpr bool isArea(Layer layer) {
  return layer >= Layer::Forbidden;
}

/// A piece of one layer.
struct Patch {
  Layer layer = Layer::Terrain;
  Rect area;
  std::vector<uint16_t> values;  ///< Row by row.
};

/// A value for each cell. It takes no memory until one of them is other than 0.
class Plane {
 public:
  uint16_t operator[](Cell cell) const { return values_.empty() ? uint16_t{0} : values_[cell]; }
  /// Empty, or the whole map.
  std::span<const uint16_t> values() const { return values_; }

  void set(const Lattice& lattice, Cell cell, uint16_t value) {
    if (value == (*this)[cell]) return;
    values_.resize(lattice.size());
    values_[cell] = value;
  }

 private:
  std::vector<uint16_t> values_;
};

}  // namespace wayfield
