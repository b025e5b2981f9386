// A map as it is stored: terrain on a lattice.
#pragma once

#include <cstring>
#include <span>
#include <vector>

#include "wayfield/grid/lattice.hpp"
#include "wayfield/grid/terrain.hpp"

namespace wayfield {

/// The bounds of the cells in which two planes of plain bytes differ, among the rows from `top` to before `bottom`.
template <class Value>
Rect difference(const Lattice& lattice, std::span<const Value> a, std::span<const Value> b, int top = 0,
                int bottom = kMaxSide) {
  Rect bounds;
  for (int y = top; y < std::min(bottom, lattice.height()); ++y) {
    const Value* ours = &a[lattice.cell({0, y})];
    const Value* theirs = &b[lattice.cell({0, y})];
    if (std::memcmp(ours, theirs, size_t(lattice.width()) * sizeof(Value)) == 0) continue;
    int left = 0;
    int right = lattice.width();
    while (ours[left] == theirs[left]) ++left;
    while (ours[right - 1] == theirs[right - 1]) --right;
    bounds = hull(bounds, {left, y, right - left, 1});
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
  /// `cells` goes from `first` towards the right, and ends within the row.
  void setRow(Point first, std::span<const Terrain> cells) {
    std::copy(cells.begin(), cells.end(), &cells_[cell(first)]);
  }
  void setRules(Rules rules) { static_cast<Lattice&>(*this) = Lattice(width(), height(), rules); }

 private:
  std::vector<Terrain> cells_;
};

}  // namespace wayfield
