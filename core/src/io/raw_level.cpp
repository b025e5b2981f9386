#include "wayfield/io/raw_level.hpp"

#include "readers.hpp"

namespace wayfield {
namespace {

/// Keys for the cells that `groupOf(Cell)` puts together, or nothing if there are too many.
template <class GroupOf>
std::optional<RawLevel> grouped(const Grid& guess, std::span<const double> values, GroupOf groupOf) {
  std::vector<double> groups;  // In rising order.
  const auto placeOf = [&](Cell cell) { return std::lower_bound(groups.begin(), groups.end(), groupOf(cell)); };
  for (Cell cell = 0; cell < guess.size(); ++cell) {
    const auto place = placeOf(cell);
    if (place == groups.end() || *place != groupOf(cell)) groups.insert(place, groupOf(cell));
    if (groups.size() > kMaxRawLevelKeys) return std::nullopt;
  }

  RawLevel level{guess.width(), guess.height(), std::vector<RawLevelKey>(groups.size())};
  level.cells.reserve(guess.size());
  for (Cell cell = 0; cell < guess.size(); ++cell) {
    level.cells.push_back(uint8_t(placeOf(cell) - groups.begin()));
    RawLevelKey& key = level.keys[level.cells.back()];
    if (key.count == 0) key = {guess[cell], 0, values[cell], values[cell]};
    ++key.count;
    key.low = std::min(key.low, values[cell]);
    key.high = std::max(key.high, values[cell]);
  }
  return level;
}

/// The first pixel under a cell, and how many there are: at least one, so that a level can be enlarged.
std::pair<int, int> pixelsUnder(int cell, int cells, int pixels) {
  const int first = cell * pixels / cells;
  return {first, std::max(1, (cell + 1) * pixels / cells - first)};
}

}  // namespace

RawLevel rawLevelOfMatrix(const Grid& guess, std::span<const double> values) {
  if (auto level = grouped(guess, values, [&](Cell cell) { return values[cell]; })) return std::move(*level);
  return *grouped(guess, values, [&](Cell cell) { return double(costTable(kNonSwimmer)[guess[cell]]); });
}

Result<Grid> gridOfRawLevel(const RawLevel& level, int width, int height) {
  if (std::min(width, height) < 1) return Error{"A map needs at least one cell."};
  if (std::max(width, height) > kMaxSide) return Error{std::string("The map is too large; ") + kSideLimit};
  Grid grid(width, height);
  forEachPoint(grid.bounds(), [&](Point at) {
    const auto [left, across] = pixelsUnder(at.x, width, level.width);
    const auto [top, down] = pixelsUnder(at.y, height, level.height);
    std::array<uint32_t, kMaxTerrains> votes{};
    forEachPoint({left, top, across, down}, [&](Point pixel) {
      ++votes[size_t(level.keys[level.cells[size_t(pixel.y) * size_t(level.width) + size_t(pixel.x)]].terrain)];
    });
    // From the back, so that a thin wall or stream wins a tie with plain land.
    grid.set(at, Terrain(std::max_element(votes.rbegin(), votes.rend()).base() - votes.begin() - 1));
  });
  return grid;
}

}  // namespace wayfield
