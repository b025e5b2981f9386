#include "goals.hpp"

namespace wayfield {

std::vector<float> withBlocked(const CostMap& map, std::span<const float> extra, std::span<const Point> blocked,
                               Point start) {
  std::vector<float> costs(extra.begin(), extra.end());
  forEachPositionOver(map, blocked, start, [&](Cell position) {
    costs.resize(map.size());
    costs[position] = std::numeric_limits<float>::infinity();
  });
  return costs;
}

namespace detail {

void Goals::assign(const CostMap& map, const GridQuery& query) {
  blocked.clear();
  forEachPositionOver(map, query.blocked, query.start, [&](Cell position) { blocked.add(map, position); });

  given_ = query.goals;
  zone.clear();
  std::copy_if(given_.begin(), given_.end(), std::back_inserter(zone), [&](Point at) { return map.contains(at); });
  leftOut = uint32_t(given_.size() - zone.size());
  if (query.within > 0) widenZone(map, query.within);

  for (const Cell cell : cells) marks[cell] = false;
  if (marks.size() != map.size()) marks.resize(map.size());
  passable.clear();
  cells.clear();
  for (const Point at : zone) {
    bool isCovered = false;
    map.forEachCell(map.positionsOver(cellBounds(at)), [&](Cell position) {
      if (!map.passable(position) || blocked.has(position)) return;
      isCovered = true;
      if (marks[position]) return;
      marks[position] = true;
      cells.push_back(position);
      passable.push_back(map.point(position));
    });
    leftOut += uint32_t(!isCovered && query.within == 0);
  }
}

/// Breadth first from all the goals at once, so that cells near to several are visited once.
void Goals::widenZone(const Lattice& map, int steps) {
  widened_.clear();
  for (const Point at : zone) widened_.add(map, map.cell(at));
  const std::vector<Cell>& found = widened_.cells();
  for (size_t next = 0; steps > 0; --steps) {
    for (const size_t end = found.size(); next < end; ++next)
      map.forEachBeside(found[next], [&](Cell beside) { widened_.add(map, beside); });
  }
  zone.clear();
  for (const Cell cell : found) zone.push_back(map.point(cell));
}

std::vector<Point> Goals::positions(const CostMap& map) const {
  std::vector<Point> points;
  forEachPositionOver(map, given_, std::nullopt, [&](Cell position) { points.push_back(map.point(position)); });
  return points;
}

uint32_t Goals::reachedAt(const CostMap& map, Point end) const {
  if (given_.size() == 1) return 0;
  std::pair<int, uint32_t> nearest{std::numeric_limits<int>::max(), 0};
  map.forEachCell({end.x, end.y, map.unitSize(), map.unitSize()}, [&](Cell under) {
    const Point at = map.point(under);
    for (uint32_t index = 0; index < given_.size(); ++index) {
      if (map.contains(given_[index])) nearest = std::min(nearest, {map.stepsBetween(at, given_[index]), index});
    }
  });
  return nearest.second;
}

}  // namespace detail
}  // namespace wayfield
