// Symmetric shadowcasting, after Albert Ford, on squares and hexagons alike.
//
// The view is cut into wedges, one between each two neighbours of the eye. A wedge is a triangle of rows, and an opaque
// cell blocks its own width of its row. A clear cell is seen if its middle is lit, and an opaque one if any of it is.
#include "wayfield/search/range.hpp"

namespace wayfield {
namespace {

/// In axial coordinates, the cell in a row and a column is `row * ahead + column * aside` from the eye.
struct Wedge {
  Point ahead;
  Point aside;
};

/// Columns for each row, from 0 to 1.
struct Slope {
  int columns;
  int rows;
};

/// The light between two slopes, as it comes to a row.
struct Beam {
  int row = 1;
  Slope first{0, 1};
  Slope last{1, 1};

  // A cell that it only grazes is left out.
  int firstColumn() const { return (2 * row * first.columns + first.rows) / (2 * first.rows); }
  int lastColumn() const { return (2 * row * last.columns + last.rows - 1) / (2 * last.rows); }
  bool lightsMiddle(int column) const {
    return column * first.rows >= row * first.columns && column * last.rows <= row * last.columns;
  }
};

constexpr Slope edgeBefore(int row, int column) {
  return {std::clamp(2 * column - 1, 0, 2 * row), 2 * row};
}

constexpr int crossProduct(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}

class Shadowcaster {
 public:
  Shadowcaster(const World& world, Point eye, double radius)
      : grid_(world.grid()),
        eye_(eye),
        axialEye_(grid_.toAxial(eye)),
        squaredRadius_(int(std::min(radius * radius, 1e9))) {
    const std::vector<OwnTerrain>& own = world.gameRules().terrains;
    for (size_t i = 0; i < own.size(); ++i) opaque_ |= uint32_t(own[i].opaque) << size_t(ownTerrain(i));
  }

  /// Calls `visit(Wedge)`, clockwise.
  template <class Visit>
  void forEachWedge(Visit visit) const {
    const auto towards = [&](int way) { return grid_.toAxial(eye_ + offsetOf(Direction(way))) - axialEye_; };
    const unsigned touching = grid_.isHex() ? grid_.directionsAt(eye_) : kAllDirections;
    Point before = towards(int(std::bit_width(touching)) - 1);
    for (unsigned left = touching; left != 0; left &= left - 1) {
      const Point next = towards(std::countr_zero(left));
      visit(Wedge{before, next - before});
      before = next;
    }
  }

  /// Calls `see(Cell)` for each cell that a beam shows, as far as a row.
  template <class See>
  void cast(const Wedge& wedge, const Beam& whole, int lastRow, See see) {
    beams_.push_back(whole);
    while (!beams_.empty()) {
      const Beam beam = beams_.back();
      beams_.pop_back();
      if (beam.row <= lastRow) crossRow(wedge, beam, see);
    }
  }

 private:
  template <class See>
  void crossRow(const Wedge& wedge, const Beam& beam, See see) {
    const int row = beam.row;
    Beam onward{row + 1, beam.first, beam.last};
    bool lit = false;
    for (int column = beam.firstColumn(), last = beam.lastColumn(); column <= last; ++column) {
      const std::optional<Cell> cell =
          cellAt(row, {row * wedge.ahead.x + column * wedge.aside.x, row * wedge.ahead.y + column * wedge.aside.y});
      const bool clear = cell && (opaque_ >> size_t(grid_[*cell]) & 1) == 0;
      if (cell && (!clear || beam.lightsMiddle(column))) see(*cell);
      if (!clear && lit) beams_.push_back({onward.row, onward.first, edgeBefore(row, column)});
      if (!clear) onward.first = edgeBefore(row, column + 1);
      lit = clear;
    }
    if (lit) beams_.push_back(onward);
  }

  /// None beyond the radius, the map's edge or half way round it. Nothing behind those is in range either.
  std::optional<Cell> cellAt(int row, Point offset) const {
    if ((grid_.isHex() ? row * row : squaredLength(offset)) > squaredRadius_) return std::nullopt;
    const Point at = grid_.fromAxial(axialEye_ + offset);
    if (!grid_.rules().wrap) return grid_.contains(at) ? std::optional(grid_.cell(at)) : std::nullopt;
    const Point apart = grid_.doubled(at) - grid_.doubled(eye_);
    const bool isShortWay = 2 * std::abs(apart.x) <= grid_.period().x && 2 * std::abs(apart.y) <= grid_.period().y;
    return isShortWay ? grid_.find(at) : std::nullopt;
  }

  const Grid& grid_;
  Point eye_;
  Point axialEye_;
  int squaredRadius_;
  uint32_t opaque_ = 1U << size_t(Terrain::Wall);  ///< A bit for each terrain.
  static_assert(kMaxTerrains <= 32);
  std::vector<Beam> beams_;
};

}  // namespace

std::vector<Cell> fieldOfView(const World& world, Point from, double radius) {
  Shadowcaster caster(world, from, radius);
  std::vector<Cell> seen{world.grid().cell(from)};
  caster.forEachWedge([&](const Wedge& wedge) {
    caster.cast(wedge, {}, std::numeric_limits<int>::max(), [&](Cell cell) { seen.push_back(cell); });
  });
  return seen;
}

bool lineOfSight(const World& world, Point from, Point to) {
  const Grid& grid = world.grid();
  Shadowcaster caster(world, from, std::numeric_limits<double>::infinity());
  bool seen = from == to;
  // The beam is only as wide as the cell.
  const auto lookAt = [&](Point offset) {
    caster.forEachWedge([&](const Wedge& wedge) {
      const int row = crossProduct(offset, wedge.aside);
      const int column = crossProduct(wedge.ahead, offset);
      if (seen || column < 0 || column > row) return;
      caster.cast(wedge, {1, edgeBefore(row, column), edgeBefore(row, column + 1)}, row,
                  [&](Cell cell) { seen = seen || cell == grid.cell(to); });
    });
  };
  // Half way round a map that wraps, two ways are as short.
  forEachPoint(cellBounds({}).grown(int(grid.rules().wrap)), [&](Point lap) {
    const Point image = to + Point{lap.x * grid.width(), lap.y * grid.height()};
    const Point apart = grid.doubled(image) - grid.doubled(from);
    if (Point{std::abs(apart.x), std::abs(apart.y)} == grid.gap(from, to))
      lookAt(grid.toAxial(image) - grid.toAxial(from));
  });
  return seen;
}

}  // namespace wayfield
