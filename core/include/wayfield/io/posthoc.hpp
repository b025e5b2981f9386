// Exports a grid search for the Posthoc visualiser.
#pragma once

#include "wayfield/search/grid_search.hpp"
#include "wayfield/search/trace.hpp"

namespace wayfield {

/// The text of a `.trace.json` file, with costs in steps. It takes about 350 bytes an expansion, and stops after
/// `maxExpansions`. Successors that were turned away are left out.
std::string posthocTrace(const Trace& trace, const Lattice& lattice, const GridQuery& query, const SearchResult& result,
                         uint32_t maxExpansions = 0xFFFFFFFF);

}  // namespace wayfield
