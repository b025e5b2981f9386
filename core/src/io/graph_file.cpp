// Telling a graph from a map. The npm package reads it.
#include <array>
#include <cctype>

#include "readers.hpp"

namespace wayfield {
namespace {

constexpr size_t kLinesSampled = 200;

/// The runs of letters, digits and points. A byte beyond ASCII counts as a letter.
std::vector<std::string_view> tokensOf(std::string_view text) {
  const auto inToken = [](unsigned char c) { return std::isalnum(c) != 0 || c >= 0x80 || c == '.' || c == '_'; };
  std::vector<std::string_view> tokens;
  for (size_t at = 0; at < text.size() && tokens.size() < 16; ++at) {
    const size_t first = at;
    while (at < text.size() && inToken(static_cast<unsigned char>(text[at]))) ++at;
    if (at > first) tokens.push_back(text.substr(first, at - first));
  }
  return tokens;
}

/// A word that a table has in place of a number.
bool isCellValue(std::string_view token) {
  constexpr std::array kValues{"nan", "inf", "na", "null", "none", "true", "false"};
  return std::any_of(kValues.begin(), kValues.end(), [=](std::string_view value) { return isKeyword(token, value); });
}

bool isName(std::string_view token) {
  return token.front() != '.' && std::isdigit(static_cast<unsigned char>(token.front())) == 0 && !parseNumber(token) &&
         !isCellValue(token);
}

bool hasWord(const std::vector<std::string_view>& tokens, std::string_view keyword) {
  return std::any_of(tokens.begin(), tokens.end(), [=](std::string_view token) { return isKeyword(token, keyword); });
}

/// Its brace is on this line or starts the next.
bool opensDot(std::string_view text, std::string_view next) {
  const std::vector<std::string_view> tokens = tokensOf(text.substr(0, text.find_first_of("{\"")));
  const bool braced = text.find('{') != std::string_view::npos || next.starts_with('{');
  return braced && tokens.size() <= 3 && (hasWord(tokens, "digraph") || hasWord(tokens, "graph"));
}

bool namesColumns(std::string_view text) {
  const std::vector<std::string_view> tokens = tokensOf(text);
  const auto gaps =
      size_t(std::count_if(text.begin(), text.end(), [](char c) { return c == ',' || c == ';' || c == '\t'; }));
  return tokens.size() <= 2 * gaps + 1 && ((hasWord(tokens, "from") && hasWord(tokens, "to")) ||
                                           (hasWord(tokens, "source") && hasWord(tokens, "target")));
}

/// An edge or an estimate.
bool isItem(std::string_view text) {
  const std::vector<std::string_view> tokens = tokensOf(text);
  if (tokens.size() < 2 || tokens.size() > 8 || tokens.front().front() == '.') return false;
  if (text.find("->") != std::string_view::npos) return true;
  const bool named = isName(tokens[0]) && isName(tokens[1]);
  if (text.find(" - ") != std::string_view::npos) return isName(tokens[0]) || tokens.size() == 3;
  // A decimal comma splits the cost in two.
  const ptrdiff_t costTokens = std::count(text.begin(), text.end(), ',') == 1 && tokens.size() > 3 ? 2 : 1;
  return named && tokens.size() >= 3 && std::all_of(tokens.begin(), tokens.end() - costTokens, isName) &&
         parseNumber(tokens.back());
}

}  // namespace

bool holdsGraph(Lines lines) {
  size_t items = 0;
  size_t others = 0;
  for (size_t index = 0; index < std::min(lines.size(), kLinesSampled); ++index) {
    const Line& line = lines[index];
    if (line.text.starts_with("# ") || line.text.starts_with("//")) continue;
    if (line.text.front() == '{' || line.text.front() == '<') return false;
    if (opensDot(line.text, index + 1 < lines.size() ? lines[index + 1].text : "")) return true;
    if (items + others < 4 && namesColumns(line.text)) return true;
    const bool namesAnEnd = line.text.starts_with("start ") || line.text.starts_with("goal ");
    if (!namesAnEnd) ++(isItem(line.text) ? items : others);
  }
  return items > others;
}

}  // namespace wayfield
