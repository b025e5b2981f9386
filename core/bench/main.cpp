// Usage: wayfield_bench CORPUS [FOLDER]. It writes the file CORPUS, and makes its own maps unless given a folder.
#include <fstream>

#include "benchmarks.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  using namespace wayfield::bench;
  if (argc < 2) {
    std::fputs("Usage: wayfield_bench CORPUS [FOLDER]\n", stderr);
    return 2;
  }
  const Corpus corpus = argc > 2 ? corpusIn(argv[2]) : generatedCorpus();
  if (corpus.maps.empty()) {
    std::fprintf(stderr, "There are no .map files in %s.\n", argv[2]);
    return 2;
  }
  std::ofstream out(argv[1]);
  writeCorpus(corpus, out);
  out.close();
  Report report;
  benchColony(corpus, report);
  benchGrowth();
  return report.allRight() ? 0 : 1;
}
