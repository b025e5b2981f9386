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
    return std::min(column * first.rows - row * first.columns, row * last.columns - column * last.rows) >= 0;
  }
};

constexpr Slope edgeBefore(int row, int column) {
  return {2 * column - 1, 2 * row};
}

constexpr int crossProduct(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}

/// Whether a point that may lie beyond an edge is at most half way round a map that wraps.
bool isShortWay(const Topology& map, Point from, Point to) {
  const Point apart = map.doubled(to) - map.doubled(from);
  return 2 * std::abs(apart.x) <= map.period().x && 2 * std::abs(apart.y) <= map.period().y;
}

/// Beyond the radius, the map's edge or half way round it.
constexpr Cell kOutOfRange = std::numeric_limits<Cell>::max();

class Shadowcaster {
 public:
  Shadowcaster(const World& world, Point eye, double radius)
      : grid_(world.grid()),
        eye_(eye),
        axialEye_(grid_.toAxial(eye)),
        squaredRadius_(int(std::min(radius * radius, 1e9))) {
    beams_.reserve(16);
    seen_[0] = grid_.cell(eye);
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

  /// Adds to seen() each cell that a beam shows, as far as a row.
  void cast(Wedge wedge, const Beam& whole, int lastRow) {
    if (grid_.isHex() || grid_.rules().wrap)
      return castBy(wedge, whole, lastRow, [this](int row, Point offset) { return cellAt(row, offset); });
    // The usual case apart, so that it is small enough to be inlined.
    const auto onSquares = [eye = eye_, width = Cell(grid_.width()), height = Cell(grid_.height()),
                            squaredRadius = squaredRadius_](int /*row*/, Point offset) {
      const auto x = Cell(eye.x + offset.x);
      const auto y = Cell(eye.y + offset.y);
      return x < width && y < height && squaredLength(offset) <= squaredRadius ? y * width + x : kOutOfRange;
    };
    castBy(wedge, whole, lastRow, onSquares);
  }

  /// With the eye. Nothing can be cast after it.
  std::vector<Cell> seen() {
    seen_.resize(seenCount_);
    return std::move(seen_);
  }

 private:
  /// `locate` is as cellAt().
  template <class Locate>
  void castBy(Wedge wedge, const Beam& whole, int lastRow, Locate locate) {
    beams_.push_back(whole);
    while (!beams_.empty()) {
      Beam beam = beams_.back();
      beams_.pop_back();
      while (beam.row <= lastRow && crossRow(wedge, beam, locate)) ++beam.row;
    }
  }

  /// Narrows a beam to its last part, and returns whether that gets through the row. Other parts that do are queued.
  template <class Locate>
  [[gnu::always_inline]] bool crossRow(Wedge wedge, Beam& beam, Locate locate) {
    const Beam whole = beam;
    const int row = whole.row;
    const int first = whole.firstColumn();
    const int last = whole.lastColumn();
    if (seenCount_ + size_t(row) >= seen_.size()) seen_.resize(2 * (seenCount_ + size_t(row)));
    Cell* shown = &seen_[seenCount_];
    const Terrain* terrains = grid_.cells().data();
    Point offset{row * wedge.ahead.x + first * wedge.aside.x, row * wedge.ahead.y + first * wedge.aside.y};
    bool lit = false;
    for (int column = first; column <= last; ++column, offset = offset + wedge.aside) {
      const Cell cell = locate(row, offset);
      *shown = cell;
      if (cell != kOutOfRange && (opaque_ >> size_t(terrains[cell]) & 1) == 0) {
        shown += size_t(whole.lightsMiddle(column));
        lit = true;
        continue;
      }
      shown += size_t(cell != kOutOfRange);
      if (std::exchange(lit, false)) beams_.push_back({row + 1, beam.first, edgeBefore(row, column)});
      beam.first = edgeBefore(row, column + 1);
    }
    seenCount_ = size_t(shown - seen_.data());
    return lit;
  }

  /// Nothing that lies behind a cell that is out of range is in range, so that can block as a wall does.
  Cell cellAt(int row, Point offset) const {
    if ((grid_.isHex() ? row * row : squaredLength(offset)) > squaredRadius_) return kOutOfRange;
    const Point at = grid_.fromAxial(axialEye_ + offset);
    if (grid_.rules().wrap && !isShortWay(grid_, eye_, at)) return kOutOfRange;
    return grid_.find(at).value_or(kOutOfRange);
  }

  const Grid& grid_;
  Point eye_;
  Point axialEye_;
  int squaredRadius_;
  uint32_t opaque_ = 1U << size_t(Terrain::Wall);  ///< A bit for each terrain.
  static_assert(kMaxTerrains <= 32);
  std::vector<Beam> beams_;
  std::vector<Cell> seen_ = std::vector<Cell>(512);  ///< With room for the next row.
  size_t seenCount_ = 1;
};

}  // namespace

std::vector<Cell> fieldOfView(const World& world, Point from, double radius) {
  Shadowcaster caster(world, from, radius);
  caster.forEachWedge([&](const Wedge& wedge) { caster.cast(wedge, {}, std::numeric_limits<int>::max()); });
  return caster.seen();
}

bool lineOfSight(const World& world, Point from, Point to) {
  if (from == to) return true;
  const Grid& grid = world.grid();
  Shadowcaster caster(world, from, std::numeric_limits<double>::infinity());
  // Half way round a map that wraps, two ways are as short.
  forEachPoint(cellBounds({}).grown(int(grid.rules().wrap)), [&](Point lap) {
    const Point image = to + Point{lap.x * grid.width(), lap.y * grid.height()};
    if (grid.rules().wrap && !isShortWay(grid, from, image)) return;
    const Point offset = grid.toAxial(image) - grid.toAxial(from);
    caster.forEachWedge([&](const Wedge& wedge) {
      const int row = crossProduct(offset, wedge.aside);
      const int column = crossProduct(wedge.ahead, offset);
      if (column < 0 || column > row) return;
      // The beam is only as wide as the cell.
      Beam beam;
      if (column > 0) beam.first = edgeBefore(row, column);
      if (column < row) beam.last = edgeBefore(row, column + 1);
      caster.cast(wedge, beam, row);
    });
  });
  const std::vector<Cell> seen = caster.seen();
  return std::find(seen.begin(), seen.end(), grid.cell(to)) != seen.end();
}

}  // namespace wayfield
