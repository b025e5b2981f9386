// A map as it is stored: terrain on a lattice.
#pragma once

#include <cstring>
#include <span>
#include <vector>

#include "wayfield/grid/lattice.hpp"
#include "wayfield/grid/terrain.hpp"

namespace wayfield {

/// The bounds of the cells in which two planes of plain bytes differ.
template <class Value>
Rect difference(const Lattice& lattice, std::span<const Value> a, std::span<const Value> b) {
  Rect bounds;
  for (int y = 0; y < lattice.height(); ++y) {
    const Cell row = lattice.cell({0, y});
    if (std::memcmp(&a[row], &b[row], size_t(lattice.width()) * sizeof(Value)) == 0) continue;
    for (int x = 0; x < lattice.width(); ++x) {
      if (a[row + Cell(x)] != b[row + Cell(x)]) bounds = hull(bounds, {x, y, 1, 1});
    }
  }
  return bounds;
}

class Grid : public Lattice {
 public:
  Grid(int width, int height, Rules rules = {}, Terrain fill = Terrain::Plain)
      : Lattice(width, height, rules), cells_(size(), fill) {}

  /// `cells` holds width * height values, row by row.
  Grid(const Lattice& lattice, std::vector<Terrain> cells) : Lattice(lattice), cells_(std::move(cells)) {}

  Terrain operator[](Cell at) const { return cells_[at]; }
  Terrain operator[](Point at) const { return cells_[cell(at)]; }
  std::span<const Terrain> cells() const { return cells_; }
  size_t count(Terrain terrain) const { return size_t(std::count(cells_.begin(), cells_.end(), terrain)); }

  /// The bounds of the cells that are not as in `other`, which covers the whole map.
  Rect difference(std::span<const Terrain> other) const { return wayfield::difference(*this, cells(), other); }

  void set(Point at, Terrain terrain) { cells_[cell(at)] = terrain; }
  void setRules(Rules rules) { static_cast<Lattice&>(*this) = Lattice(width(), height(), rules); }

 private:
  std::vector<Terrain> cells_;
};

}  // namespace wayfield
