#include "wayfield/grid/legend.hpp"

#include <algorithm>

namespace wayfield {

size_t applyLegend(std::span<const int32_t> values, std::vector<LegendEntry> legend, std::span<Terrain> cells) {
  constexpr auto kUnknown = Terrain(0xFF);
  // Most games number their tiles from 0, and a table spares those a search.
  std::array<Terrain, 256> low{};
  low.fill(kUnknown);
  for (const auto [value, terrain] : legend) {
    if (uint32_t(value) < low.size()) low[size_t(value)] = terrain;
  }
  std::sort(legend.begin(), legend.end(), [](LegendEntry a, LegendEntry b) { return a.value < b.value; });
  const auto search = [&](int32_t value) {
    const auto found =
        std::partition_point(legend.begin(), legend.end(), [=](LegendEntry entry) { return entry.value < value; });
    return found != legend.end() && found->value == value ? found->terrain : kUnknown;
  };
  for (size_t i = 0; i < values.size(); ++i) {
    cells[i] = uint32_t(values[i]) < low.size() ? low[size_t(values[i])] : search(values[i]);
    if (cells[i] == kUnknown) return i;
  }
  return values.size();
}

}  // namespace wayfield
