#include "wayfield/search/range.hpp"

#include <queue>
#include <unordered_map>

#include "field/free_rule.hpp"
#include "goals.hpp"
#include "metric.hpp"
#include "wayfield/search/astar.hpp"

namespace wayfield {
namespace {

/// A range's options as positions. They are sorted lists, since marks would take time for the whole map.
class RangeRules {
 public:
  RangeRules(const CostMap& map, Point from, const RangeOptions& options) {
    forEachPositionOver(map, options.blocked, from, [&](Cell position) { blocked_.push_back(position); });
    forEachPositionOver(map, options.passOnly, from, [&](Cell position) { passOnly_.push_back(position); });
    forEachPositionOver(map, options.stopAt, std::nullopt, [&](Cell position) { stops_.push_back(position); });
    std::erase(stops_, map.cell(from));
    for (std::vector<Cell>* list : {&blocked_, &passOnly_, &stops_}) std::sort(list->begin(), list->end());
  }

  bool canEnter(Cell position) const { return !std::binary_search(blocked_.begin(), blocked_.end(), position); }
  bool canLeave(Cell position) const { return !std::binary_search(stops_.begin(), stops_.end(), position); }

  void add(Range& range, Cell position, Cell parent, Score cost) const {
    range.reached.push_back(position);
    range.parents.push_back(parent);
    if (std::binary_search(passOnly_.begin(), passOnly_.end(), position)) return;
    range.cells.push_back(position);
    range.costs.push_back(Cost(std::min(cost + 0.5, Score{std::numeric_limits<Cost>::max()})));
    range.distances.push_back(float(cost));
  }

 private:
  std::vector<Cell> blocked_;
  std::vector<Cell> passOnly_;
  std::vector<Cell> stops_;
};

struct RangeProblem {
  using State = Cell;
  using Distance = Score;

  const CostMap* map = nullptr;
  const RangeRules* rules = nullptr;

  static bool isGoal(Cell /*cell*/) { return false; }
  static Distance estimate(Cell /*cell*/) { return 0; }
  void successors(Cell cell, auto visit) const {
    if (!rules->canLeave(cell)) return;
    map->forEachMove(cell, [&](Step step) {
      if (rules->canEnter(step.to)) visit(step.to, map->weightedCost(step));
    });
  }
};

struct ExpansionList : NoListener {
  std::vector<Cell> cells;

  void expanding(Cell cell) { cells.push_back(cell); }
};

/// Costs by cell, in pages that are made when first written.
class SparseCosts {
 public:
  static constexpr float kNone = FieldCode<float>::kUnreachable;

  float operator[](Cell cell) const {
    const auto page = pages_.find(cell / kPage);
    if (page == pages_.end()) return kNone;
    return page->second[cell % kPage];
  }
  void set(Cell cell, float cost) { pages_.try_emplace(cell / kPage, kPage, kNone).first->second[cell % kPage] = cost; }

 private:
  static constexpr Cell kPage = 64;

  std::unordered_map<Cell, std::vector<float>> pages_;
};

/// The cheaper neighbour or entrance from which the last step makes the cheapest trip; `cell` if there is none.
Cell parentInFreeRange(const CostMap& map, const SparseCosts& leaving, Cell cell, float cost) {
  std::pair best{SparseCosts::kNone, cell};
  const auto consider = [&](Cell from, Step step) {
    if (leaving[from] < cost) best = std::min(best, {leaving[from] + map.weightedCost(step), from});
  };
  map.forEachStepInto(cell, [&](Direction way, Cell from) { consider(from, {opposite(way), cell}); });
  map.forEachPortalInto(cell, [&](const PortalLink& link) { consider(link.from, {{}, cell, link.cost}); });
  return best.second;
}

/// Fast marching.
Range freeRange(const CostMap& map, Point from, double budget, const RangeRules& rules) {
  SparseCosts costs;
  SparseCosts leaving;  // The same, without the cells that lead nowhere.
  std::priority_queue<std::pair<float, Cell>, std::vector<std::pair<float, Cell>>, std::greater<>> open;
  const auto costAt = [&](Cell cell) { return leaving[cell]; };
  const auto offer = [&](Cell cell, float cost) {
    if (cost >= costs[cell] || cost > withRounding(budget) || !rules.canEnter(cell)) return;
    costs.set(cell, cost);
    if (rules.canLeave(cell)) leaving.set(cell, cost);
    open.emplace(cost, cell);
  };

  const FreeRule rule(map, {}, true);
  rule.spreadFromSeed({map.cell(from)}, costAt, [&](Cell end, float cost) {
    bool isClear = true;
    map.forEachCell(hull(cellBounds(from), cellBounds(map.point(end))), [&](Cell crossed) {
      isClear = isClear && (crossed == end || (rules.canEnter(crossed) && rules.canLeave(crossed)));
    });
    if (isClear) offer(end, cost);
  });
  Range range;
  while (!open.empty()) {
    const auto [cost, cell] = open.top();
    open.pop();
    if (cost > costs[cell]) continue;
    rules.add(range, cell, parentInFreeRange(map, leaving, cell, cost), cost);
    if (rules.canLeave(cell)) rule.spreadFrom(cell, costAt, offer);
  }
  return range;
}

}  // namespace

std::vector<Cell> Range::pathTo(Cell end) const {
  if (std::find(cells.begin(), cells.end(), end) == cells.end()) return {};
  std::vector<Cell> path{end};
  for (size_t i = reached.size() - 1; i > 0; --i) {
    if (reached[i] == path.back()) path.push_back(parents[i]);
  }
  std::reverse(path.begin(), path.end());
  return path;
}

Range rangeFrom(const CostMap& map, Point from, double budget, const RangeOptions& options) {
  if (!map.passable(from)) return {};
  const RangeRules rules(map, from, options);
  if (map.movesFreely()) return freeRange(map, from, budget, rules);
  AStar<RangeProblem, true, HashedTable, ExpansionList> search({&map, &rules});
  search.run(map.cell(from), {.costLimit = map.hasWeights() ? withRounding(budget) : budget});
  Range range;
  for (const Cell cell : search.listener().cells) {
    const auto& node = search.nodes()[search.find(cell)];
    rules.add(range, cell, node.parent == kNoNode ? cell : search.nodes()[node.parent].state, node.g);
  }
  return range;
}

}  // namespace wayfield
