// Which cells each pixel of a picture takes its value from, and how much from each.
#pragma once

#include <span>

#include "colour.hpp"
#include "wayfield/grid/lattice.hpp"

namespace wayfield {

/// Below this many pixels a cell there is no room for shapes, and a pixel shows the cell under it.
inline constexpr double kSmoothScale = 2;

inline bool showsHexagons(const Topology& map, const Viewport& view) {
  return map.isHex() && view.scale >= kSmoothScale;
}

/// The pixels that show some cells, to within a cell. Those beyond the map repeat the cells on its edge.
Rect pixelsOf(const Rect& cells, const Topology& map, const Viewport& view);

/// How a value passes from one cell to the next.
enum class Blend : uint8_t {
  Linear,  ///< Evenly, from middle to middle.
  Shapes,  ///< So that squares merge into rounded shapes, and hexagons keep their own.
  Soft,    ///< As a shadow of those shapes.
};

/// A pixel lies between the middles of four squares, or of three hexagons. Rows count from the top of `pixels`.
class Sampling {
 public:
  /// For one row or column of pixels: the two cells that it lies between, and how far towards the second.
  struct Tap {
    int low;
    int high;
    float weight;
  };

  /// Pixels of a row, up to `end`, that lie between the same three hexagons.
  struct Triangle {
    int end;
    std::array<Point, 3> cells;
  };
  struct HexRow {
    std::vector<Triangle> triangles;
    std::array<std::vector<float>, 3> weights;  ///< By corner of the triangle, then by pixel. They add up to 1.
    std::vector<float> depths;                  ///< In pixels from the nearest side of a hexagon.
  };

  Sampling(const Topology& map, const Viewport& view, const Rect& pixels, Blend blend);

  bool showsHexagons() const { return wayfield::showsHexagons(map_, view_); }
  /// Under Blend::Shapes, over how many pixels a share would go from 0 to 1 at the slope that it has on an edge.
  float sharpness() const;

  size_t width() const { return size_t(pixels_.width); }
  /// The cells that a row of pixels reads, or a few more.
  Rect cellsOfRow(size_t row) const;

  /// These two are for squares, and for hexagons too small to be shown.
  std::span<const Tap> columns() const { return columns_; }
  const Tap& row(size_t row) const { return rows_[row]; }

  /// Valid until another row is asked for.
  const HexRow& hexRow(size_t row);

 private:
  Topology map_;
  Viewport view_;
  Rect pixels_;
  Blend blend_;
  std::vector<Tap> columns_;
  std::vector<Tap> rows_;
  HexRow hexRow_;
  std::vector<int> triangleKeys_;
  size_t heldRow_ = SIZE_MAX;
};

}  // namespace wayfield
