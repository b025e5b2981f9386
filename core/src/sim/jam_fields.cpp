#include "wayfield/sim/detail/jam_fields.hpp"

namespace wayfield {

void JamFields::replan(const Plan& before, const Plan& after) {
  if (before.traffic.avoidJams && !after.traffic.avoidJams) fields_.clear();
  std::map<FieldKey, Entry> kept;
  for (const Squad& squad : after.squads) {
    kept.insert(fields_.extract(fieldOf(squad)));
    kept.try_emplace(fieldOf(squad));
  }
  fields_ = std::move(kept);
  renewing_ = renewing_ && after.traffic.avoidJams && fields_.contains(turn_);
  if (after.goals == before.goals) return;
  for (auto& [key, entry] : fields_) entry.values.field.invalidate();
  next_.values.field.invalidate();
}

uint16_t JamFields::indexOf(const Squad& squad) const {
  return uint16_t(std::distance(fields_.begin(), fields_.find(fieldOf(squad))));
}

double JamFields::build(FieldKey key, Entry& entry, World& world, const Plan& plan, uint32_t cells) {
  Values& values = entry.values;
  if (values.ground == 0) {
    jamsByCell_.resize(entry.jams.empty() ? 0 : world.grid().size());
    entry.jams.write(jamsByCell_);
    values.extra = ExtraCosts(jamsByCell_);
  }
  if (std::exchange(values.ground, world.groundRevision()) != world.groundRevision()) values.field.invalidate();
  const CostMap& map = world.costs(key.mover);
  const auto seeds = [&] { return goalSeeds(key, map, plan.goals, seeds_); };
  return values.field.update(world, map, builder_, {seeds}, {.extra = values.extra.byPosition(map), .flee = key.flee()},
                             cells);
}

double JamFields::prepare(World& world, const Plan& plan, uint32_t cells) {
  double ready = 0;
  for (auto& [key, entry] : fields_) {
    const double done = build(key, entry, world, plan, cells);
    if (done < 1) return (ready + done) / double(fields_.size());
    ++ready;
  }
  return 1;
}

std::span<const FieldView> JamFields::views(World& world, const Plan& plan) {
  views_.clear();
  for (auto& [key, entry] : fields_) {
    build(key, entry, world, plan, TrackedField::kAllAtOnce);
    const CostMap& map = world.costs(key.mover);
    views_.push_back({&map, &entry.values.field.field(), entry.values.extra.byPosition(map)});
  }
  return views_;
}

void JamFields::takeIn(const Jams& jams, World& world, const Plan& plan) {
  if (!plan.traffic.avoidJams || fields_.empty()) return;
  if (turnAge_ == 0) {
    const auto after = fields_.upper_bound(turn_);
    const auto& [key, entry] = after != fields_.end() ? *after : *fields_.begin();
    turn_ = key;
    renewing_ = !jams.empty() || !entry.jams.empty();
    next_.jams = jams;
    next_.values.ground = 0;
  }

  const auto buildTicks = Tick((world.grid().size() + kCellsPerTick - 1) / kCellsPerTick);
  const bool due = ++turnAge_ >= buildTicks;
  if (renewing_) build(turn_, next_, world, plan, due ? TrackedField::kAllAtOnce : kCellsPerTick);
  if (!due) return;
  if (std::exchange(renewing_, false)) std::swap(next_, fields_.at(turn_));
  if (turnAge_ * fields_.size() >= kRoundTicks) turnAge_ = 0;
}

uint64_t JamFields::packedBytes() const {
  uint64_t bytes = next_.jams.bytes();
  for (const auto& [key, entry] : fields_) bytes += sizeof(Entry) + entry.jams.bytes();
  return bytes;
}

}  // namespace wayfield
