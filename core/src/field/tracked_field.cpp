#include "wayfield/field/detail/tracked_field.hpp"

#include <utility>

namespace wayfield {
namespace {

/// Far more than a repair would take on.
constexpr size_t kMostTouches = 1 << 16;

}  // namespace

void TrackedField::touch(const Rect& area) {
  if (exactAt_ == 0 || touched_.size() == kMostTouches) return invalidate();
  touched_.push_back(area);
}

void TrackedField::invalidate() {
  exactAt_ = begunAt_ = 0;
  touched_.clear();
}

double TrackedField::update(const World& world, const CostMap& map, FieldBuilder& builder, const SeedSource& seeds,
                            const FieldOptions& options, uint32_t cells) {
  if (isCurrent(world)) return 1;
  const World::Revision ground = world.groundRevision();
  if (begunAt_ != ground || !builder.isBuilding(field_)) {
    std::optional<std::span<const Seed>> listed;
    bool repaired = false;
    if (const auto changed = world.groundChangesSince(exactAt_, map.mover())) {
      touched_.insert(touched_.end(), changed->begin(), changed->end());
      if (touched_.empty()) {
        exactAt_ = ground;
        return 1;
      }
      if (!seeds.at) listed = seeds.all();
      repaired = listed ? builder.tryRepair(map, *listed, touched_, field_, options)
                        : builder.tryRepair(map, seeds.at, touched_, field_, options);
    }
    invalidate();
    (repaired ? exactAt_ : begunAt_) = ground;
    if (repaired) return 1;
    builder.begin(map, listed ? *listed : seeds.all(), field_, options);
  }
  const double done = builder.advance(cells);
  if (done == 1) exactAt_ = std::exchange(begunAt_, 0);
  return done;
}

}  // namespace wayfield
