// What the benchmarks print: Markdown, with a table for each as it runs.
#pragma once

#include <array>
#include <cstdio>
#include <string>
#include <vector>

namespace wayfield::bench {

using Cells = std::vector<std::string>;

/// With three significant digits, or whole.
inline std::string figure(double value) {
  const int decimals = int(value < 100) + int(value < 10) + int(value < 1) + int(value < 0.1) + int(value < 0.01);
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*f", decimals, value);
  return text.data();
}

class Report {
 public:
  static void table(const std::string& title, const Cells& headings) {
    std::printf("\n### %s\n\n", title.c_str());
    row(headings);
    row(Cells(headings.size(), "---"));
  }

  static void row(const Cells& cells) {
    for (const std::string& cell : cells) std::printf("| %s ", cell.c_str());
    std::puts("|");
  }

  /// A wrong answer fails the run.
  void check(bool right, const std::string& what) {
    if (!right) std::fprintf(stderr, "Wrong answer: %s.\n", what.c_str());
    allRight_ = allRight_ && right;
  }

  bool allRight() const { return allRight_; }

 private:
  bool allRight_ = true;
};

}  // namespace wayfield::bench
