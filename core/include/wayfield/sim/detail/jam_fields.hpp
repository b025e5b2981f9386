// The fields that a run's discs follow: the goal fields, with the jams as extra costs.
//
// A field's last bits decide where discs go, and a repair leaves other bits than a build does. So these are always
// built whole, from the present ground and goals and the jams that each last took in. Only those jams are state.
#pragma once

#include <map>

#include "wayfield/field/detail/tracked_field.hpp"
#include "wayfield/grid/extra_costs.hpp"
#include "wayfield/sim/detail/field_key.hpp"
#include "wayfield/sim/detail/jams.hpp"

namespace wayfield {

class JamFields {
 public:
  /// The fields take turns, and all have had one in this time unless the map is large or they are many.
  static constexpr Tick kRoundTicks = kTicksPerSecond / 2;
  /// A turn's build is spread over as many ticks as this needs. The old field is followed until it ends.
  static constexpr uint32_t kCellsPerTick = 1 << 15;

  void replan(const Plan& before, const Plan& after);
  /// Of a squad's field in views().
  uint16_t indexOf(const Squad& squad) const;

  /// Does a slice of what views() would, as FieldBuilder::advance(), and leaves the run as it is.
  double prepare(World& world, const Plan& plan, uint32_t cells);
  /// Valid until the next call of anything else.
  std::span<const FieldView> views(World& world, const Plan& plan);
  /// Once a tick.
  void takeIn(const Jams& jams, World& world, const Plan& plan);

  /// What a copy takes. It builds its fields again when they are needed.
  uint64_t packedBytes() const;

 private:
  struct Values {
    TrackedField field;
    ExtraCosts extra;
    World::Revision ground = 0;  ///< What `field` is for; 0 until `extra` has been made.
  };
  struct Entry {
    Jams jams;
    Transient<Values> values;
  };

  double build(FieldKey key, Entry& entry, World& world, const Plan& plan, uint32_t cells);

  std::map<FieldKey, Entry> fields_;
  FieldKey turn_;
  Tick turnAge_ = 0;
  Entry next_;  ///< What replaces the field whose turn it is.
  bool renewing_ = false;

  FieldBuilder builder_;
  Transient<std::vector<Seed>> seeds_;
  Transient<std::vector<float>> jamsByCell_;
  Transient<std::vector<FieldView>> views_;
};

}  // namespace wayfield
