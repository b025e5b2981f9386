#include "matrix.hpp"

#include <cmath>

namespace wayfield {
namespace {

Terrain nearestTerrain(double weight) {
  if (weight <= 0 || std::isinf(weight)) return Terrain::Wall;
  if (weight < 0.75) return Terrain::Road;
  return landOfWeight(int(std::lround(std::min(weight, 9.0))));
}

}  // namespace

std::string_view unquoted(std::string_view text) {
  text = trimmed(text);
  return text.size() >= 2 && text.front() == '"' && text.back() == '"' ? trimmed(text.substr(1, text.size() - 2))
                                                                       : text;
}

std::optional<Error> Matrix::addRow(const Line& line, std::span<const std::string_view> fields) {
  for (size_t x = 0; x < fields.size(); ++x) {
    const std::optional<double> value = parseNumber(fields[x]);
    if (!value) {
      const std::string column = "column " + std::to_string(x + 1);
      return line.error(fields[x].empty() ? column + " is empty."
                                          : excerpt(fields[x]) + " in " + column + " is not a number.");
    }
    values_.push_back(*value);
  }
  return shape_.add(line, fields.size());
}

MapFile Matrix::finish() const {
  const bool bits = std::all_of(values_.begin(), values_.end(), [](double value) { return value == 0 || value == 1; });
  std::vector<Terrain> cells;
  cells.reserve(values_.size());
  size_t rounded = 0;
  for (const double value : values_) {
    const double weight = bits ? 1 - value : value;
    cells.push_back(nearestTerrain(weight));
    const Cost cost = costTable(kNonSwimmer)[cells.back()];
    rounded += size_t(cost != 0 && cost != weight * kPlainCost);
  }
  MapFile file{Grid(shape_.lattice(), std::move(cells))};
  file.sketch = rawLevelOfMatrix(file.grid, values_);
  if (rounded > 0)
    file.notices.push_back("Rounded " + counted(rounded, "weight") + " to the nearest terrain (0.5, or 1 to 9).");
  return file;
}

}  // namespace wayfield
