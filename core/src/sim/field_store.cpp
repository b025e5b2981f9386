// Building, holding and freeing fields. When they are refreshed is in field_schedule.cpp.
#include "wayfield/sim/detail/field_store.hpp"

#include <utility>

#include "targets.hpp"

namespace wayfield {
namespace {

bool mayFollow(const Squad& squad, FieldKey key) {
  if (squad.role == Role::Marcher) return fieldOf(squad) == key;
  return !isForMarchers(key.purpose) && key.team == squad.team && key.mover == fieldOf(squad).mover;
}

/// Whether a field leads to the same place under both plans, and is still of use.
bool outlasts(FieldKey key, const Plan& before, const Plan& after) {
  if (key.purpose == Purpose::Flag) {
    const Flag* old = withId(before.flags, key.site);
    const Flag* flag = withId(after.flags, key.site);
    return old != nullptr && flag != nullptr && flag->team == key.team && flag->kind == old->kind &&
           flag->bounds() == old->bounds();
  }
  if (key.purpose != Purpose::Building && key.purpose != Purpose::RoundTrip) {
    return key.purpose != Purpose::Resource || !after.routing.roundTrips;
  }
  const Building* old = withId(before.buildings, key.site);
  const Building* building = withId(after.buildings, key.site);
  if (old == nullptr || building == nullptr || building->team != key.team || building->area != old->area) return false;
  return key.purpose == Purpose::Building ||
         (after.routing.roundTrips && (building->wants & resourceBit(key.kind)) != 0);
}

}  // namespace

const CostMap& FieldStore::mapOf(FieldKey key, World& world) {
  const bool open = isForMarchers(key.purpose) || key.purpose == Purpose::Forbidden;
  return open ? world.costs(key.mover) : world.costs(key.mover, key.team);
}

FieldView FieldStore::peekGoalField(FieldKey key, World& world, std::span<const Goal> goals) {
  prepare(key, world, goals, TrackedField::kAllAtOnce);
  return {&world.costs(key.mover), &goalFields_[key].field()};
}

double FieldStore::prepare(FieldKey key, World& world, std::span<const Goal> goals, uint32_t cells) {
  TrackedField& field = goalFields_[key];
  if (field.isCurrent(world)) return 1;
  const CostMap& map = world.costs(key.mover);
  const auto seeds = [&] { return goalSeeds(key, map, goals, seeds_); };
  return field.update(world, map, goalBuilder_, {seeds}, {.classic = rules_.classicFields, .flee = key.flee()}, cells);
}

FieldView FieldStore::peek(FieldKey key, const SimContext& run) {
  if (isForMarchers(key.purpose)) return peekGoalField(key, run.world(), run.plan.goals);
  if (const FieldView held = peekIfCurrent(key, run.world())) return held;
  gather(key, run);
  builder_.build(mapOf(key, run.world()), seeds_, preview_, options());
  return {&mapOf(key, run.world()), &preview_};
}

FieldView FieldStore::peekIfCurrent(FieldKey key, World& world) const {
  const auto found = fields_.find(key);
  if (found == fields_.end() || missesEdit(key, found->second, world)) return {};
  return {&mapOf(key, world), &found->second.values.field()};
}

int FieldStore::gather(FieldKey key, const SimContext& run) {
  const CostMap& map = mapOf(key, run.world());
  int builds = 0;
  const Field* home = nullptr;
  if (key.purpose == Purpose::RoundTrip) {
    // A stale way home would leave out every cell that has been cleared since, and those are where the work is.
    const FieldKey homeKey{0, key.mover, Purpose::Building, key.team, Resource::None, key.site};
    home = peekIfCurrent(homeKey, run.world()).field;
    if (home == nullptr || fields_.at(homeKey).inputs != inputsOf(homeKey, run.world())) {
      gatherSeeds(homeKey, map, run, seeds_);
      builder_.build(map, seeds_, wayHome_, options());
      home = &wayHome_;
      ++builds;
    }
  }

  gatherSeeds(key, map, run, seeds_);
  if (home != nullptr) {
    std::erase_if(seeds_, [&](Seed seed) { return !home->reaches(seed.cell); });
    for (Seed& seed : seeds_) seed.cost += std::min(home->cost(seed.cell), kMaxSeedCost - seed.cost);
  }
  return builds;
}

const FieldStore::Entry* FieldStore::fresherTwin(FieldKey key, const Entry& entry, const World& world) const {
  if (key.purpose != Purpose::Resource || rules_.classicFields || world.hasArea(Layer::Forbidden, key.team))
    return nullptr;
  const Entry* freshest = &entry;
  for (key.team = 0; key.team < kMaxTeams; ++key.team) {
    const auto found = fields_.find(key);
    if (found == fields_.end() || world.hasArea(Layer::Forbidden, key.team)) continue;
    const Entry& twin = found->second;
    if (twin.areas == areasOf(key, world) && twin.builtAt > freshest->builtAt) freshest = &twin;
  }
  return freshest != &entry ? freshest : nullptr;
}

int FieldStore::update(FieldKey key, Entry& entry, const SimContext& run) {
  World& world = run.world();
  if (const Entry* twin = fresherTwin(key, entry, world)) {
    entry.values = twin->values;
    entry.busy = twin->busy;
    entry.areas = areasOf(key, world);
  }
  // Areas, and the way home in a round trip, change seeds far from any change of the ground.
  if (entry.areas != areasOf(key, world) || key.purpose == Purpose::RoundTrip) entry.values.invalidate();

  int builds = 1;
  SeedSource seeds{[&] {
    builds += gather(key, run);
    return std::span<const Seed>(seeds_);
  }};
  if (key.purpose == Purpose::Resource) {
    seeds.at = [&](Cell cell) { return resourceSeedAt(key.kind, run, cell); };
    busy_.swap(entry.busy);
    gatherBusyCells(key.kind, run, entry.busy);
    for (const auto& [these, those] : {std::pair(&busy_, &entry.busy), std::pair(&entry.busy, &busy_)}) {
      for (const Cell cell : *these) {
        if (!std::binary_search(those->begin(), those->end(), cell))
          entry.values.touch(cellBounds(run.grid().point(cell)));
      }
    }
  }
  entry.values.update(world, mapOf(key, world), builder_, seeds, options());
  return builds;
}

uint64_t FieldStore::budgetedBytes() const {
  uint64_t bytes = 0;
  for (const auto& [key, entry] : fields_) bytes += isForMarchers(key.purpose) ? 0 : entry.bytes;
  return bytes;
}

/// Frees the fields read least recently until `bytes` more would fit, or none is left but `keep`.
void FieldStore::makeRoom(uint64_t bytes, const Entry* keep) {
  for (uint64_t needed = budgetedBytes() + bytes; needed > rules_.fieldBudget; ++totals_.evictions) {
    auto oldest = fields_.end();
    for (auto it = fields_.begin(); it != fields_.end(); ++it) {
      if (isForMarchers(it->first.purpose) || &it->second == keep) continue;
      if (oldest == fields_.end() || it->second.lastRead < oldest->second.lastRead) oldest = it;
    }
    if (oldest == fields_.end()) return;
    needed -= oldest->second.bytes;
    evicted_[oldest->first] = oldest->second.bytes;
    fields_.erase(oldest);
  }
}

void FieldStore::groundEdited() {
  for (auto& [key, entry] : fields_) entry.edited = true;
}

void FieldStore::goalsChanged() {
  for (auto& [key, field] : goalFields_) field.invalidate();
  for (auto& [key, entry] : fields_) entry.edited = entry.edited || isForMarchers(key.purpose);
}

void FieldStore::keepOnly(std::span<const Squad> squads) {
  const auto followed = [&](FieldKey key) {
    return std::any_of(squads.begin(), squads.end(), [&](const Squad& squad) { return mayFollow(squad, key); });
  };
  std::erase_if(fields_, [&](const auto& entry) { return !followed(entry.first); });
  std::erase_if(evicted_, [&](const auto& entry) { return !followed(entry.first); });
  std::erase_if(goalFields_, [&](const auto& entry) { return !followed(entry.first); });
}

void FieldStore::replan(const Plan& before, const Plan& after) {
  if (after.routing.classicFields != rules_.classicFields) keepOnly({});
  if (after.goals != before.goals) goalsChanged();
  keepOnly(after.squads);
  const auto outdated = [&](const auto& entry) { return !outlasts(entry.first, before, after); };
  std::erase_if(fields_, outdated);
  std::erase_if(evicted_, outdated);
  if (after.routing.fieldBudget != rules_.fieldBudget) totals_.budgetWaits = 0;
  rules_ = after.routing;
  if (budgetedBytes() > rules_.fieldBudget) makeRoom(0, nullptr);
}

std::vector<FieldReport> FieldStore::report(const World& world, Tick now) const {
  std::vector<FieldReport> reports;
  for (const auto& [key, entry] : fields_) {
    const bool stale = missesEdit(key, entry, world) || entry.inputs != inputsOf(key, world);
    reports.push_back({key, now - entry.builtAt, entry.bytes, stale, key == latest_});
  }
  return reports;
}

FieldTotals FieldStore::totals() const {
  FieldTotals totals = totals_;
  for (const auto& [key, entry] : fields_) totals.bytes += entry.bytes;
  totals.neededBytes = budgetedBytes();
  for (const auto& [key, bytes] : evicted_) totals.neededBytes += bytes;
  return totals;
}

uint64_t FieldStore::packedBytes() const {
  return budgetedBytes() + size() * sizeof(Entry) + evicted_.size() * sizeof(*evicted_.begin());
}

}  // namespace wayfield
