// Each benchmark prints its own table. They use the public C++ headers alone.
#pragma once

#include <iosfwd>

#include "corpus.hpp"
#include "report.hpp"

namespace wayfield::bench {

/// A line of JSON for each map and each query set that the yardstick can take.
void writeCorpus(const Corpus& corpus, std::ostream& out);

void benchColony(const Corpus& corpus, Report& report);
void benchGrowth();

}  // namespace wayfield::bench
