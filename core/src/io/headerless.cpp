// Typed grids and matrices. They have no header, so the rows tell which it is and where the titles above it end.
#include "readers.hpp"

namespace wayfield {
namespace {

constexpr size_t kMostTitleLines = 10'000;

/// Never too many. Spreadsheets write an empty row as separators alone.
size_t rowsOnLine(std::string_view text, bool json) {
  if (!json) return size_t(text.find_first_not_of(",;\" \t") != std::string_view::npos);
  size_t rows = 0;
  for (size_t at = 1; at < text.size(); ++at) rows += size_t(text[at - 1] == ']' && text[at] == ',');
  return rows;
}

Result<MapFile> readRows(Lines rows, std::string_view firstRow) {
  const bool json = startsJsonMatrix(firstRow);
  // The readers would find this too, but only after seconds of work and with every value in memory.
  size_t height = 0;
  for (const Line& row : rows) {
    height += rowsOnLine(row.text, json);
    if (height > kMaxSide) return tooManyRows(row);
  }

  if (json) return readJsonMatrix(rows);
  if (isMatrixRow(firstRow)) return readMatrix(rows);
  const auto all = [&](auto test) {
    return std::all_of(rows.begin(), rows.end(), [&](Line row) { return test(row.text); });
  };
  if (all(isBitRow)) return readBitMatrix(rows);
  if (all(isTypedRow)) return readTypedGrid(rows);
  // Neither fits every row. A 0 belongs to matrices alone, so it tells which reader can best name the fault.
  if (all([](std::string_view text) { return text.size() <= 2 && parseInteger(text); })) return readMatrix(rows);
  return isBitRow(firstRow) && firstRow.find('0') != std::string_view::npos ? readBitMatrix(rows) : readTypedGrid(rows);
}

}  // namespace

Result<MapFile> readHeaderless(Lines lines) {
  const auto last = lines.begin() + ptrdiff_t(std::min(lines.size(), kMostTitleLines + 1));
  const auto first = std::find_if(lines.begin(), last, [](const Line& line) {
    return startsJsonMatrix(line.text) || isMatrixRow(line.text) || isBitRow(line.text) || isTypedRow(line.text);
  });
  if (first == last) {
    return lines.front().error(excerpt(lines.front().text) +
                               " does not start a map that Wayfield reads: a Moving AI map, a typed grid, a matrix of "
                               "numbers or a scene.");
  }

  const auto resembles = isMatrixRow(first->text) ? resemblesMatrixRow : resemblesTypedRow;
  auto start = first;
  while (start != lines.begin() && resembles(std::prev(start)->text, first->text)) --start;

  Result<MapFile> file = readRows({start, lines.end()}, first->text);
  const auto skipped = size_t(start - lines.begin());
  if (file && skipped > 0) file->notices.push_back("Skipped " + counted(skipped, "line") + " above the map.");
  return file;
}

}  // namespace wayfield
