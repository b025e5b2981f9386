#include "wayfield/maps/sketch.hpp"

#include "readers.hpp"

namespace wayfield {
namespace {

/// Keys for the cells that `groupOf(Cell)` puts together, or nothing if there are too many.
template <class GroupOf>
std::optional<Sketch> grouped(const Grid& guess, std::span<const double> values, GroupOf groupOf) {
  std::vector<double> groups;  // In rising order.
  const auto placeOf = [&](Cell cell) { return std::lower_bound(groups.begin(), groups.end(), groupOf(cell)); };
  for (Cell cell = 0; cell < guess.size(); ++cell) {
    const auto place = placeOf(cell);
    if (place == groups.end() || *place != groupOf(cell)) groups.insert(place, groupOf(cell));
    if (groups.size() > kMaxSketchKeys) return std::nullopt;
  }

  Sketch sketch{guess.width(), guess.height(), std::vector<SketchKey>(groups.size())};
  sketch.cells.reserve(guess.size());
  for (Cell cell = 0; cell < guess.size(); ++cell) {
    sketch.cells.push_back(uint8_t(placeOf(cell) - groups.begin()));
    SketchKey& key = sketch.keys[sketch.cells.back()];
    if (key.count == 0) key = {guess[cell], 0, values[cell], values[cell]};
    ++key.count;
    key.low = std::min(key.low, values[cell]);
    key.high = std::max(key.high, values[cell]);
  }
  return sketch;
}

/// The first pixel under a cell, and how many there are: at least one, so that a sketch can be enlarged.
std::pair<int, int> pixelsUnder(int cell, int cells, int pixels) {
  const int first = cell * pixels / cells;
  return {first, std::max(1, (cell + 1) * pixels / cells - first)};
}

}  // namespace

Sketch sketchOfMatrix(const Grid& guess, std::span<const double> values) {
  if (auto sketch = grouped(guess, values, [&](Cell cell) { return values[cell]; })) return std::move(*sketch);
  return *grouped(guess, values, [&](Cell cell) { return double(costTable(kNonSwimmer)[guess[cell]]); });
}

Result<Grid> gridOfSketch(const Sketch& sketch, int width, int height) {
  if (std::min(width, height) < 1) return Error{"A map needs at least one cell."};
  if (std::max(width, height) > kMaxSide) return Error{std::string("The map is too large; ") + kSideLimit};
  Grid grid(width, height);
  forEachPoint(grid.bounds(), [&](Point at) {
    const auto [left, across] = pixelsUnder(at.x, width, sketch.width);
    const auto [top, down] = pixelsUnder(at.y, height, sketch.height);
    std::array<uint32_t, kTerrainCount> votes{};
    forEachPoint({left, top, across, down}, [&](Point pixel) {
      ++votes[size_t(sketch.keys[sketch.cells[size_t(pixel.y) * size_t(sketch.width) + size_t(pixel.x)]].terrain)];
    });
    // From the back, so that a thin wall or stream wins a tie with plain land.
    grid.set(at, Terrain(std::max_element(votes.rbegin(), votes.rend()).base() - votes.begin() - 1));
  });
  return grid;
}

}  // namespace wayfield
