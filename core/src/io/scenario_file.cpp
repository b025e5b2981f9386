#include "wayfield/io/scenario_file.hpp"

#include <cmath>

#include "readers.hpp"

namespace wayfield {
namespace {

using Words = std::vector<std::string_view>;

constexpr size_t kFieldCount = 9;
constexpr size_t kFieldsAfterPath = 7;
constexpr int64_t kLargestInteger = 1'000'000'000;
/// Room for any path. A longer line is never split in full.
constexpr size_t kLongestRow = 8192;

Words wordsOf(const Line& line) {
  return splitWords(line.text.substr(0, kLongestRow));
}

bool isVersionLine(const Line& line) {
  if (!isKeyword(line.text.substr(0, 7), "version")) return false;
  const Words words = wordsOf(line);
  return words.size() == 2 && isKeyword(words[0], "version") && parseNumber(words[1]);
}

/// The map's path may hold spaces, so the fields after it are counted from the end.
Result<ScenarioRow> readRow(const Line& line, const Words& words) {
  if (line.text.size() > kLongestRow) return line.error("a query is longer than the limit of 8,192 characters.");
  if (words.size() < kFieldCount) {
    return line.error("a query needs 9 fields, and this one has " + std::to_string(words.size()) + ".");
  }
  struct Field {
    std::string_view name;
    std::string_view text;
    int* value;
  };
  ScenarioRow row{.line = line.number};
  const std::span tail = std::span(words).last(kFieldsAfterPath);
  for (const Field& field : {Field{"bucket", words[0], &row.bucket}, Field{"map width", tail[0], &row.mapWidth},
                             Field{"map height", tail[1], &row.mapHeight}, Field{"start x", tail[2], &row.start.x},
                             Field{"start y", tail[3], &row.start.y}, Field{"goal x", tail[4], &row.goal.x},
                             Field{"goal y", tail[5], &row.goal.y}}) {
    const std::optional<int64_t> value = parseInteger(field.text);
    if (!value || *value < -kLargestInteger || *value > kLargestInteger) {
      return line.error("the " + std::string(field.name) + " " + excerpt(field.text) +
                        (value ? " is too large." : " is not a whole number."));
    }
    *field.value = int(*value);
  }
  const std::optional<double> length = parseNumber(tail.back());
  if (!length || *length < 0 || std::isinf(*length)) {
    return line.error("the length " + excerpt(tail.back()) + " is not a number of steps.");
  }
  row.length = *length;
  return row;
}

std::string mapPathOf(const Words& words) {
  const std::string_view last = words[words.size() - kFieldsAfterPath - 1];
  return {words[1].data(), last.data() + last.size()};
}

}  // namespace

bool holdsQueries(Lines lines) {
  const auto version = std::find_if(lines.begin(), lines.end(), isVersionLine);
  if (version == lines.end()) return false;
  // A grid may have "version 1" for a title, but none of its rows is a number, then a name, then more.
  const auto isQuery = [](const Line& line) {
    const Words words = wordsOf(line);
    return words.size() >= 3 && parseInteger(words[0]) &&
           words[1].find_first_not_of("0123456789.,;-+eE") != std::string_view::npos && !parseNumber(words[1]);
  };
  const Lines below(version + 1, lines.end());
  return below.empty() ||
         std::any_of(below.begin(), below.begin() + std::min<ptrdiff_t>(std::ssize(below), 20), isQuery);
}

Result<Scenario> readScenario(std::span<const uint8_t> bytes) {
  const std::string text = decodeText(bytes);
  const Result<std::vector<Line>> lines = splitLines(text);
  if (!lines) return lines.error();
  const auto version = std::find_if(lines->begin(), lines->end(), isVersionLine);
  if (version == lines->end()) return Error{"This is not a query file: it has no line \"version 1\"."};
  if (const std::string_view number = wordsOf(*version)[1]; parseNumber(number) != 1.0) {
    return version->error("query files of version " + excerpt(number) + " are not supported, only version 1.");
  }

  Scenario scenario;
  for (const Line& line : std::span(version + 1, lines->end())) {
    const Words words = wordsOf(line);
    const bool comment = line.text.starts_with('#') || line.text.starts_with("//");
    const bool title = scenario.rows.empty() && !parseNumber(words.front()) && !parseNumber(words.back());
    if (comment || title) continue;
    const Result<ScenarioRow> row = readRow(line, words);
    if (!row) return row.error();
    if (scenario.rows.empty()) scenario.mapPath = mapPathOf(words);
    scenario.rows.push_back(*row);
  }
  if (scenario.rows.empty()) return version->error("no queries follow the version.");
  return scenario;
}

}  // namespace wayfield
