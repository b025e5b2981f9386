// The puzzle's board, as a scene holds it. What reads must write back.
#include "check.hpp"
#include "wayfield/search/puzzle.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace wayfield;
  const std::string board(data, data + size);
  const std::optional<StateId> state = Puzzle::stateOf(board);
  fuzz::require(!state || (*state < Puzzle().stateCount() && Puzzle::boardOf(*state) == board));
  return 0;
}
