// Runs squads on the typed grid on standard input, and prints the checksum of every tick.
// The i-th S is a squad of 40 with speeds 16 + 5i and 10i; it and the i-th G are in group i mod 2.
#include <iomanip>
#include <iostream>

#include "wayfield/maps/map_file.hpp"
#include "wayfield/sim/simulation.hpp"

int main() {  // NOLINT(bugprone-exception-escape)
  using namespace wayfield;
  const std::vector<uint8_t> bytes{std::istreambuf_iterator<char>(std::cin), {}};
  const Result<MapFile> file = readMapFile(bytes);
  if (!file) return 2;

  Plan plan;
  for (const Point at : file->goals) plan.goals.push_back({at, int(plan.goals.size() % 2)});
  for (const Point at : file->starts) {
    const int i = int(plan.squads.size());
    plan.squads.push_back({i, at, 40, {16 + 5 * i, 10 * i}, i % 2});
  }
  Simulation sim(file->grid, plan);
  while (sim.tick() < 1500) {
    sim.step();
    std::cout << std::hex << std::setw(16) << std::setfill('0') << sim.checksum() << '\n';
  }
}
