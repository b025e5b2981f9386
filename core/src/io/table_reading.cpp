// Guesses what the numbers of a table stand for: walls, a mask, tiles or weights.
#include <cmath>

#include "matrix.hpp"

namespace wayfield {
namespace {

enum class Reading : uint8_t { Bits, Mask, Occupancy, TiledCsv, LdtkCsv, Weights };

/// Tiled keeps a tile's flips in the bits from this one up.
constexpr uint32_t kFirstFlip = 1U << 28;

/// What a table's numbers are like. Blanks and nans are counted apart.
struct Survey {
  size_t blanks = 0;
  size_t nans = 0;
  size_t zeros = 0;
  size_t minusOnes = 0;
  bool whole = true;  ///< All are integers of 32 bits.
  // Of those that are neither 0 nor -1.
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
};

Survey surveyOf(const Table& table) {
  Survey survey;
  for (const double value : table.values) {
    if (value == kBlankCell || value == kNanCell) {
      ++(value == kBlankCell ? survey.blanks : survey.nans);
    } else if (value == 0 || value == -1) {
      ++(value == 0 ? survey.zeros : survey.minusOnes);
    } else {
      survey.whole = survey.whole && value == std::floor(value) && std::abs(value) <= UINT32_MAX;
      survey.low = std::min(survey.low, value);
      survey.high = std::max(survey.high, value);
    }
  }
  return survey;
}

Reading readingOf(const Survey& survey, const TableClues& clues) {
  const auto only = [&](double value) { return survey.low >= value && survey.high <= value; };
  if (survey.minusOnes > 0) {
    if (survey.zeros > 0 && survey.low == 100 && survey.high == 100) return Reading::Occupancy;
    const bool tiles = survey.zeros > 0 || survey.high > 9 || survey.low <= -double(kFirstFlip) || only(-1);
    return survey.whole && tiles ? Reading::TiledCsv : Reading::Weights;
  }
  const bool hasFloor = survey.zeros + survey.blanks > 0;
  // Beside nan alone, 1 is the weight of land.
  if (only(1)) return hasFloor || survey.nans == 0 ? Reading::Bits : Reading::Weights;
  if (hasFloor && survey.low > 9 && only(survey.low)) return Reading::Mask;
  return clues.trailingCommas && survey.whole && survey.low > 0 ? Reading::LdtkCsv : Reading::Weights;
}

Terrain terrainOf(double value, Reading reading) {
  if (value == kBlankCell) return Terrain::Plain;
  if (reading != Reading::Weights)
    return value == (reading == Reading::TiledCsv ? -1 : 0) ? Terrain::Plain : Terrain::Wall;
  if (value <= 0 || value >= kNanCell) return Terrain::Wall;
  return value < 0.75 ? Terrain::Road : landOfWeight(int(std::lround(std::min(value, 9.0))));
}

std::string describe(Reading reading, const Survey& survey, const Grid& grid) {
  const size_t walls = grid.count(Terrain::Wall);
  const std::string tally =
      " That makes " + counted(walls, "wall") + " and " + counted(grid.size() - walls, "cell") + " of land.";
  const std::string blanks = survey.blanks > 0 ? " Blank cells are land." : "";
  const auto said = [&](const char* how) { return how + blanks + tally; };
  switch (reading) {
    case Reading::Bits: return survey.blanks + survey.nans == 0 ? "" : said("Read 0 as land, and 1 and nan as walls.");
    case Reading::Mask: return said("Read as a mask: 0 is land, and the other value is wall.");
    case Reading::Occupancy: return said("Read as an occupancy grid: 0 is land, and 100 and -1 (unknown) are walls.");
    case Reading::TiledCsv:
      return said("Read as a layer from Tiled: -1 is land, and every tile, 0 included, is a wall.");
    case Reading::LdtkCsv: return said("Read as a layer from LDtk: 0 is land, and every other value is a wall.");
    case Reading::Weights: break;
  }
  return said("Read as weights: 0 or less, inf and nan are walls, and any other number is land of that cost.");
}

}  // namespace

bool isDistanceField(const Table& table) {
  // Fewer cells than this could slope by chance, unless some are blank.
  constexpr size_t kFewestCells = 6;
  // A portal's entrance may have no lower neighbour. One cell in this many may be such.
  constexpr size_t kRarestPits = 100;
  const auto isCost = [](double value) { return value >= 0 && value < kNanCell; };
  const Survey survey = surveyOf(table);
  if (survey.zeros == 0 || survey.minusOnes > 0 || survey.low < 0 || survey.low >= survey.high) return false;
  size_t secondSteps = 0;
  size_t pits = 0;
  for (size_t cell = 0; cell < table.values.size(); ++cell) {
    const double cost = table.values[cell];
    if (!isCost(cost) || cost == 0) continue;
    double lowest = cost;
    for (size_t around = 0; around < 9; ++around) {
      const double other = table.at((cell % table.width + table.width - 1 + around % 3) % table.width,
                                    (cell / table.width + table.height - 1 + around / 3) % table.height);
      if (isCost(other)) lowest = std::min(lowest, other);
    }
    if (lowest == cost && ++pits * kRarestPits > table.values.size() - survey.blanks - survey.zeros) return false;
    secondSteps += size_t(lowest > 0);
  }
  const bool hasDiagonals = !survey.whole && table.values.size() >= kFewestCells;
  return survey.blanks > 0 || secondSteps >= (hasDiagonals ? 1 : kFewestCells);
}

MapFile fileOfTable(Table table, const TableClues& clues) {
  const Survey survey = surveyOf(table);
  const Reading reading = readingOf(survey, clues);
  std::vector<Terrain> cells;
  cells.reserve(table.values.size());
  size_t rounded = 0;
  for (double& value : table.values) {
    const bool isNumber = value != kBlankCell && value != kNanCell;
    if (reading == Reading::TiledCsv && isNumber && value != -1) value = uint32_t(int64_t(value)) % kFirstFlip;
    cells.push_back(terrainOf(value, reading));
    const Cost cost = costTable(kNonSwimmer)[cells.back()];
    rounded += size_t(reading == Reading::Weights && isNumber && cost != 0 && cost != value * kPlainCost);
  }
  const Grid grid({int(table.width), int(table.height), {}}, std::move(cells));
  RawLevel level = rawLevelOfMatrix(grid, table.values);
  for (RawLevelKey& key : level.keys) {
    if (key.high == kBlankCell) key.name = "blank";
    if (key.low == kNanCell) key.name = "nan";
  }
  level.reading = describe(reading, survey, grid);
  MapFile file = fileOfRawLevel(std::move(level));
  if (rounded > 0)
    file.notices.push_back("Rounded " + counted(rounded, "weight") + " to the nearest terrain (0.5, or 1 to 9).");
  return file;
}

}  // namespace wayfield
