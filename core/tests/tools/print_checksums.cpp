// Runs the map on standard input for a number of ticks, and prints the checksum of each.
// A colony runs as it is. On a typed grid the i-th S is a squad of 40 with speeds 16 + 5i and 10i, and it and the
// i-th G are in group i mod 2.
#include <iomanip>
#include <iostream>

#include "wayfield/io/map_file.hpp"
#include "wayfield/io/text.hpp"
#include "wayfield/sim/simulation.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  using namespace wayfield;
  const std::vector<uint8_t> bytes{std::istreambuf_iterator<char>(std::cin), {}};
  const Result<MapFile> file = readMapFile(bytes);
  const std::optional<int64_t> ticks = parseInteger(argc == 2 ? argv[1] : "");
  if (!file || !ticks) return 2;

  Plan plan = file->plan.value_or(Plan{});
  for (const Point at : file->goals) plan.goals.push_back({at, int(plan.goals.size() % 2)});
  for (const Point at : file->starts) {
    const int i = int(plan.squads.size());
    plan.squads.push_back({i, at, 40, {16 + 5 * i, 10 * i}, i % 2});
  }
  Simulation sim(file->world(), plan);
  while (sim.tick() < *ticks) {
    sim.step();
    std::cout << std::hex << std::setw(16) << std::setfill('0') << sim.checksum() << '\n';
  }
}
