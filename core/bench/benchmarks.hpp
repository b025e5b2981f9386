// Each benchmark prints its own table, and adds its rows to the report's targets.
#pragma once

#include <iosfwd>

#include "corpus.hpp"
#include "report.hpp"

namespace wayfield::bench {

void benchFields(const Corpus& corpus, Report& report);
/// It writes a line of JSON to `samples` for each query set, for the peers to run.
void benchSearches(const Corpus& corpus, Report& report, std::ostream& samples);
void benchColony(const Corpus& corpus, Report& report);
void benchGrowth(Report& report);

}  // namespace wayfield::bench
