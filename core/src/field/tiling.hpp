// How a map is cut into tiles.
//
// Neighbouring tiles overlap by one row or column. So every step lies wholly inside some tile, and a tile needs
// nothing from outside: it is due again exactly when a cell that it shares has improved. A map that wraps gets one
// more row and column, twins of the first.
#pragma once

#include "tile_rows.hpp"
#include "wayfield/grid/cost_map.hpp"

namespace wayfield {

struct Tile {
  static constexpr int kPitch = tile::kSide - 1;

  uint16_t column;
  uint16_t row;

  Point corner() const { return {column * kPitch, row * kPitch}; }
  Rect area() const { return {column * kPitch, row * kPitch, tile::kSide, tile::kSide}; }

  /// One of those that hold a cell.
  static Tile holding(Point at) {
    return {uint16_t(std::max(at.x - 1, 0) / kPitch), uint16_t(std::max(at.y - 1, 0) / kPitch)};
  }
};

class Tiling {
 public:
  int columns() const { return columns_; }
  int rows() const { return rows_; }
  /// Numbers the tiles. There is a border one tile wide that is never due, so that no caller checks bounds.
  size_t slot(int column, int row) const { return size_t(row + 1) * size_t(columns_ + 2) + size_t(column + 1); }
  size_t slot(Tile tile) const { return slot(tile.column, tile.row); }
  size_t slots() const { return slot(columns_, rows_) + 1; }

  static bool isOnMap(const Lattice& map, Tile tile) {
    return tile.area().right() <= map.width() && tile.area().bottom() <= map.height();
  }
  /// Whether a tile lies wholly on the map, and holds no cell of a seam.
  static bool isInside(const Lattice& map, Tile tile) {
    return intersection(map.bounds().grown(map.rules().wrap ? -1 : 0), tile.area()) == tile.area();
  }

  /// Calls `visit(x, y, Cell)` for each lane of a tile that stands for a cell.
  template <class Visit>
  static void forEachLane(const Lattice& map, Tile tile, Visit visit) {
    const int twins = int(map.rules().wrap);
    const Point corner = tile.corner();
    forEachPoint(intersection(tile.area(), {0, 0, map.width() + twins, map.height() + twins}), [&](Point at) {
      visit(size_t(at.x - corner.x), size_t(at.y - corner.y),
            map.cell({at.x < map.width() ? at.x : 0, at.y < map.height() ? at.y : 0}));
    });
  }

  /// Calls `visit(Point)` for a cell and its twins.
  template <class Visit>
  static void forEachTwin(const Lattice& map, Cell cell, Visit visit) {
    const Point at = map.point(cell);
    const int twins = int(map.rules().wrap);
    for (int y = at.y; y < map.height() + twins; y += map.height()) {
      for (int x = at.x; x < map.width() + twins; x += map.width()) visit(Point{x, y});
    }
  }

  /// Calls `visit(column, row)` for each tile that holds a lane, which may be one of the border.
  template <class Visit>
  static void forEachHolding(Point at, Visit visit) {
    for (int row = (at.y - 1) / Tile::kPitch; row <= at.y / Tile::kPitch; ++row) {
      for (int column = (at.x - 1) / Tile::kPitch; column <= at.x / Tile::kPitch; ++column) visit(column, row);
    }
  }

  /// Fits it to a map, and gives `bySlot` one value for the tiles and another for the border. If `untouched`, it holds
  /// those already unless the number of tiles has changed.
  template <class Value>
  void fit(const Lattice& map, std::vector<Value>& bySlot, Value inside, Value border, bool untouched) {
    const int twins = int(map.rules().wrap);
    const auto tilesAlong = [&](int side) { return std::max(1, (side + twins - 1 + Tile::kPitch - 1) / Tile::kPitch); };
    if (untouched && columns_ == tilesAlong(map.width()) && rows_ == tilesAlong(map.height())) return;
    columns_ = tilesAlong(map.width());
    rows_ = tilesAlong(map.height());
    bySlot.assign(slots(), border);
    for (int row = 0; row < rows_; ++row) std::fill_n(&bySlot[slot(0, row)], columns_, inside);
  }

 private:
  int columns_ = 0;
  int rows_ = 0;
};

}  // namespace wayfield
