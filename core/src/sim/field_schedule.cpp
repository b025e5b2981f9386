// When fields are refreshed. Those of buildings and flags are refreshed on demand; a team's others take turns.
#include "wayfield/sim/detail/field_store.hpp"

namespace wayfield {
namespace {

bool isOnDemand(Purpose purpose) {
  return purpose == Purpose::Building || purpose == Purpose::Flag;
}

bool takesTurns(Purpose purpose) {
  return !isForMarchers(purpose) && !isOnDemand(purpose);
}

}  // namespace

uint32_t FieldStore::inputsOf(FieldKey key, const World& world) const {
  return world.groundRevision() + work_[size_t(key.kind)];
}

uint32_t FieldStore::areasOf(FieldKey key, const World& world) {
  if (isForMarchers(key.purpose)) return 0;
  uint32_t sum = world.areaRevision(Layer::Forbidden, key.team);
  if (key.purpose == Purpose::Guard) sum += world.areaRevision(Layer::Guard, key.team);
  if (key.purpose == Purpose::Clear) sum += world.areaRevision(Layer::Clear, key.team);
  return sum;
}

bool FieldStore::missesEdit(FieldKey key, const Entry& entry, const World& world) {
  return entry.edited || entry.areas != areasOf(key, world);
}

bool FieldStore::isDue(FieldKey key, const Entry& entry, const SimContext& run) const {
  if (missesEdit(key, entry, run.world())) return true;
  if (entry.inputs == inputsOf(key, run.world())) return false;
  const Tick age = run.now - entry.builtAt;
  return isForMarchers(key.purpose) || entry.asked || (entry.dirty && age >= kDirtyAge) ||
         (entry.clearing && age >= kClearingAge);
}

FieldView FieldStore::use(FieldKey key, const SimContext& run) {
  if (isForMarchers(key.purpose)) {
    const FieldView way = peekGoalField(key, run.world(), run.plan.goals);
    if (Entry& entry = fields_[key]; isDue(key, entry, run)) {
      ++totals_.builds;
      record(key, entry, *way.field, run);
    }
    return way;
  }

  const auto found = buildsLeft_ > 0 ? fields_.try_emplace(key).first : fields_.find(key);
  if (found == fields_.end()) {
    totals_.budgetWaits += evicted_.count(key);
    return {};
  }
  Entry& entry = found->second;
  entry.readAt = run.now;
  entry.lastRead = ++reads_;
  if (buildsLeft_ > 0 && isDue(key, entry, run)) {
    --buildsLeft_;
    refresh(key, entry, run);
  }
  if (missesEdit(key, entry, run.world())) return {};
  return {&mapOf(key, run.world()), &entry.values.field()};
}

void FieldStore::beginTick(const SimContext& run) {
  buildsLeft_ = kBuildsPerTick;
  auto next = fields_.upper_bound(turn_);
  for (size_t left = fields_.size(); left > 0; --left, ++next) {
    if (next == fields_.end()) next = fields_.begin();
    auto& [key, entry] = *next;
    if (!takesTurns(key.purpose) || run.now - entry.readAt > kInUseTicks) continue;
    if (entry.inputs == inputsOf(key, run.world()) && !missesEdit(key, entry, run.world())) continue;
    turn_ = key;
    return refresh(key, entry, run);
  }
}

void FieldStore::refresh(FieldKey key, Entry& entry, const SimContext& run) {
  if (entry.bytes == 0) makeRoom(uint64_t{run.grid().size()} * (rules_.classicFields ? 1 : 2), &entry);
  evicted_.erase(key);
  totals_.builds += uint32_t(update(key, entry, run));
  if (key.purpose == Purpose::Building) {
    entry.vicinity = withId(run.plan.buildings, key.site)->area.grown(kDirtyRange);
  } else if (key.purpose == Purpose::Flag) {
    const Flag& flag = *withId(run.plan.flags, key.site);
    entry.vicinity = flag.bounds().grown(kDirtyRange);
    entry.clearing = flag.kind == FlagKind::Clearing;
  }
  record(key, entry, entry.values.field(), run);
}

void FieldStore::record(FieldKey key, Entry& entry, const Field& field, const SimContext& run) {
  entry.builtAt = run.now;
  entry.blocks.clear();
  entry.inputs = inputsOf(key, run.world());
  entry.areas = areasOf(key, run.world());
  entry.edited = entry.dirty = entry.asked = false;
  latest_ = key;
  if (entry.bytes == field.bytes()) return;

  entry.bytes = field.bytes();
  if (!isForMarchers(key.purpose)) makeRoom(0, &entry);  // It may have outgrown 16 bits.
  totals_.peakBytes = std::max(totals_.peakBytes, totals().bytes);
}

void FieldStore::noteStuck(FieldKey key, const SimContext& run) {
  if (heedsStuck(key, run)) fields_.at(key).asked = true;
}

bool FieldStore::heedsStuck(FieldKey key, const SimContext& run) const {
  if (!isOnDemand(key.purpose)) return false;
  const Entry& entry = fields_.at(key);
  return !entry.asked && run.now - entry.builtAt >= kStuckAge && entry.inputs != inputsOf(key, run.world());
}

void FieldStore::noteGoalGone(FieldKey key, const World& world) {
  Entry& entry = fields_.at(key);
  entry.asked = entry.inputs != inputsOf(key, world);
}

void FieldStore::noteCellChanged(Cell cell, const Lattice& lattice) {
  const Point at = lattice.point(cell);
  for (auto& [key, entry] : fields_) {
    if (isOnDemand(key.purpose) && lattice.covers(entry.vicinity, at)) entry.dirty = true;
  }
}

}  // namespace wayfield
