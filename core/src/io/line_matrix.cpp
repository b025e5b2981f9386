// Matrices with a row to a line: separated by commas, semicolons, tabs or spaces, or as bare bits.
#include "matrix.hpp"

namespace wayfield {
namespace {

/// One row's fields, without the empty ones that spreadsheets and level editors put around them.
struct Fields {
  size_t indent = 0;
  std::vector<std::string_view> values;
};

Fields splitFields(std::string_view text) {
  // Commas come last, since beside either of the others a comma is a decimal one.
  char separator = ' ';
  for (const char candidate : {';', '\t', ','}) {
    if (separator == ' ' && text.find(candidate) != std::string_view::npos) separator = candidate;
  }
  Fields fields;
  for (size_t at = 0; at <= text.size() && fields.indent + fields.values.size() <= size_t{2} * kMaxSide;) {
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
    if (fields.indent != indent) {
      return row.error("this row does not start in the same column as the first, or one starts with an empty cell.");
    }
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

}  // namespace wayfield
