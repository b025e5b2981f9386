// Telling a graph from a map. The npm package reads it.
#include <cctype>

#include "readers.hpp"

namespace wayfield {
namespace {

constexpr size_t kLinesSampled = 200;

/// The runs of letters, digits and points. A byte beyond ASCII counts as a letter.
std::vector<std::string_view> tokensOf(std::string_view text) {
  const auto inToken = [](unsigned char c) { return std::isalnum(c) != 0 || c >= 0x80 || c == '.' || c == '_'; };
  std::vector<std::string_view> tokens;
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), inToken)) != text.end() && tokens.size() < 16;) {
    const auto end = std::find_if_not(at, text.end(), inToken);
    tokens.emplace_back(at, end);
    at = end;
  }
  return tokens;
}

bool isName(std::string_view token) {
  return token.front() != '.' && std::isdigit(static_cast<unsigned char>(token.front())) == 0 && !parseNumber(token);
}

/// It opens a DOT file, or names the columns of an edge list.
bool isHeading(std::string_view text) {
  const std::vector<std::string_view> tokens = tokensOf(text);
  const auto has = [&tokens](std::string_view keyword) {
    return std::any_of(tokens.begin(), tokens.end(), [=](std::string_view token) { return isKeyword(token, keyword); });
  };
  const bool braced = text.find('{') != std::string_view::npos;
  if (has("digraph") || has("graph")) return !text.starts_with('{') && (braced || has("digraph") || tokens.size() == 1);
  return !braced && tokens.size() <= 6 && text.find_first_of(",;\t") != std::string_view::npos &&
         ((has("from") && has("to")) || (has("source") && has("target")));
}

/// An edge or an estimate.
bool isItem(std::string_view text) {
  const std::vector<std::string_view> tokens = tokensOf(text);
  if (tokens.size() < 2 || tokens.size() > 8 || tokens.front().front() == '.') return false;
  if (text.find("->") != std::string_view::npos) return true;
  const bool named = isName(tokens[0]) && isName(tokens[1]);
  if (text.find(" - ") != std::string_view::npos) return named || tokens.size() == 3;
  return named && tokens.size() >= 3 && std::all_of(tokens.begin(), tokens.end() - 1, isName) &&
         parseNumber(tokens.back());
}

}  // namespace

bool holdsGraph(Lines lines) {
  size_t items = 0;
  size_t others = 0;
  for (const Line& line : lines.first(std::min(lines.size(), kLinesSampled))) {
    if (line.text.starts_with("# ") || line.text.starts_with("//")) continue;
    if (line.text.front() == '{' || line.text.front() == '<') break;
    if (items + others < 4 && isHeading(line.text)) return true;
    const bool namesAnEnd = line.text.starts_with("start ") || line.text.starts_with("goal ");
    if (!namesAnEnd) ++(isItem(line.text) ? items : others);
  }
  return items > others;
}

}  // namespace wayfield
