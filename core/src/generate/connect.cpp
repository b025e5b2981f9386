#include <deque>

#include "generators.hpp"

namespace wayfield::generators {
namespace {

constexpr std::array kStraight{Direction::N, Direction::E, Direction::S, Direction::W};
/// No straight step has this direction.
constexpr Direction kUnseen = Direction::NW;

/// For each cell, the step back towards `from` on a way through the fewest obstacles.
std::vector<Direction> waysBack(const World& world, Point from) {
  const Grid& grid = world.grid();
  std::vector<Direction> back(grid.size(), kUnseen);
  back[grid.cell(from)] = Direction::N;
  // Open ground is free, so all of it that can be reached is flooded before the next obstacle is entered.
  std::deque<Point> open{from};
  std::deque<Point> blocked;
  while (!open.empty() || !blocked.empty()) {
    std::deque<Point>& queue = open.empty() ? blocked : open;
    const Point at = queue.front();
    queue.pop_front();
    for (const Direction direction : kStraight) {
      const Point next = at + offsetOf(direction);
      if (!grid.contains(next)) continue;
      const Cell cell = grid.cell(next);
      if (back[cell] != kUnseen || world.isBuilt(cell)) continue;
      back[cell] = opposite(direction);
      (isOpen(world, cell) ? open : blocked).push_back(next);
    }
  }
  return back;
}

/// Clears what lies under a brush. Water gets a bridge, but a wall is not paved.
void clear(World& world, Point at, int size) {
  const Grid& grid = world.grid();
  forEachPoint(intersection({at.x, at.y, size, size}, grid.bounds()), [&](Point part) {
    if (isOpen(world, grid.cell(part))) return;
    world.paint({.from = part, .to = part, .layer = Layer::Resource, .erase = true});
    if (grid[part] == Terrain::Water) world.paint({.from = part, .to = part, .terrain = Terrain::Road});
    if (grid[part] == Terrain::Wall) world.paint({.from = part, .to = part, .terrain = Terrain::Plain});
  });
}

}  // namespace

bool isOpen(const World& world, Cell cell) {
  const Terrain terrain = world.grid()[cell];
  return terrain != Terrain::Wall && terrain != Terrain::Water && world.amount(cell) == 0;
}

void connect(World& world, Point from, std::span<const Point> others) {
  const Grid& grid = world.grid();
  const std::vector<Direction> back = waysBack(world, from);
  std::vector<Point> obstacles;
  for (Point at : others) {
    for (; at != from; at = at + offsetOf(back[grid.cell(at)])) {
      if (!isOpen(world, grid.cell(at))) obstacles.push_back(at);
    }
  }
  const int bridge = std::clamp(std::min(grid.width(), grid.height()) / 32, 1, 2);
  for (const Point at : obstacles) clear(world, at, grid[at] == Terrain::Water ? bridge : 1);
  clear(world, from, 1);
}

}  // namespace wayfield::generators
