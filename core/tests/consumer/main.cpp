// Prints the cost of going round a wall, by a field and by A*.
#include <iostream>

#include "wayfield/wayfield.hpp"

int main() {
  using namespace wayfield;
  Grid grid(5, 3);
  grid.set({2, 1}, Terrain::Wall);
  const CostMap map(grid, costTable(kNonSwimmer));

  Field field;
  FieldBuilder().build(map, std::array{Seed{map.cell({4, 1})}}, field);
  std::cout << field.cost(map.cell({0, 1})) << ' ' << GridSearch().run(map, {{0, 1}, {{4, 1}}}).cost << '\n';
}
