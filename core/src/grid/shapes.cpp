#include "shapes.hpp"

#include <cstdlib>
#include <tuple>

namespace wayfield {
namespace {

/// Visits a line's points by straight steps alone, so that no rule lets a unit slip through it.
template <class Visit>
void walkLine(Point from, Point to, Visit visit) {
  const int64_t columns = std::abs(to.x - from.x);
  const int64_t rows = std::abs(to.y - from.y);
  Point at = from;
  visit(at);
  for (int64_t across = 0, down = 0; at != to; visit(at)) {
    if ((2 * across + 1) * rows < (2 * down + 1) * columns) {
      at.x += to.x > from.x ? 1 : -1;
      ++across;
    } else {
      at.y += to.y > from.y ? 1 : -1;
      ++down;
    }
  }
}

/// Visits the hexagons of a shortest way that keeps nearest to the line. Their tops are pointed.
template <class Visit>
void walkHexLine(const Topology& map, Point from, Point to, Visit visit) {
  const Point end = map.doubled(to);
  const Point line = end - map.doubled(from);
  // Between two that are as near, the one in the column where it began, so that an upright line stays in that.
  const auto rank = [&](Point at) {
    const Point left = end - map.doubled(at);
    return std::tuple(Topology::hexSteps({std::abs(left.x), std::abs(left.y)}),
                      std::abs(int64_t{left.x} * line.y - int64_t{left.y} * line.x), std::abs(at.x - from.x));
  };
  Point at = from;
  for (visit(at); at != to; visit(at)) {
    Point best = at;
    for (int way = 0; way < kDirectionCount; ++way) {
      const Point next = at + offsetOf(Direction(way));
      if ((map.directionsAt(at) >> way & 1) != 0 && rank(next) < rank(best)) best = next;
    }
    at = best;
  }
}

/// The rows of a brush on `cell`: the hexagons, with pointed tops, whose middles are within half its size of its own.
Runs hexBrush(const Topology& map, Point cell, int size) {
  Runs rows;
  for (int down = -size; down <= size; ++down) {
    // In thirds of the distance between rows. A hexagon's lowest corner is two of those below its middle.
    const int thirds = 3 * down - (size % 2 == 0 ? 2 : 0);
    const int shift = int(map.isPushed({cell.x, cell.y + down})) - int(map.isPushed(cell));
    Rect row;
    for (int across = -size; across <= size; ++across) {
      const int halves = 2 * across + shift;
      if (3 * halves * halves + thirds * thirds <= 3 * size * size) row = hull(row, cellBounds({across, down}));
    }
    if (!row.empty()) rows.push_back(row);
  }
  return rows;
}

/// Row `y` of a solid rectangle or ellipse that fills `box`. Even the thinnest ellipse has a cell in every row.
Rect rowOf(const Topology& map, ShapeKind kind, const Rect& box, int y) {
  if (box.empty() || y < box.y || y >= box.bottom()) return {};
  if (kind != ShapeKind::Ellipse) return {box.x, y, box.width, 1};
  // Of hexagons, a row that is out of step with the middle one is a cell shorter, so that both sides look alike.
  const int push = int(map.isPushed({0, y})) - int(map.isPushed({0, box.y + (box.height - 1) / 2}));
  const int length = std::max(box.width - std::abs(push), 1);
  const int64_t width = box.width;
  const int64_t height = box.height;
  const auto outside = [&](int column) {
    // In half cells, since an even side has its middle between two cells.
    const int64_t across = (2 * column + 1 - length) * height;
    const int64_t down = (2 * (y - box.y) + 1 - height) * width;
    return across * across + down * down > width * width * height * height;
  };
  int inset = 0;
  while (inset < (length - 1) / 2 && outside(inset)) ++inset;
  return {box.x + (push < 0 ? box.width - length : 0) + inset, y, length - 2 * inset, 1};
}

/// The part of row `y` that an outline leaves empty. None of it touches the outside, even by a corner.
Rect hollowOf(const Topology& map, const Shape& shape, const Rect& box, int y) {
  Rect hollow = shape.solid ? Rect{} : rowOf(map, shape.kind, box.grown(-shape.stroke.size), y);
  for (int row = y - 1; row <= y + 1 && !hollow.empty(); ++row) {
    const Rect beside = rowOf(map, shape.kind, box, row);
    const bool touchesBoth = !map.isHex() || row == y;
    const int left = int(touchesBoth || !map.isPushed({0, y}));
    const int right = int(touchesBoth || map.isPushed({0, y}));
    hollow = intersection(hollow, {beside.x + left, y, beside.width - left - right, 1});
  }
  return hollow;
}

void keep(Runs& runs, const Rect& run, const Rect& bounds) {
  if (const Rect inside = intersection(run, bounds); !inside.empty()) runs.push_back(inside);
}

Runs strokeRows(const Topology& map, Point from, Point to, int size) {
  // The stroke never turns back, so it meets each row in one piece.
  const Rect reach = intersection(hull(cellBounds(from), cellBounds(to)).grown(size), map.bounds());
  Runs rows(size_t(reach.height));
  const auto press = [&](const Runs& brush, Point centre) {
    for (const Rect& row : brush) {
      const Rect run = intersection({centre.x + row.x, centre.y + row.y, row.width, 1}, reach);
      if (!run.empty()) rows[size_t(run.y - reach.y)] = hull(rows[size_t(run.y - reach.y)], run);
    }
  };
  if (map.isHex()) {
    const std::array brushes{hexBrush(map, {0, 0}, size), hexBrush(map, {0, 1}, size)};
    walkHexLine(map, from, to, [&](Point centre) { press(brushes[size_t(centre.y & 1)], centre); });
  } else {
    const Rect tip{-(size - 1) / 2, -(size - 1) / 2, size, size};
    Runs brush;
    for (int y = tip.y; y < tip.bottom(); ++y) brush.push_back(rowOf(map, ShapeKind::Ellipse, tip, y));
    walkLine(from, to, [&](Point centre) { press(brush, centre); });
  }
  std::erase(rows, Rect{});
  return rows;
}

Runs boxRows(const Topology& map, const Shape& shape, const Rect& box) {
  const Rect bounds = map.bounds();
  const Rect shown = intersection(box, bounds);
  Runs runs;
  for (int y = shown.y; y < shown.bottom(); ++y) {
    const Rect row = rowOf(map, shape.kind, box, y);
    const Rect hollow = hollowOf(map, shape, box, y);
    if (hollow.empty()) {
      keep(runs, row, bounds);
    } else {
      keep(runs, {row.x, y, hollow.x - row.x, 1}, bounds);
      keep(runs, {hollow.right(), y, row.right() - hollow.right(), 1}, bounds);
    }
  }
  return runs;
}

/// Calls `rowsOf(map, from, to)`. Hexagons with flat tops are those with pointed ones, with x and y swapped.
template <class RowsOf>
Runs byLines(const Topology& map, Point from, Point to, RowsOf rowsOf) {
  if (!map.hasFlatTops()) return rowsOf(map, from, to);
  const Topology swapped(map.height(), map.width(), {map.isPushed({}) ? Moves::HexEvenR : Moves::HexOddR});
  Runs runs = rowsOf(swapped, Point{from.y, from.x}, Point{to.y, to.x});
  for (Rect& run : runs) run = {run.y, run.x, run.height, run.width};
  return runs;
}

}  // namespace

Runs lineRuns(Point from, Point to, int size, const Topology& map) {
  return byLines(map, from, to,
                 [size](const Topology& rows, Point a, Point b) { return strokeRows(rows, a, b, size); });
}

Runs runsOf(const Shape& shape, const World& world) {
  const Stroke& stroke = shape.stroke;
  if (shape.kind == ShapeKind::Line) return lineRuns(stroke.from, stroke.to, stroke.size, world.grid());
  if (shape.kind == ShapeKind::Fill) return fillRuns(world, stroke);
  return byLines(world.grid(), stroke.from, stroke.to, [&](const Topology& rows, Point a, Point b) {
    return boxRows(rows, shape, hull(cellBounds(a), cellBounds(b)));
  });
}

}  // namespace wayfield
