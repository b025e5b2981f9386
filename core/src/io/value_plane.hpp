// One layer of a level editor's file: a value for each cell, such as a tile's number, where 0 is empty.
#pragma once

#include "grid/map_data.hpp"

namespace wayfield {

struct ValuePlane {
  int width = 0;
  int height = 0;
  std::vector<uint16_t> cells;   ///< Indexes into `values`, row by row.
  std::vector<uint32_t> values;  ///< The first is 0.
  std::vector<uint32_t> counts;  ///< Of the cells that hold each value. It may be none.
};

inline constexpr size_t kMaxPlaneValues = 65'536;
/// A shape's corners are given in this fraction of a cell.
inline constexpr int kShapeUnits = 256;

/// A closed shape has the cells whose middles are inside it, or if there are none, those along its outline. An open
/// one has the cells that it passes through, with no diagonal gap.
struct PlaneShape {
  std::vector<Point> corners;  ///< Within a million cells of the origin.
  bool closed = false;
};

/// What a tile draws, from the corner of its cell.
struct Stamp {
  uint32_t value = 0;
  std::vector<PlaneShape> shapes;
  int order = 0;  ///< From 0 up. A higher one is drawn later.
};

/// Takes x, y to (a x + c y + e, b x + d y + f).
struct Placement {
  double a = 1, b = 0, c = 0, d = 1, e = 0, f = 0;
};

/// Whatever lies off the plane is left out. To shapes, hexagons too are 1 x 1, and a pushed one is half a cell along.
class PlaneBuilder {
 public:
  /// Each side is from 1 to kMaxSide.
  PlaneBuilder(int width, int height, Moves moves = Moves::Eight);

  /// `values` has one for each cell of `area`, row by row.
  void fill(const Rect& area, std::span<const uint32_t> values);
  /// Each three numbers are x, y and a value.
  void scatter(std::span<const uint32_t> triples);
  /// `shift` is added to each corner.
  void draw(const PlaneShape& shape, uint32_t value, Point shift = {});
  /// Draws a stamp for each filled cell of `tiles`, at the place in this plane to which `placement` takes its corner.
  /// `stamps` has one for each of the values of `tiles` but the first. `stored` says which of its lines are pushed.
  void stamp(const ValuePlane& tiles, std::span<const Stamp> stamps, const Placement& placement,
             Moves stored = Moves::Eight);

  /// Whether it was given more than kMaxPlaneValues different values, and so is wrong.
  bool overflowed() const { return overflowed_; }
  ValuePlane finish();

 private:
  void set(Point at, uint32_t value);
  /// Returns false if it is too thin to cover the middle of any cell.
  bool polygon(std::span<const Point> corners, uint32_t value, Point shift);
  void polyline(std::span<const Point> corners, uint32_t value, Point shift);
  Point cellHolding(double x, double y) const;
  uint16_t indexOf(uint32_t value);

  Topology cells_;
  ValuePlane plane_;
  std::vector<uint16_t> byValue_{0};  ///< Indexes into the plane's values, in the order of those.
  uint16_t lastIndex_ = 0;
  bool overflowed_ = false;
};

/// As a terrain or an arrow of PlanePaint: the cell keeps what it has.
inline constexpr auto kNoTerrain = Terrain(0xFF);

/// What each of a plane's values gives its cells, by the index of the value.
struct PlanePaint {
  std::vector<Terrain> terrains;
  std::vector<uint16_t> arrows;
  std::vector<float> weights;  ///< 0 keeps the cell's own.
};

/// Paints each cell by the plane's value under its middle. `cellSize` is the side of a plane's cell, and `corner` its
/// top left, both in the map's cells.
void paintPlane(MapData& map, const ValuePlane& plane, const PlanePaint& paint, double cellSize, Point corner);

/// The weights of `map` at another size. Each is the mean of the cells that it covers.
std::vector<float> scaleWeights(const MapData& map, int width, int height);

/// Where two maps of one size differ in terrain, arrow or weight.
std::vector<uint32_t> changedCells(const MapData& before, const MapData& after);

/// Of the same three, whether or not a layer with nothing in it is empty.
uint32_t checksumOfCells(const MapData& map);

/// The share of the cells that two maps both have in which their terrain differs, with the top left of `after` at
/// `corner` of `before`. It is 1 if they have none.
double misfit(const MapData& before, const MapData& after, Point corner);

}  // namespace wayfield
