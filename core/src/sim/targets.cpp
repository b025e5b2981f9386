#include "targets.hpp"

namespace wayfield {
namespace {

bool isToClear(const World& world, int team, Cell cell) {
  return world.inArea(Layer::Clear, team, cell) && runsOut(world.resource(cell));
}

bool isToClear(const World& world, const Flag& flag, Cell cell) {
  return runsOut(world.resource(cell)) && flag.covers(world.grid(), cell);
}

bool isWorkFor(const Unit& unit, const SimContext& run, Cell cell) {
  const Job job = unit.job;
  switch (job.task) {
    case Task::Fetch: return run.world().resource(cell) == job.kind;
    case Task::Deliver:
      return run.world().isBuilt(cell) && run.grid().covers(run.plan.buildings[job.site].area, run.grid().point(cell));
    case Task::ClearArea: return isToClear(run.world(), unit.team, cell);
    case Task::ClearFlag: return isToClear(run.world(), run.plan.flags[job.site], cell);
    default: return false;
  }
}

bool isTaking(const Unit& unit, Resource kind) {
  return unit.activity == Activity::Working && unit.job.task == Task::Fetch && unit.job.kind == kind;
}

Cost startingCost(Resource kind, const SimContext& run, Cell cell) {
  return !run.crowd.isFree(cell) && isTaking(run.unit(run.crowd.occupant(cell)), kind) ? kBusyCost : 0;
}

class SeedList {
 public:
  SeedList(const CostMap& map, const SimContext& run, std::vector<Seed>& seeds) : map_(map), run_(run), seeds_(seeds) {}

  void addOpen(Cell cell) {
    if (map_.passable(cell)) seeds_.push_back({cell});
  }
  void addBeside(Cell cell) {
    map_.forEachBeside(cell, [this](Cell beside) { addOpen(beside); });
  }

  void addResource(Resource kind) {
    const std::span<const uint16_t> drawn = run_.world().plane(Layer::Resource).values();
    for (Cell cell = 0; cell < drawn.size(); ++cell) {
      if (drawn[cell] == uint16_t(kind) && run_.world().amount(cell) > 0) addBeside(cell);
    }
    for (Seed& seed : seeds_) seed.cost = startingCost(kind, run_, seed.cell);
  }

  void addFlag(const Flag& flag) {
    map_.forEachCell(flag.bounds(), [&](Cell cell) {
      if (flag.kind == FlagKind::War && flag.covers(map_, cell)) addOpen(cell);
      if (flag.kind == FlagKind::Clearing && isToClear(run_.world(), flag, cell)) addBeside(cell);
    });
  }

  void addArea(Purpose purpose, int team) {
    const World& world = run_.world();
    for (Cell cell = 0; cell < map_.size(); ++cell) {
      if (purpose == Purpose::Forbidden && !world.inArea(Layer::Forbidden, team, cell)) addOpen(cell);
      if (purpose == Purpose::Guard && world.inArea(Layer::Guard, team, cell)) addOpen(cell);
      if (purpose == Purpose::Clear && isToClear(world, team, cell)) addBeside(cell);
    }
  }

 private:
  const CostMap& map_;
  const SimContext& run_;
  std::vector<Seed>& seeds_;
};

}  // namespace

std::optional<Cell> workBeside(const Unit& unit, const SimContext& run) {
  std::optional<Cell> first;
  run.grid().forEachBeside(unit.cell, [&](Cell cell) {
    if (!first && isWorkFor(unit, run, cell)) first = cell;
  });
  return first;
}

bool isAtPost(const Unit& unit, const SimContext& run) {
  if (unit.job.task == Task::Rally) return run.plan.flags[unit.job.site].covers(run.grid(), unit.cell);
  return unit.job.task == Task::Guard && run.world().inArea(Layer::Guard, unit.team, unit.cell);
}

Cost resourceSeedAt(Resource kind, const SimContext& run, Cell cell) {
  bool beside = false;
  run.grid().forEachBeside(cell, [&](Cell other) { beside = beside || run.world().resource(other) == kind; });
  return beside ? startingCost(kind, run, cell) : kNoRoute;
}

void gatherBusyCells(Resource kind, const SimContext& run, std::vector<Cell>& cells) {
  cells.clear();
  for (const Unit& unit : run.crowd.units()) {
    if (isTaking(unit, kind)) cells.push_back(unit.cell);
  }
  std::sort(cells.begin(), cells.end());
}

void gatherSeeds(FieldKey key, const CostMap& map, const SimContext& run, std::vector<Seed>& seeds) {
  seeds.clear();
  SeedList list(map, run, seeds);
  if (key.purpose == Purpose::Resource || key.purpose == Purpose::RoundTrip) {
    list.addResource(key.kind);
  } else if (key.purpose == Purpose::Building) {
    const Building* building = withId(run.plan.buildings, key.site);
    if (building != nullptr) map.forEachCell(building->area, [&](Cell cell) { list.addBeside(cell); });
  } else if (key.purpose == Purpose::Flag) {
    if (const Flag* flag = withId(run.plan.flags, key.site)) list.addFlag(*flag);
  } else {
    list.addArea(key.purpose, key.team);
  }
}

}  // namespace wayfield
