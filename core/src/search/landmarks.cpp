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
  vectors_ = (2 * count_ + 7) / 8;
  lanes_.assign(map.size() * vectors_, Lanes{});
  if (count_ == 0) return;
  unit_ = map.hasWeights() ? unitFor(map, map.cell(origin)) : 1;
  nearest_ = measure(map.cell(origin), false);
}

void Landmarks::addOne() {
  const CostMap& map = *builtFor_;
  const size_t lane = 2 * points_.size();
  const Cell landmark = dearestOf(nearest_);
  points_.push_back(map.point(landmark));
  const std::vector<Cost> there = measure(landmark, false);
  // On even ground without portals or arrows, the way back costs what the way there does.
  const std::vector<Cost> outward = map.isDirected() || !map.uniform() ? measure(landmark, true) : std::vector<Cost>();
  const std::vector<Cost>& back = outward.empty() ? there : outward;
  for (Cell cell = 0; cell < there.size(); ++cell) {
    const std::array pair{uint16_t(std::min(there[cell], kHighestLane)),
                          uint16_t(kHighestLane - std::min(back[cell], kHighestLane))};
    std::memcpy(reinterpret_cast<uint16_t*>(&lanes_[cell * vectors_]) + lane, pair.data(), sizeof pair);
    nearest_[cell] = lane == 0 ? there[cell] : std::min(nearest_[cell], there[cell]);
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
  Target highest{};
  for (const Cell cell : cells) {
    for (size_t i = 0; i < vectors_; ++i) {
      highest[i] = higher(highest[i], backward ? ~lanes_[cell * vectors_ + i] : lanes_[cell * vectors_ + i]);
    }
  }
  return highest;
}

}  // namespace wayfield
