// A matrix of numbers on its way to a map, whichever way it was written.
#pragma once

#include "readers.hpp"

namespace wayfield {

/// A field without the blanks and the quotes around it.
std::string_view unquoted(std::string_view text);

class Matrix {
 public:
  std::optional<Error> addRow(const Line& line, std::span<const std::string_view> fields);
  /// It has at least one row.
  MapFile finish() const;

 private:
  RowShape shape_;
  std::vector<double> values_;
};

}  // namespace wayfield
