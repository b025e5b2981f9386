// Typed grids, tables and mazes. They have no header, so the rows tell which it is and where the titles above it end.
#include "matrix.hpp"
#include "readers.hpp"

namespace wayfield {
namespace {

constexpr size_t kMostTitleLines = 10'000;

/// Never too many.
size_t rowsOnLine(std::string_view text, bool array) {
  if (!array) return size_t(!isEmptyRow(text));
  size_t rows = 0;
  for (size_t at = 1; at < text.size(); ++at) rows += size_t(text[at - 1] == ']' && text[at] == ',');
  return rows;
}

void noteSkipped(Result<MapFile>& file, size_t lines, const char* where) {
  if (file && lines > 0) file->notices.push_back("Skipped " + counted(lines, "line") + " " + where + " the map.");
}

class HeaderlessReader {
 public:
  /// `raw` has the same lines untrimmed, and those that are only blanks.
  HeaderlessReader(Lines lines, Lines raw, const TableOptions& options) : lines_(lines), raw_(raw), options_(options) {}

  Result<MapFile> read() const {
    if (const std::optional<CharacterTable> table = findCharacterTable(raw_)) {
      return withSkipped(readMaze(*table), table->lineNumbers.front(), table->lineNumbers.back());
    }
    Result<MapFile> file = readGrid();
    if (file && file->rawLevel) return file;
    const std::vector<Line> quoted = file ? std::vector<Line>() : findQuotedMaze(raw_);
    const Lines maze = quoted.empty() ? findMaze(raw_) : quoted;
    if (maze.empty() || (file && !isTailOf(maze, file->grid))) return file;
    return withSkipped(readMaze(maze), maze.front().number, maze.back().number);
  }

 private:
  Result<MapFile> withSkipped(Result<MapFile> file, int firstLine, int lastLine) const {
    noteSkipped(file, placeIn(lines_, firstLine), "above");
    noteSkipped(file, lines_.size() - placeIn(lines_, lastLine + 1), "below");
    return file;
  }

  /// The index of the first line with at least that number.
  static size_t placeIn(Lines lines, int number) {
    const auto isBefore = [=](const Line& line) { return line.number < number; };
    return size_t(std::partition_point(lines.begin(), lines.end(), isBefore) - lines.begin());
  }

  /// Whether what was read as a typed grid under some titles is only the last rows of a maze.
  static bool isTailOf(Lines maze, const Grid& grid) {
    const auto height = size_t(grid.height());
    if (maze.size() <= height) return false;
    return grid.count(Terrain::Wall) == grid.size() ||
           trimmed(maze[maze.size() - height - 1].text).size() == size_t(grid.width());
  }

  size_t rawPlace(size_t line) const { return placeIn(raw_, lines_[line].number); }
  std::string_view rawText(size_t line) const { return raw_[rawPlace(line)].text; }

  bool isTableRow(size_t line) const {
    return isMatrixRow(rawText(line)) || (line > 0 && isNamedRow(rawText(line), rawText(line - 1)));
  }

  /// Where a table with one number on each line starts, if those cannot be rows of digits or of a typed grid.
  std::optional<size_t> findColumn() const {
    const auto isNumber = [](std::string_view text) {
      return text.find_first_of(",; \t") == kNone && parseCell(unquoted(text)) != kTextCell;
    };
    const Lines rows(std::ranges::find_if(lines_, isNumber, &Line::text), lines_.end());
    const auto all = [&](auto test) { return std::ranges::all_of(rows, test, &Line::text); };
    const auto isTyped = [&](std::string_view text) { return text.size() == rows[0].text.size() && isTypedRow(text); };
    if (rows.size() > kMaxSide || !all(isNumber) || all(isDigitRow) || all(isTyped)) return std::nullopt;
    // One number under some text is more likely a part of that.
    return rows.size() > 1 || lines_.size() == 1 ? std::optional(lines_.size() - rows.size()) : std::nullopt;
  }

  Result<MapFile> readGrid() const {
    const std::optional<size_t> column = findColumn();
    const size_t last = std::min(lines_.size(), kMostTitleLines + 1);
    for (size_t line = 0; line < last; ++line) {
      if (line == column) return withSkipped(readTable(line), lines_[line].number, lines_.back().number);
      const std::string_view text = lines_[line].text;
      // A number that is not as long as the next line is a title, such as a year.
      const bool digits =
          isDigitRow(text) && (line + 1 == lines_.size() || lines_[line + 1].text.size() == text.size());
      if (startsArray(lines_.subspan(line)) || isTableRow(line) || isBitRow(text) || isTypedRow(text) || digits) {
        std::optional<MapFile> sized = readUnderSizeLine(line);
        return sized ? std::move(*sized) : readAround(line);
      }
    }
    return lines_.front().error(
        excerpt(lines_.front().text) +
        " does not start a map that Wayfield reads: a level editor's file, a ROS or Moving AI map, a maze, "
        "a typed grid, a table of numbers or a scene.");
  }

