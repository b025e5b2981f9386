#include "wayfield/grid/terrain.hpp"

#include <algorithm>
#include <cstdlib>

namespace wayfield {

SwimClass swimClassOf(int walkSpeed, int swimSpeed) {
  if (swimSpeed <= 0) return kNonSwimmer;
  const int wanted = (20 * walkSpeed + swimSpeed) / (2 * swimSpeed);
  const auto nearer = [wanted](int a, int b) { return std::abs(a - wanted) < std::abs(b - wanted); };
  return SwimClass(std::min_element(kWaterCosts.begin() + 1, kWaterCosts.end(), nearer) - kWaterCosts.begin());
}

}  // namespace wayfield
