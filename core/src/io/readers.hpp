// The text formats behind readMapFile(), and what they share.
#pragma once

#include "wayfield/io/map_file.hpp"
#include "wayfield/io/text.hpp"

namespace wayfield {

using Lines = std::span<const Line>;

bool hasMovingAiHeader(Lines lines);
Result<MapFile> readMovingAi(Lines lines);

/// Whether it is meant as a `.scen` file. It may still be refused.
bool holdsQueries(Lines lines);
bool holdsGraph(Lines lines);

Result<MapFile> readHeaderless(Lines lines);

// For each headerless form: whether a line is one of its rows, and whether a line above the first row is so like
// one that it must be a row with a slip in it, not a title. The readers take the lines from the first row on.

bool isTypedRow(std::string_view text);
bool resemblesTypedRow(std::string_view text, std::string_view firstRow);
Result<MapFile> readTypedGrid(Lines rows);

bool isMatrixRow(std::string_view text);
bool resemblesMatrixRow(std::string_view text, std::string_view firstRow);
Result<MapFile> readMatrix(Lines rows);

bool isBitRow(std::string_view text);
Result<MapFile> readBitMatrix(Lines rows);

bool startsJsonMatrix(std::string_view text);
Result<MapFile> readJsonMatrix(Lines lines);

inline std::string counted(size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

inline constexpr const char* kSideLimit = "the limit is 4,096 cells a side.";

inline Error tooManyRows(const Line& line) {
  return line.error(std::string("there are too many rows; ") + kSideLimit);
}

/// Checks that rows are alike and within the limits, as they come.
class RowShape {
 public:
  std::optional<Error> add(const Line& line, size_t cells) {
    if (++height_ == 1) width_ = cells;
    if (cells == 0) return line.error("row " + std::to_string(height_) + " is empty.");
    if (cells > kMaxSide) return line.error(std::string("the row is too long; ") + kSideLimit);
    if (height_ > kMaxSide) return tooManyRows(line);
    if (cells == width_) return std::nullopt;
    return line.error("row " + std::to_string(height_) + " has " + counted(cells, "cell") + ", but the first row has " +
                      std::to_string(width_) + ".");
  }

  Lattice lattice() const { return {int(width_), int(height_), {}}; }

 private:
  size_t width_ = 0;
  size_t height_ = 0;
};

}  // namespace wayfield