  /// Nothing unless the line is two numbers, and they are the size of what follows.
  std::optional<MapFile> readUnderSizeLine(size_t line) const {
    const std::string_view text = lines_[line].text;
    const size_t gap = std::min(text.find_first_of(" \t,;"), text.size());
    std::string_view second = text.substr(std::min(text.find_first_not_of(" \t,;", gap), text.size()));
    second = second.substr(0, second.find_last_not_of(",;") + 1);
    const int64_t a = parseInteger(text.substr(0, gap)).value_or(0);
    const int64_t b = parseInteger(second).value_or(0);
    const auto below = int64_t(lines_.size() - line - 1);
    if (std::min(a, b) < 1 || (a != below && b != below)) return std::nullopt;
    Result<MapFile> file = readRows(line + 1, line + 1);
    if (!file || file->grid.height() != below || file->grid.width() != (a == below ? b : a)) return std::nullopt;
    // Above rows of two weights, it is just another row.
    const auto isBits = [](const RawLevel& level) {
      return level.keys.front().low == 0 && level.keys.back().high <= 1;
    };
    if (file->grid.width() == 2 && file->rawLevel && (below < 2 || !isBits(*file->rawLevel))) return std::nullopt;
    file->notices.push_back("Took line " + std::to_string(lines_[line].number) + " for the map's size, not a row.");
    noteSkipped(file, line, "above");
    return std::move(*file);
  }

  /// `first` is the first line that is surely a row. Those above it that are much like it are rows with a slip.
  Result<MapFile> readAround(size_t first) const {
    const auto resembles = isTableRow(first) ? resemblesMatrixRow : resemblesTypedRow;
    size_t start = first;
    while (start > 0 && !startsArray(lines_.subspan(first)) && resembles(lines_[start - 1].text, lines_[first].text)) {
      --start;
    }
    Result<MapFile> file = readRows(start, first);
    const auto isTitle = [](const Line& line) { return !isEmptyRow(line.text); };
    noteSkipped(file, size_t(std::count_if(lines_.begin(), lines_.begin() + ptrdiff_t(start), isTitle)), "above");
    return file;
  }

  Result<MapFile> readTable(size_t start) const {
    size_t top = rawPlace(start);
    while (top > 0 && isEmptyRow(raw_[top - 1].text)) --top;
    return readMatrix(raw_.subspan(top), top > 0 ? raw_[top - 1].text : "", options_);
  }

  Result<MapFile> readRows(size_t start, size_t first) const {
    const Lines rows = lines_.subspan(start);
    const std::string_view firstRow = lines_[first].text;
    const bool array = startsArray(rows);
    // The readers would find this too, but only after seconds of work and with every value in memory.
    size_t height = 0;
    for (const Line& row : rows) {
      height += rowsOnLine(row.text, array);
      if (height > kMaxSide) return tooManyRows(row);
    }

    if (array) return readArray(rows, options_);
    const auto all = [&](bool (*test)(std::string_view)) {
      return std::all_of(rows.begin(), rows.end(), [&](Line row) { return test(row.text); });
    };
    if (isTableRow(first)) return readTable(start);
    if (all(isBitRow)) return readDigits(rows, options_);
    if (all(isTypedRow)) return readTypedGrid(rows);
    // Neither fits every row. A 0 belongs to matrices alone, so it tells which reader can best name the fault.
    if (all([](std::string_view text) { return text.size() <= 2 && parseInteger(text); })) return readTable(start);
    return all(isDigitRow) || (isDigitRow(firstRow) && firstRow.find('0') != kNone) ? readDigits(rows, options_)
                                                                                    : readTypedGrid(rows);
  }

  Lines lines_;
  Lines raw_;
  TableOptions options_;
};

}  // namespace

Result<MapFile> readHeaderless(FileContents& file) {
  if (!file.lines()) return file.lines().error();
  const Result<std::vector<Line>> raw = splitRawLines(file.text());
  if (!raw) return raw.error();
  return HeaderlessReader(*file.lines(), *raw, file.options()).read();
}

}  // namespace wayfield
