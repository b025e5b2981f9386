// Matrices written as a JSON array of arrays.
#include "matrix.hpp"

namespace wayfield {
namespace {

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
