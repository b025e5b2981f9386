#include "field_build.hpp"

namespace wayfield {

void FieldBuild::begin(const CostMap& map, std::span<const Seed> seeds, Field& field, FieldOptions options) {
  map_ = &map;
  field_ = &field;
  cap_ = options.cap;
  outward_ = options.outward;
  spent_ = 0;
  farSeeds_ = false;
  seeds_.clear();
  for (const Seed& seed : seeds) {
    if (!map.passable(seed.cell) || seed.cost > cap_) continue;
    seeds_.push_back(seed);
    farSeeds_ = farSeeds_ || seed.cost > FieldCode<uint16_t>::kRange;
  }

  field.classic_ = std::vector<uint8_t>();
  field.cap_ = cap_;
  field.hasSeedCosts_ = anyHasCost(seeds_);
  const Method open = options.kernel == Kernel::Dial || farSeeds_ || outward_ ? Method::Dial : Method::Tiles;
  start(options.kernel == Kernel::Auto && !outward_ && MazeKernel::suits(map) ? Method::Maze : open, farSeeds_);
}

bool FieldBuild::advance(Effort effort) {
  while (field_ != nullptr) {
    const Effort before = effort;
    const KernelOutcome outcome =
        field_->isWide() ? advanceOn<uint32_t>(field_->wide_, effort) : advanceOn<uint16_t>(field_->narrow_, effort);
    spent_ += before - effort;
    switch (outcome) {
      case KernelOutcome::Paused: return false;
      case KernelOutcome::Done: field_ = nullptr; break;
      // A portal can lead past the end of the tiles' window on the costs.
      case KernelOutcome::TooFar: start(map_->hasPortals() ? Method::Dial : method_, true); break;
      case KernelOutcome::NoMaze: start(farSeeds_ ? Method::Dial : Method::Tiles, farSeeds_); break;
    }
  }
  return true;
}

void FieldBuild::start(Method method, bool wide) {
  method_ = method;
  if (wide) {
    field_->narrow_.clear();
    startOn(field_->wide_);
  } else {
    field_->wide_.clear();
    startOn(field_->narrow_);
  }
}

template <class Value>
void FieldBuild::startOn(std::vector<Value>& values) {
  values.resize(map_->size());
  if (method_ == Method::Tiles) tiles_.begin(*map_, seeds_, cap_, std::span(values));
  if (method_ == Method::Maze) maze_.begin(*map_, seeds_, cap_, std::span(values));
}

template <class Value>
KernelOutcome FieldBuild::advanceOn(std::span<Value> values, Effort& effort) {
  if (method_ == Method::Tiles) return tiles_.advance(values, effort);
  if (method_ == Method::Maze) return maze_.advance(values, effort);
  return dial_.run(*map_, seeds_, cap_, values, outward_) ? KernelOutcome::Done : KernelOutcome::TooFar;
}

}  // namespace wayfield
