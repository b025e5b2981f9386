#include "wayfield/field/bulk_reads.hpp"

#include <cmath>

namespace wayfield {
namespace {

/// Keeps an agent on a cell's very edge from being sent along that edge.
constexpr float kEdgeMargin = 1.0F / 4096;

/// Whether a diagonal step could also be made as two straight ones, in either order.
bool isWide(const CostMap& map, Cell from, Direction diagonal) {
  const Direction left = turned(diagonal, -1);
  const Direction right = turned(diagonal, 1);
  if (!map.canStep(from, left) || !map.canStep(from, right)) return false;
  return !map.hasArrows() ||
         (map.canStep(map.neighbour(from, left), right) && map.canStep(map.neighbour(from, right), left));
}

std::array<float, 2> directionAt(const FieldView& view, float x, float y) {
  const CostMap& map = *view.map;
  const bool onMap = x >= 0 && y >= 0 && x < float(map.width()) && y < float(map.height());
  if (!onMap) return {};
  const Point at{int(x), int(y)};
  const Cell cell = map.cell(at);
  const std::optional<Step> step = view.next(cell);
  if (!step || step->portal != 0) return {};

  // It aims at the middle of the next cell. Past an obstacle's corner, only a line through that corner is safe.
  const float reach = isDiagonal(step->direction) && !isWide(map, cell, step->direction) ? 0.5F : 1;
  const auto toGo = [reach](float within, int offset) {
    return 0.5F + float(offset) * reach - std::clamp(within, kEdgeMargin, 1 - kEdgeMargin);
  };
  const float across = toGo(x - float(at.x), offsetOf(step->direction).x);
  const float down = toGo(y - float(at.y), offsetOf(step->direction).y);
  const float perLength = 1 / std::sqrt(across * across + down * down);
  return {across * perLength, down * perLength};
}

}  // namespace

void readCosts(const Field& field, std::span<Cost> costs) {
  std::transform(field.narrow().begin(), field.narrow().end(), costs.begin(), FieldCode<uint16_t>::decode);
  std::transform(field.wide().begin(), field.wide().end(), costs.begin(), FieldCode<uint32_t>::decode);
  std::transform(field.classic().begin(), field.classic().end(), costs.begin(), ClassicCode::decode);
}

void readDirections(const FieldView& view, std::span<const float> positions, std::span<float> directions) {
  for (size_t i = 0; i + 1 < positions.size(); i += 2) {
    const auto [across, down] = directionAt(view, positions[i], positions[i + 1]);
    directions[i] = across;
    directions[i + 1] = down;
  }
}

}  // namespace wayfield
