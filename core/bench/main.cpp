// Usage: wayfield_bench SAMPLES [FOLDER]. It writes the file SAMPLES, and makes its own maps unless given a folder.
#include <fstream>

#include "benchmarks.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  using namespace wayfield::bench;
  if (argc < 2) {
    std::fputs("Usage: wayfield_bench SAMPLES [FOLDER]\n", stderr);
    return 2;
  }
  const Corpus corpus = argc > 2 ? corpusIn(argv[2]) : generatedCorpus();
  if (corpus.maps.empty()) {
    std::fprintf(stderr, "There are no .map files in %s.\n", argv[2]);
    return 2;
  }
  std::ofstream samples(argv[1]);
  Report report;
  benchFields(corpus, report);
  benchSearches(corpus, report, samples);
  benchColony(corpus, report);
  benchGrowth(report);
  return report.finish() ? 0 : 1;
}
