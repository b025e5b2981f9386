#include "sight.hpp"

#include <cstdlib>

namespace wayfield {
namespace {

/// A shorter line is quicker to walk than to look up.
constexpr int kShortLine = 16;

}  // namespace

void LineOfSight::reset(const CostMap& map) {
  map_ = &map;
  cellsWalked_ = 0;
  obstacles_.clear();
}

bool LineOfSight::isClear(Cell from, Cell to) {
  const Point start = map_->point(from);
  const Point span = map_->point(to) - start;
  const int length = std::max(std::abs(span.x), std::abs(span.y));
  if (length < kShortLine || cellsWalked_ < map_->size()) return walk(from, to, span);
  if (obstacles_.empty()) countObstacles();
  return lookUp(start, span, 0, length);
}

bool LineOfSight::walk(Cell from, Cell to, Point span) {
  const Direction across = span.x < 0 ? Direction::W : Direction::E;
  const Direction down = span.y < 0 ? Direction::N : Direction::S;
  const Direction corner = turned(down, (span.x < 0) == (span.y < 0) ? -1 : 1);
  const int columns = std::abs(span.x);
  const int rows = std::abs(span.y);

  // Positive if the segment meets the next column before the next row; 0 if it meets both at a corner.
  int lead = columns - rows;
  for (Cell cell = from; cell != to; ++cellsWalked_) {
    Direction direction = corner;
    if (lead != 0) direction = lead > 0 ? across : down;
    if (!map_->canStep(cell, direction)) return false;
    cell += map_->stride(direction);
    lead += (direction != across ? 2 * columns : 0) - (direction != down ? 2 * rows : 0);
  }
  return true;
}

/// For the part of a segment from cell `first` to cell `last` along its longer axis. It halves the part until the
/// rectangle around it is free, or is one cell long and so holds only cells that the segment touches.
bool LineOfSight::lookUp(Point from, Point span, int first, int last) const {  // NOLINT(misc-no-recursion)
  const int longer = std::max(std::abs(span.x), std::abs(span.y));
  const int shorter = std::min(std::abs(span.x), std::abs(span.y));
  const auto place = [&](int along, int aside) {
    const Point offset = std::abs(span.x) == longer ? Point{along, aside} : Point{aside, along};
    return from + Point{span.x < 0 ? -offset.x : offset.x, span.y < 0 ? -offset.y : offset.y};
  };
  const int low = std::max(((2 * first - 1) * shorter + longer - 1) / (2 * longer), 0);
  const int high = std::min(((2 * last + 1) * shorter + longer) / (2 * longer), shorter);
  if (!hasObstacle(place(first, low), place(last, high))) return true;
  const int middle = (first + last) / 2;
  return first != last && lookUp(from, span, middle + 1, last) && lookUp(from, span, first, middle);
}

void LineOfSight::countObstacles() {
  const auto stride = size_t(map_->width()) + 1;
  obstacles_.assign(stride * size_t(map_->height() + 1), 0);
  forEachPoint(map_->bounds(), [&](Point at) {
    const size_t above = size_t(at.y) * stride + size_t(at.x);
    obstacles_[above + stride + 1] = obstacles_[above + stride] + obstacles_[above + 1] - obstacles_[above] +
                                     uint32_t(!map_->passable(map_->cell(at)));
  });
}

bool LineOfSight::hasObstacle(Point corner, Point opposite) const {
  const Rect area = hull(cellBounds(corner), cellBounds(opposite));
  const auto before = [&](int x, int y) { return obstacles_[size_t(y) * size_t(map_->width() + 1) + size_t(x)]; };
  return before(area.right(), area.bottom()) + before(area.x, area.y) !=
         before(area.right(), area.y) + before(area.x, area.bottom());
}

}  // namespace wayfield
