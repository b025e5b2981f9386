#include "wayfield/sim/timeline.hpp"

namespace wayfield {
namespace {

constexpr size_t kMaxSamples = 1024;

}  // namespace

Timeline::Timeline(World document, Plan plan, uint32_t budget)
    : document_(document), plan_(std::move(plan)), run_(std::move(document), plan_), budget_(budget) {
  document_.dropCosts();
  takeSnapshot();
  takeSample();
}

void Timeline::step() {
  run_.step();
  makeEditsDue();
  if (tick() <= furthest_) return;

  furthest_ = tick();
  if (tick() % sampleTicks_ == 0) takeSample();
  if (tick() % snapshotTicks_ != 0) return;
  const uint64_t room = run_.packedBytes();
  thinSnapshots(room);
  if (tick() % snapshotTicks_ == 0 && bytes() + room <= budget_) takeSnapshot();
}

bool Timeline::seek(Tick target, Tick maxSteps) {
  target = std::clamp(target, earliest(), furthest_);
  const auto nearest = std::find_if(snapshots_.rbegin(), snapshots_.rend(),
                                    [target](const Snapshot& snapshot) { return snapshot.run.tick() <= target; });
  if (target < tick() || nearest->run.tick() > tick()) restore(*nearest);
  for (; tick() < target && maxSteps > 0; --maxSteps) step();
  return tick() == target;
}

void Timeline::paint(const Stroke& stroke) {
  takeCheckpoint();
  document_.paint(stroke);
  edit({stroke});
}

void Timeline::setWorld(const World& document) {
  Redraw redraw{document.grid().rules(), document_.changesTo(document)};
  if (document.gameRules() != document_.gameRules()) redraw.gameRules = document.gameRules();
  if (redraw.patches.empty() && redraw.rules == document_.grid().rules() && !redraw.gameRules) return;
  takeCheckpoint();
  document_.setRules(redraw.rules);
  document_.setGameRules(document.gameRules());
  uint64_t size = redraw.gameRules ? std::span(redraw.gameRules->portals).size_bytes() : 0;
  for (const Patch& patch : redraw.patches) {
    document_.paste(patch);
    size += std::span(patch.values).size_bytes() + std::span(patch.weights).size_bytes();
  }
  edit({std::move(redraw), size});
}

void Timeline::setPlan(Plan plan) {
  if (plan == plan_) return;
  takeCheckpoint();
  plan_ = plan;
  edit({std::move(plan), plan_.bytes()});
}

void Timeline::beginTransaction() {
  commit();
  inTransaction_ = true;
}

void Timeline::commit() {
  inTransaction_ = false;
  if (!checkpoint_) return;
  checkpoint_.reset();
  keepToBudget();
}

bool Timeline::rollBack() {
  inTransaction_ = false;
  if (!checkpoint_) return false;
  Checkpoint& saved = *checkpoint_;
  document_ = std::move(saved.document);
  plan_ = std::move(saved.plan);
  furthest_ = saved.furthest;
  samples_ = std::move(saved.samples);
  sampleTicks_ = saved.sampleTicks;

  editBytes_ = saved.editBytes;
  edits_.resize(saved.editTicks.size());
  for (size_t i = 0; i < edits_.size(); ++i) edits_[i].tick = saved.editTicks[i];

  // They were dropped latest first. Those taken during the transaction hold its edits.
  std::move(saved.droppedSnapshots.rbegin(), saved.droppedSnapshots.rend(), std::back_inserter(snapshots_));
  std::erase_if(snapshots_, [this](const Snapshot& snapshot) { return snapshot.editsMade > edits_.size(); });
  restore(saved.present);
  checkpoint_.reset();
  return true;
}

void Timeline::takeCheckpoint() {
  if (!inTransaction_ || checkpoint_) return;
  std::vector<Tick> editTicks(edits_.size());
  std::transform(edits_.begin(), edits_.end(), editTicks.begin(), [](const Edit& edit) { return edit.tick; });
  checkpoint_ = Checkpoint{document_,  plan_,    {run_, editsMade_}, furthest_, std::move(editTicks),
                           editBytes_, samples_, sampleTicks_,       {}};
  checkpoint_->present.run.pack();
}

void Timeline::edit(Edit edit) {
  furthest_ = tick();
  for (; snapshots_.back().run.tick() > furthest_; snapshots_.pop_back()) {
    if (checkpoint_) checkpoint_->droppedSnapshots.push_back(std::move(snapshots_.back()));
  }
  samples_.resize(furthest_ / sampleTicks_ + 1);

  editBytes_ += sizeof(Edit) + edit.bytes;
  edits_.push_back(std::move(edit));
  for (Edit& pending : std::span(edits_).subspan(editsMade_)) pending.tick = furthest_;
  makeEditsDue();
  if (!checkpoint_) keepToBudget();
}

void Timeline::keepToBudget() {
  thinSnapshots(0);
  // Beginning again is worth it only if the log is a real part of the excess.
  if (bytes() <= budget_ || editBytes_ < budget_ / 8) return;
  snapshots_.clear();
  edits_.clear();
  editBytes_ = editsMade_ = 0;
  takeSnapshot();
}

void Timeline::makeEditsDue() {
  for (; editsMade_ < edits_.size() && edits_[editsMade_].tick <= tick(); ++editsMade_) {
    const auto& change = edits_[editsMade_].change;
    if (const auto* stroke = std::get_if<Stroke>(&change)) run_.paint(*stroke);
    if (const auto* redraw = std::get_if<Redraw>(&change))
      run_.redraw(redraw->rules, redraw->patches, redraw->gameRules);
    if (const auto* plan = std::get_if<Plan>(&change)) run_.setPlan(*plan);
  }
}

void Timeline::takeSnapshot() {
  snapshots_.push_back({run_, editsMade_, run_.packedBytes()});
  snapshots_.back().run.pack();
}

void Timeline::restore(const Snapshot& snapshot) {
  const bool watched = run_.congestion().enabled();
  run_ = snapshot.run;
  run_.unpack();
  run_.watchCongestion(watched);
  editsMade_ = snapshot.editsMade;
  makeEditsDue();
}

/// Drops every other snapshot until `room` more bytes would fit, or only the first is left.
void Timeline::thinSnapshots(uint64_t room) {
  while (snapshots_.size() > 1 && bytes() + room > budget_) {
    snapshotTicks_ *= 2;
    const auto between = [this](const Snapshot& snapshot) { return snapshot.run.tick() % snapshotTicks_ != 0; };
    snapshots_.erase(std::remove_if(snapshots_.begin() + 1, snapshots_.end(), between), snapshots_.end());
  }
}

void Timeline::takeSample() {
  std::array<uint32_t, kMaxTeams>& sample = samples_.emplace_back();
  for (int team = 0; team < kMaxTeams; ++team) sample[size_t(team)] = run_.deliveries(team);
  if (samples_.size() <= kMaxSamples) return;

  for (size_t i = 0; 2 * i < samples_.size(); ++i) samples_[i] = samples_[2 * i];
  samples_.resize((samples_.size() + 1) / 2);
  sampleTicks_ *= 2;
}

std::vector<uint32_t> Timeline::deliveries(int team) const {
  std::vector<uint32_t> counts(samples_.size());
  std::transform(samples_.begin(), samples_.end(), counts.begin(),
                 [team](const auto& sample) { return sample[size_t(team)]; });
  return counts;
}

uint64_t Timeline::bytes() const {
  uint64_t total = editBytes_;
  for (const Snapshot& snapshot : snapshots_) total += snapshot.bytes;
  if (!checkpoint_) return total;
  for (const Snapshot& snapshot : checkpoint_->droppedSnapshots) total += snapshot.bytes;
  return total;
}

}  // namespace wayfield
