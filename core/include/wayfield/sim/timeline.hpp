// A run and its history: it can go back to any tick, and replays from there exactly, edits included.
#pragma once

#include <optional>
#include <variant>

#include "wayfield/sim/simulation.hpp"

namespace wayfield {

class Timeline {
 public:
  static constexpr uint32_t kDefaultBudget = 128U << 20;

  /// `budget` is in bytes, for snapshots and logged edits. The first snapshot is kept even if it does not fit.
  /// A transaction holds one more snapshot and a copy of the document beside that.
  Timeline(World document, Plan plan, uint32_t budget = kDefaultBudget);

  /// To look at. Stepping or editing it directly would put it out of step with its history.
  Simulation& simulation() { return run_; }
  const Simulation& simulation() const { return run_; }

  Tick tick() const { return run_.tick(); }
  Tick furthest() const { return furthest_; }
  /// 0, unless the log of edits outgrew the budget and history began again.
  Tick earliest() const { return snapshots_.front().run.tick(); }

  /// Before furthest() it replays. The state at a tick includes the edits that were made at that tick.
  void step();
  /// Heads for `target`, kept within earliest() and furthest(), by at most `maxSteps` steps. Returns whether it is
  /// there. A seek that goes back starts the congestion planes afresh.
  bool seek(Tick target, Tick maxSteps);

  /// An edit before furthest() drops the ticks after it, but first makes now the edits that were made in them. So the
  /// run always ends up as the document is drawn. Setting what the document already has is not an edit.
  void paint(const Stroke& stroke);
  /// For undo, and for changes of rules. `document` has the size of the first one.
  void setWorld(const World& document);
  void setPlan(Plan plan);
  /// Whether edits were made after the present tick, so that the run is not yet as the document is drawn.
  bool hasLaterEdits() const { return editsMade_ < edits_.size(); }

  /// Edits from here on can be taken back, until commit() or rollBack(). It commits a transaction that is still open.
  void beginTransaction();
  void commit();
  /// Puts the run and its history back as they were just before the transaction's first edit, with the ticks that its
  /// edits dropped. Returns false if it had no edits.
  bool rollBack();

  /// A team's deliveries so far at ticks 0, sampleTicks(), 2 * sampleTicks() and so on, up to furthest().
  std::vector<uint32_t> deliveries(int team) const;
  /// It doubles as the run gets longer, so that there are at most 1,024 samples.
  Tick sampleTicks() const { return sampleTicks_; }

  size_t snapshotCount() const { return snapshots_.size(); }
  uint64_t bytes() const;

 private:
  struct Redraw {
    Rules rules;
    std::vector<Patch> patches;
    std::optional<GameRules> gameRules;  ///< If they changed.
  };
  struct Edit {
    std::variant<Stroke, Redraw, Plan> change;
    uint64_t bytes = 0;
    Tick tick = 0;
  };
  struct Snapshot {
    Simulation run;
    size_t editsMade = 0;
    uint64_t bytes = 0;
  };
  /// What a transaction's edits overwrite.
  struct Checkpoint {
    World document;
    Plan plan;
    Snapshot present;
    Tick furthest = 0;
    std::vector<Tick> editTicks;
    uint64_t editBytes = 0;
    std::vector<std::array<uint32_t, kMaxTeams>> samples;
    Tick sampleTicks = 0;
    std::vector<Snapshot> droppedSnapshots;
  };

  void takeCheckpoint();
  void edit(Edit edit);
  void keepToBudget();
  void makeEditsDue();
  void takeSnapshot();
  void restore(const Snapshot& snapshot);
  void thinSnapshots(uint64_t room);
  void takeSample();

  World document_;  ///< With every edit made, as is the plan.
  Plan plan_;
  Simulation run_;
  uint32_t budget_;
  Tick furthest_ = 0;

  std::vector<Edit> edits_;
  size_t editsMade_ = 0;
  uint64_t editBytes_ = 0;
  std::vector<Snapshot> snapshots_;
  Tick snapshotTicks_ = 10 * kTicksPerSecond;
  std::vector<std::array<uint32_t, kMaxTeams>> samples_;
  Tick sampleTicks_ = kTicksPerSecond;

  bool inTransaction_ = false;
  std::optional<Checkpoint> checkpoint_;  ///< Taken at the transaction's first edit.
};

}  // namespace wayfield
