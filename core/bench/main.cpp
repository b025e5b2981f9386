// Usage: wayfield_bench corpus|colony|growth [FOLDER]. It makes its own maps unless given a folder. The part `corpus`
// writes corpus.jsonl for wasm/bench.
#include <fstream>

#include "benchmarks.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  using namespace wayfield::bench;
  const std::string part = argc > 1 ? argv[1] : "";
  if (part != "corpus" && part != "colony" && part != "growth") {
    std::fputs("Usage: wayfield_bench corpus|colony|growth [FOLDER]\n", stderr);
    return 2;
  }
  const Corpus corpus = argc > 2 ? corpusIn(argv[2]) : generatedCorpus();
  if (corpus.maps.empty()) {
    std::fprintf(stderr, "There are no .map files in %s.\n", argv[2]);
    return 2;
  }
  Report report;
  if (part == "corpus") {
    std::ofstream out("corpus.jsonl");
    writeCorpus(corpus, out);
  }
  if (part == "colony") benchColony(corpus, report);
  if (part == "growth") benchGrowth();
  return report.allRight() ? 0 : 1;
}
