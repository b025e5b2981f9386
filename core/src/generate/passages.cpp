// The generators that divide the map into plots, and join those by a random tree.
#include "generators.hpp"

namespace wayfield::generators {
namespace {

/// Plots about `pitch` cells apart, with a line of wall between them and round them.
struct Plots : Lattice {
  Plots(const Recipe& recipe, int pitch)
      : Lattice(std::max(1, (recipe.width - 1) / pitch), std::max(1, (recipe.height - 1) / pitch), {Moves::Four}),
        span{recipe.width - 1, recipe.height - 1} {}

  /// Empty on a map that is too thin to have an inside.
  Rect inside(Cell plot) const {
    const auto corner = [&](Point at) { return Point{at.x * span.x / width(), at.y * span.y / height()}; };
    const Point near = corner(point(plot));
    const Point far = corner(point(plot) + Point{1, 1});
    return {near.x + 1, near.y + 1, far.x - near.x - 1, far.y - near.y - 1};
  }

  Point span;
};

/// Calls `join(Cell, Cell)` for the links of a depth-first tree, and for `extra` percent of all the other links.
template <class Join>
void joinPlots(const Plots& plots, int extra, Random& random, Join join) {
  std::vector<bool> seen(plots.size());
  std::vector<Cell> trail{random.below(uint32_t(plots.size()))};
  seen[trail.back()] = true;
  while (!trail.empty()) {
    std::array<Cell, 4> fresh{};
    uint32_t count = 0;
    plots.forEachBeside(trail.back(), [&](Cell plot) {
      if (!seen[plot]) fresh[count++] = plot;
    });
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const Cell next = fresh[random.below(count)];
    // Each link that the tree leaves out is met here once, from the later of its two plots.
    plots.forEachBeside(next, [&](Cell plot) {
      if (plot == trail.back() || (seen[plot] && random.percent(uint32_t(extra)))) join(plot, next);
    });
    seen[next] = true;
    trail.push_back(next);
  }
}

void dig(Grid& grid, const Rect& area, Terrain floor) {
  forEachPoint(area, [&](Point at) {
    if (grid[at] == Terrain::Wall) grid.set(at, floor);
  });
}

Rect roomIn(const Rect& plot, Random& random) {
  if (plot.empty()) return {};
  const bool junction = random.percent(15);
  const auto side = [&](int room) { return junction ? 1 : random.between((room + 1) / 2, std::max(1, room - 1)); };
  const int width = side(plot.width);
  const int height = side(plot.height);
  return {plot.x + random.between(0, plot.width - width), plot.y + random.between(0, plot.height - height), width,
          height};
}

}  // namespace

Grid maze(const Recipe& recipe, Random& random) {
  Grid grid(recipe.width, recipe.height, {}, Terrain::Wall);
  const Plots plots(recipe, recipe.size + 1);
  dig(grid, plots.inside(0), Terrain::Plain);
  joinPlots(plots, recipe.share, random,
            [&](Cell a, Cell b) { dig(grid, hull(plots.inside(a), plots.inside(b)), Terrain::Plain); });
  return grid;
}

Grid rooms(const Recipe& recipe, Random& random) {
  Grid grid(recipe.width, recipe.height, {}, Terrain::Wall);
  const Plots plots(recipe, recipe.size + 2);
  if (plots.inside(0).empty()) return grid;
  std::vector<Point> middles;
  for (Cell plot = 0; plot < plots.size(); ++plot) {
    const Rect room = roomIn(plots.inside(plot), random);
    dig(grid, room, Terrain::Plain);
    middles.push_back({room.x + room.width / 2, room.y + room.height / 2});
  }
  joinPlots(plots, recipe.share, random, [&](Cell a, Cell b) {
    const Point from = middles[a];
    const Point to = middles[b];
    const Rect bend = cellBounds(plots.point(a).y == plots.point(b).y ? Point{to.x, from.y} : Point{from.x, to.y});
    dig(grid, hull(cellBounds(from), bend), Terrain::Plain);
    dig(grid, hull(bend, cellBounds(to)), Terrain::Plain);
  });
  return grid;
}

}  // namespace wayfield::generators
