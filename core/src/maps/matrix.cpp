// Matrices of numbers: separated by commas, semicolons, tabs or spaces; as JSON; or as rows of bits.
#include <cmath>

#include "readers.hpp"

namespace wayfield {
namespace {

/// One row's fields, without the empty ones that spreadsheets and level editors put around them.
struct Fields {
  size_t indent = 0;
  std::vector<std::string_view> values;
};

std::string_view unquoted(std::string_view text) {
  text = trimmed(text);
  return text.size() >= 2 && text.front() == '"' && text.back() == '"' ? trimmed(text.substr(1, text.size() - 2))
                                                                       : text;
}

Fields splitFields(std::string_view text) {
  // Commas come last, since beside either of the others a comma is a decimal one.
  char separator = ' ';
  for (const char candidate : {';', '\t', ','}) {
    if (separator == ' ' && text.find(candidate) != std::string_view::npos) separator = candidate;
  }
  Fields fields;
  for (size_t at = 0; at <= text.size() && fields.values.size() <= size_t{2} * kMaxSide;) {
    const size_t end = std::min(text.find(separator, at), text.size());
    std::string_view value = unquoted(text.substr(at, end - at));
    if (value.ends_with(',')) value.remove_suffix(1);
    at = end + 1;
    if (value.empty() && separator == ' ') continue;
    if (value.empty() && fields.values.empty()) {
      ++fields.indent;
    } else {
      fields.values.push_back(value);
    }
  }
  while (!fields.values.empty() && fields.values.back().empty()) fields.values.pop_back();
  return fields;
}

size_t countNumbers(const Fields& fields) {
  return size_t(std::count_if(fields.values.begin(), fields.values.end(),
                              [](std::string_view value) { return parseNumber(value).has_value(); }));
}

class Matrix {
 public:
  std::optional<Error> addRow(const Line& line, std::span<const std::string_view> fields) {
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

  MapFile finish() const {
    const bool bits =
        std::all_of(values_.begin(), values_.end(), [](double value) { return value == 0 || value == 1; });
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
    file.sketch = sketchOfMatrix(file.grid, values_);
    if (rounded > 0)
      file.notices.push_back("Rounded " + counted(rounded, "weight") + " to the nearest terrain (0.5, or 1 to 9).");
    return file;
  }

 private:
  static Terrain nearestTerrain(double weight) {
    if (weight <= 0 || std::isinf(weight)) return Terrain::Wall;
    if (weight < 0.75) return Terrain::Road;
    return landOfWeight(int(std::lround(std::min(weight, 9.0))));
  }

  RowShape shape_;
  std::vector<double> values_;
};

/// Takes an array of arrays one bracket, comma or number at a time.
class JsonRows {
 public:
  std::optional<Error> take(const Line& line, std::string_view token) {
    const bool isValue = token != "," && token != "]";
    const bool misplaced = closed_ || (token == "[" && depth_ == 2) || (isValue && token != "[" && depth_ != 2) ||
                           (token == "," && wantsValue_) || (isValue && !wantsValue_);
    if (misplaced) return line.error(excerpt(token) + " does not belong here in an array of rows of numbers.");
    wantsValue_ = token == "[" || token == ",";
    if (token == "[") {
      ++depth_;
      row_.clear();
    } else if (token == "]") {
      closed_ = --depth_ == 0;
      if (depth_ == 1) return ++rows_, matrix_.addRow(line, row_);
    } else if (isValue && row_.size() <= kMaxSide) {
      row_.push_back(unquoted(token));
    }
    return std::nullopt;
  }

  Result<MapFile> finish(const Line& last) const {
    if (!closed_) return last.error("the array is not closed; the file may be cut off.");
    if (rows_ == 0) return last.error("the array has no rows.");
    return matrix_.finish();
  }

 private:
  Matrix matrix_;
  std::vector<std::string_view> row_;
  size_t rows_ = 0;
  int depth_ = 0;
  bool wantsValue_ = true;
  bool closed_ = false;
};

}  // namespace

bool isMatrixRow(std::string_view text) {
  const Fields fields = splitFields(text);
  return fields.values.size() >= 2 && countNumbers(fields) == fields.values.size();
}

bool resemblesMatrixRow(std::string_view text, std::string_view firstRow) {
  const Fields fields = splitFields(text);
  const size_t numbers = countNumbers(fields);
  const size_t width = splitFields(firstRow).values.size();
  // A spreadsheet writes its errors as #N/A, #REF! and the like, which are not comments.
  const bool errorFirst = text.size() > 1 && text[1] >= 'A' && text[1] <= 'Z' && fields.values.size() == width;
  return (!text.starts_with('#') || errorFirst) && numbers * 2 >= width && numbers >= 2;
}

Result<MapFile> readMatrix(Lines rows) {
  Matrix matrix;
  const size_t indent = splitFields(rows.front().text).indent;
  for (const Line& row : rows) {
    const Fields fields = splitFields(row.text);
    if (fields.values.empty()) continue;
    if (fields.indent != indent) return row.error("this row does not start in the same column as the first.");
    if (const std::optional<Error> error = matrix.addRow(row, fields.values)) return *error;
  }
  return matrix.finish();
}

bool isBitRow(std::string_view text) {
  return text.find_first_not_of("01") == std::string_view::npos;
}

Result<MapFile> readBitMatrix(Lines rows) {
  Matrix matrix;
  std::vector<std::string_view> bits;
  for (const Line& row : rows) {
    const size_t stray = row.text.find_first_not_of("01");
    if (stray != std::string_view::npos) return row.error(describeSymbol(row.text, stray) + " is neither 0 nor 1.");
    bits.clear();
    for (size_t x = 0; x < row.text.size() && x <= kMaxSide; ++x) bits.push_back(row.text.substr(x, 1));
    if (const std::optional<Error> error = matrix.addRow(row, bits)) return *error;
  }
  return matrix.finish();
}

bool startsJsonMatrix(std::string_view text) {
  if (!text.starts_with('[')) return false;
  const std::string_view rest = trimmed(text.substr(1));
  return rest.empty() || rest.front() == '[' || rest.front() == ']';
}

Result<MapFile> readJsonMatrix(Lines lines) {
  JsonRows rows;
  for (const Line& line : lines) {
    for (std::string_view text = line.text; !text.empty() && text != ";";) {
      const size_t length = std::clamp<size_t>(text.find_first_of("[],"), 1, text.size());
      if (const std::optional<Error> error = rows.take(line, trimmed(text.substr(0, length)))) return *error;
      text = trimmed(text.substr(length));
    }
  }
  return rows.finish(lines.back());
}

}  // namespace wayfield
