#include "landmarks.hpp"

#include <utility>

#include "field/suggest_trip.hpp"
#include "grid_problem.hpp"
#include "true_costs.hpp"
#include "wayfield/field/bulk_reads.hpp"
#include "wayfield/field/field_builder.hpp"

namespace wayfield {
namespace {

constexpr Cost kHighestLane = 0xFFFF;

/// The cell that is dearest among those with a route; the lowest on a tie.
Cell dearestOf(std::span<const Cost> costs) {
  // One more makes kNoRoute the lowest.
  return Cell(std::max_element(costs.begin(), costs.end(), [](Cost a, Cost b) { return a + 1 < b + 1; }) -
              costs.begin());
}

/// The first and last cells with a route in each row and each column.
std::vector<Cell> outlineOf(const Lattice& map, std::span<const Cost> costs) {
  std::vector<Cell> outline;
  const auto addFirst = [&](Point at, Point step) {
    while (map.contains(at) && costs[map.cell(at)] == kNoRoute) at = at + step;
    if (map.contains(at)) outline.push_back(map.cell(at));
  };
  for (int y = 0; y < map.height(); ++y) {
    addFirst({0, y}, {1, 0});
    addFirst({map.width() - 1, y}, {-1, 0});
  }
  for (int x = 0; x < map.width(); ++x) {
    addFirst({x, 0}, {0, 1});
    addFirst({x, map.height() - 1}, {0, -1});
  }
  return outline;
}

detail::GridProblem stepsOf(const CostMap& map, bool outward) {
  return {.map = &map, .metric = Metric(map, {}, Successors::Steps), .backward = !outward};
}

/// One in which four times the median cost to `cell` fills a lane. The highest cost may be that of a few heavy cells.
Score unitFor(const CostMap& map, Cell cell) {
  std::vector<Score> costs = detail::trueCosts(stepsOf(map, false), map.size(), std::array{cell});
  std::erase(costs, detail::kUnreached);
  const auto median = costs.begin() + ptrdiff_t(costs.size() / 2);
  std::nth_element(costs.begin(), median, costs.end());
  return std::max(inGrains(4 * *median / kHighestLane), kGrain);
}

/// Dial's algorithm, as far as a lane reaches, with each step rounded down to whole units. Rounding the totals of a
/// field instead would make the bounds inconsistent.
void spreadInUnits(const detail::GridProblem& steps, Cell source, Score unit, std::vector<Cost>& costs) {
  struct Entry {
    Cell cell;
    uint32_t next;
  };
  std::vector<Entry> entries(1);  // Index 0 ends a bucket.
  std::vector<uint32_t> buckets(kHighestLane);
  std::ranges::fill(costs, kNoRoute);
  const auto offer = [&](Cell cell, Score cost) {
    if (cost >= std::min(costs[cell], kHighestLane)) return;
    costs[cell] = Cost(cost);
    entries.push_back({cell, std::exchange(buckets[costs[cell]], uint32_t(entries.size()))});
  };
  offer(source, 0);
  for (Cost cost = 0; cost < kHighestLane; ++cost) {
    while (buckets[cost] != 0) {
      const Entry entry = entries[buckets[cost]];
      buckets[cost] = entry.next;
      if (costs[entry.cell] != cost) continue;
      steps.forEachStep(entry.cell, [&](Cell next, Score step) { offer(next, cost + std::floor(step / unit)); });
    }
  }
}

}  // namespace

void Landmarks::build(const CostMap& map, size_t count) {
  const std::optional<Trip> trip = suggestTrip(map);
  begin(map, trip ? count : 0, trip ? trip->start : Point{});
  while (!isComplete()) addOne();
}

void Landmarks::begin(const CostMap& map, size_t count, Point origin) {
  builtFor_ = map;
  points_.clear();
  count_ = std::min(count, kMaxLandmarks);
  fields_ = isSymmetric(map) ? 1 : 2;
  vectors_ = (fields_ * count_ + 7) / 8;
  lanes_.assign(map.size() * vectors_, Lanes{});
  if (count_ == 0) return;
  unit_ = map.hasWeights() ? unitFor(map, map.cell(origin)) : 1;
  nearest_ = measure(map.cell(origin), false);
}

void Landmarks::addOne() {
  const CostMap& map = *builtFor_;
  const size_t first = fields_ * points_.size();
  // A landmark helps only ways that point at it, so one on the outline is worth more than one in the middle.
  const Cell farthest = dearestOf(nearest_);
  const Cell outer = std::ranges::max(outlineOf(map, nearest_), {}, [&](Cell cell) { return nearest_[cell]; });
  const Cell landmark = nearest_[outer] > nearest_[farthest] / 3 && !map.rules().wrap ? outer : farthest;
  points_.push_back(map.point(landmark));
  for (size_t lane = first; lane < first + fields_; ++lane) {
    const std::vector<Cost> costs = measure(landmark, lane > first);
    auto* to = reinterpret_cast<uint16_t*>(lanes_.data()) + lane;
    const size_t stride = 8 * vectors_;
    for (size_t cell = 0; cell < costs.size(); ++cell)
      to[cell * stride] = uint16_t(std::min(costs[cell], kHighestLane));
    if (lane == 0) nearest_ = costs;
    if (lane == first)
      std::ranges::transform(nearest_, costs, nearest_.begin(), [](Cost a, Cost b) { return std::min(a, b); });
  }
  if (isComplete()) nearest_ = std::vector<Cost>();
}

std::vector<Cost> Landmarks::measure(Cell source, bool outward) const {
  const CostMap& map = *builtFor_;
  std::vector<Cost> costs(map.size());
  if (map.hasPlainCosts()) {
    Field field;
    FieldBuilder().build(map, std::array{Seed{source}}, field, {.outward = outward, .stepped = true});
    readCosts(field, costs);
  } else {
    spreadInUnits(stepsOf(map, outward), source, unit_, costs);
  }
  return costs;
}

bool Landmarks::holdFor(const CostMap& map, const Rect& area) const {
  if (!builtFor_ || map.bounds() != builtFor_->bounds() || map.rules() != builtFor_->rules()) return false;
  bool hold = std::ranges::equal(map.portals(), builtFor_->portals()) && (unit_ == 1 || map.hasWeights());
  map.forEachCell(area, [&](Cell cell) {
    if (!map.passable(cell)) return;
    hold = hold && builtFor_->passable(cell) && map.cost(cell) >= builtFor_->cost(cell) &&
           map.weight(cell) >= builtFor_->weight(cell) && (map.steps(cell) & ~builtFor_->steps(cell)) == 0;
  });
  return hold;
}

void Landmarks::refresh(const CostMap& map) {
  const bool same = holdFor(map, {}) && std::ranges::equal(map.costs(), builtFor_->costs()) &&
                    std::ranges::equal(map.steps(), builtFor_->steps()) &&
                    std::ranges::equal(map.weights(), builtFor_->weights());
  if (!same) build(map);
}

Landmarks::Target Landmarks::target(std::span<const Cell> cells, bool backward) const {
  // Of two fields, the one to a landmark bounds a way that starts above its end, and the other one that starts below.
  constexpr Lanes kEven{kHighestLane, 0, kHighestLane, 0, kHighestLane, 0, kHighestLane, 0};
  const Lanes onlyBelow = fields_ == 1 ? Lanes{} : backward ? kEven : ~kEven;
  const Lanes onlyAbove = fields_ == 1 ? Lanes{} : ~onlyBelow;
  Target target{};
  for (size_t i = 0; i < vectors_; ++i) {
    Lanes high = onlyBelow;
    Lanes notLow = onlyAbove;
    for (const Cell cell : cells) {
      high = higher(high, lanes_[cell * vectors_ + i]);
      notLow = higher(notLow, ~lanes_[cell * vectors_ + i]);
    }
    target.high[i] = high;
    target.low[i] = ~notLow;
  }
  return target;
}

}  // namespace wayfield
