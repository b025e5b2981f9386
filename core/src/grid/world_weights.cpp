// Setting and painting a world's weights.
#include <cmath>

#include "grid/shapes.hpp"
#include "grid/weights.hpp"

namespace wayfield {
namespace {

/// The share of a brush's radius that lays its whole weight.
constexpr double kHardCore = 0.3;

double distanceToSegment(Vec2 at, Vec2 from, Vec2 to) {
  const double alongX = to.x - from.x;
  const double alongY = to.y - from.y;
  const double x = at.x - from.x;
  const double y = at.y - from.y;
  const double share = std::clamp((x * alongX + y * alongY) / std::max(alongX * alongX + alongY * alongY, 1.0), 0., 1.);
  return std::sqrt((x - share * alongX) * (x - share * alongX) + (y - share * alongY) * (y - share * alongY));
}

/// From `inner` at 0 to `outer` at 1. Three digits are kept, so that painted weights read well and pack small.
float blend(float inner, float outer, double share) {
  if (share == 0 || inner == outer) return inner;
  const double exact = inner + (double{outer} - inner) * share;
  int places = 0;
  while (Decimal::rounded(exact, places).digits < 100) ++places;
  return std::clamp(float(Decimal::rounded(exact, places).value()), std::min(inner, outer), std::max(inner, outer));
}

}  // namespace

Result<Rect> World::setWeights(const Rect& area, std::span<const float> weights) {
  const Lattice piece(area.width, area.height, {});
  if (intersection(area, grid_.bounds()) != area) return Error{"The area of the weights is not on the map."};
  if (weights.size() != piece.size()) {
    return Error{"The area has " + std::to_string(piece.size()) + " cells, but the weights are for " +
                 std::to_string(weights.size()) + "."};
  }
  if (const auto bad = std::find_if_not(weights.begin(), weights.end(), isWeight); bad != weights.end())
    return weightFault(Point{area.x, area.y} + piece.point(Cell(bad - weights.begin())), *bad);
  return pasteWeights(area, weights);
}

Rect World::pasteWeights(const Rect& area, std::span<const float> weights) {
  const auto countWeighted = [](std::span<const float> row) {
    return row.size() - size_t(std::ranges::count(row, 1.0F));
  };
  if (weights_.empty() && countWeighted(weights) == 0) return {};
  weights_.resize(grid_.size(), 1);
  const Lattice line(area.width, 1, {});
  Change change{.ground = true};
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::span given = weights.subspan(size_t(y - area.y) * line.size(), line.size());
    const std::span row = std::span(weights_).subspan(grid_.cell({area.x, y}), line.size());
    const Rect changed = difference<float>(line, given, row);
    if (changed.empty()) continue;
    change.bounds = hull(change.bounds, {area.x + changed.x, y, changed.width, 1});
    weightedCells_ += countWeighted(given) - countWeighted(row);
    std::ranges::copy(given, row.begin());
  }
  return commit(change);
}

/// Each cell is brought within limits that widen from the stroke's weight, in its middle, to the weights just outside
/// it. So the edge meets any ground, and a drag does not harden it however often it passes.
Rect World::paintWeight(const Stroke& stroke) {
  if (!isWeight(stroke.weight)) return {};
  // The middles of hexagons are rounded, and those on the rim must stay outside.
  const double reach = (stroke.size + 1) / 2.0 - (grid_.isHex() ? 0.01 : 0);
  const double core = std::max(kHardCore * reach, 0.75);
  const auto distance = [&](Point at) {
    return distanceToSegment(grid_.centre(at), grid_.centre(stroke.from), grid_.centre(stroke.to));
  };
  const Runs runs = lineRuns(stroke.from, stroke.to, stroke.size + 5, grid_);

  float lightest = stroke.weight;
  float heaviest = stroke.weight;
  for (const Rect& run : runs) {
    forEachPoint(run, [&](Point at) {
      if (distance(at) < reach) return;
      lightest = std::min(lightest, weight(grid_.cell(at)));
      heaviest = std::max(heaviest, weight(grid_.cell(at)));
    });
  }

  Change change;
  for (const Rect& run : runs) {
    forEachPoint(run, [&](Point at) {
      const double out = std::max(0.0, (distance(at) - core) / (reach - core));
      if (out >= 1) return;
      const double eased = out * out * (3 - 2 * out);
      const float old = weight(grid_.cell(at));
      writeWeight(at, std::clamp(old, blend(stroke.weight, lightest, eased), blend(stroke.weight, heaviest, eased)),
                  change);
    });
  }
  return commit(change);
}

void World::writeWeight(Point at, float value, Change& change) {
  const Cell cell = grid_.cell(at);
  const float old = weight(cell);
  if (old == value) return;
  weights_.resize(grid_.size(), 1);
  weights_[cell] = value;
  weightedCells_ += size_t(value != 1) - size_t(old != 1);
  change.bounds = hull(change.bounds, cellBounds(at));
  change.ground = true;
}

}  // namespace wayfield
