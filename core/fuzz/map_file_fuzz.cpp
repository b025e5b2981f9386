// Moving AI maps, typed grids and every kind of matrix, in every text encoding.
#include "check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace wayfield;
  const Result<MapFile> file = readMapFile({data, size});
  file ? fuzz::check(*file) : fuzz::check(file.error());
  return 0;
}
