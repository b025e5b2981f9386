#include "terrain_text.hpp"

#include "readers.hpp"

namespace wayfield {

namespace {

/// By terrain.
std::string terrainSymbols(std::span<const OwnTerrain> own) {
  std::string symbols(kTerrainSymbols);
  for (const OwnTerrain& terrain : own) symbols += terrain.symbol;
  return symbols;
}

}  // namespace

std::vector<std::string> terrainRows(const Grid& grid, std::span<const OwnTerrain> own) {
  std::string symbols = terrainSymbols(own);
  symbols.resize(kMaxTerrains, '#');  // A terrain that is not listed cannot be entered.
  std::vector<std::string> rows(size_t(grid.height()));
  forEachPoint(grid.bounds(), [&](Point at) { rows[size_t(at.y)].push_back(symbols[size_t(grid[at])]); });
  return rows;
}

Result<Grid> gridFromRows(const Lattice& lattice, std::span<const std::string> rows, std::span<const OwnTerrain> own) {
  const std::string symbols = terrainSymbols(own);
  if (rows.size() != size_t(lattice.height())) {
    return Error{"The terrain has " + counted(rows.size(), "row") + ", but the height is " +
                 std::to_string(lattice.height()) + "."};
  }
  constexpr auto kUnknown = Terrain(0xFF);
  std::array<Terrain, 256> bySymbol;
  bySymbol.fill(kUnknown);
  for (size_t i = symbols.size(); i-- > 0;) bySymbol[uint8_t(symbols[i])] = Terrain(i);
  bySymbol['1'] = Terrain::Plain;
  std::vector<Terrain> cells;
  for (size_t y = 0; y < rows.size(); ++y) {
    const auto fail = [y](const std::string& cause) { return Error{"Terrain row " + std::to_string(y + 1) + cause}; };
    const std::string_view row = std::string_view(rows[y]).substr(0, kMaxSide);
    cells.resize(cells.size() + row.size());
    const std::span read = std::span(cells).last(row.size());
    std::ranges::transform(row, read.begin(), [&](char symbol) { return bySymbol[uint8_t(symbol)]; });
    if (const auto stray = std::ranges::find(read, kUnknown); stray != read.end())
      return fail(": " + describeSymbol(rows[y], size_t(stray - read.begin())) + " is not a terrain.");
    if (rows[y].size() != size_t(lattice.width())) {
      return fail(" has " + counted(rows[y].size(), "cell") + ", but the width is " + std::to_string(lattice.width()) +
                  ".");
    }
  }
  return Grid(lattice, std::move(cells));
}

}  // namespace wayfield
