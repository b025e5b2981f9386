// The cells of a link. Each input gets its right checksum, so that the decoder behind that is reached too.
#include "check.hpp"
#include "wayfield/io/packed_map.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace wayfield;
  // Sides below 256 keep each run short.
  if (size >= 4 && (data[1] != 0 || data[3] != 0)) return 0;
  std::vector<uint8_t> bytes(data, data + size);
  uint32_t checksum = 2166136261;
  for (const uint8_t byte : bytes) checksum = (checksum ^ byte) * 16777619;
  for (int shift = 0; shift < 32; shift += 8) bytes.push_back(uint8_t(checksum >> shift));

  const Result<World> world = unpackMap(bytes);
  if (!world) {
    fuzz::check(world.error());
    return 0;
  }
  fuzz::check(MapFile{world->grid()});
  fuzz::require(unpackMap(packMap(*world))->changesTo(*world).empty());
  return 0;
}
