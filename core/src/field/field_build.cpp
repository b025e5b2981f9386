#include "field_build.hpp"

#include "drift.hpp"

namespace wayfield {
namespace {

struct KernelRow {
  FieldMethod method;
  Needs needs;
};

constexpr Needs kWholeCosts = Needs::PlainCosts | Needs::NoExtra | Needs::Stepping;

constexpr std::array kFieldKernels{
    KernelRow{FieldMethod::Classic, Needs::CountsSteps},
    KernelRow{FieldMethod::Maze,
              kWholeCosts | Needs::Inward | Needs::AnyKernel | Needs::NoPortals | Needs::NoArrows | Needs::FewLoops},
    KernelRow{FieldMethod::Tiles, kWholeCosts | Needs::Inward | Needs::TilesAllowed | Needs::NearSeeds},
    KernelRow{FieldMethod::Dial, kWholeCosts},
    // Only a field that leads to its seeds has routes by which to check that floats were enough.
    KernelRow{FieldMethod::FloatTiles, Needs::Inward | Needs::TilesAllowed},
    KernelRow{FieldMethod::FloatHeap, Needs::Inward},
    KernelRow{FieldMethod::FloatHeap, Needs::AnyAngle},
    KernelRow{FieldMethod::DoubleHeap, Needs::Nothing},
};

}  // namespace

FieldMethod methodFor(const CostMap& map, const FieldOptions& options, bool farSeeds, FieldMethod first) {
  using enum Needs;
  const Needs met = needsMetBy(map) | metIf(MazeKernel::suits(map), FewLoops) | metIf(options.extra.empty(), NoExtra) |
                    metIf(options.classic, CountsSteps) | metIf(!options.outward, Inward) |
                    metIf(!farSeeds, NearSeeds) | metIf(options.kernel == Kernel::Auto, AnyKernel) |
                    metIf(options.kernel != Kernel::Dial, TilesAllowed) | (isFree(map, options) ? AnyAngle : Stepping);
  const auto wanted = [&](const KernelRow& row) {
    const bool needsSeeds = row.method == FieldMethod::Maze || row.method == FieldMethod::Dial;
    return row.method >= first && (options.starts.empty() || !needsSeeds);
  };
  return firstThatFits(kFieldKernels, met, wanted).method;
}

void FieldBuild::begin(const CostMap& map, std::span<const Seed> seeds, Field& field, const FieldOptions& options) {
  map_ = &map;
  spent_ = 0;
  expected_ = kEffortPerCell * Effort(map.size()) * (options.flee > 0 ? 2 : 1);
  fleeing_.reset();
  FieldOptions first = options;
  if (options.flee > 0) {
    first.classic = false;
    fleeing_ = {&field, first};
    first.cap = kNoRoute;
    first.extra = {};
  }
  if (!options.starts.empty()) starts_.assign(map, options.starts, first.cap);
  beginField(seeds, fleeing_ ? plain_ : field, first, !options.starts.empty());
}

void FieldBuild::beginField(std::span<const Seed> seeds, Field& field, const FieldOptions& options, bool fromStarts) {
  const CostMap& map = *map_;
  field_ = &field;
  options_ = options;
  farSeeds_ = false;
  seeds_.clear();
  for (const Seed& seed : seeds.first(fromStarts ? 0 : seeds.size())) {
    if (!map.passable(seed.cell) || seed.cost > options.cap) continue;
    seeds_.push_back(seed);
    farSeeds_ = farSeeds_ || seed.cost > FieldCode<uint16_t>::kRange;
  }

  field.isFree_ = isFree(map, options);
  field.seeds_.assign(seeds_.begin(), field.isFree_ ? seeds_.end() : seeds_.begin());
  std::sort(field.seeds_.begin(), field.seeds_.end(), seedBefore);
  field.starts_.clear();
  if (fromStarts && field.isFree_) {
    field.starts_.assign(starts_.costs().begin(), starts_.costs().end());
    starts_.addStraightLines(map, options.extra);
  }
  if (fromStarts) {
    options_.starts = starts_.costs();
    options_.cap = starts_.cap();
    farSeeds_ = !starts_.areNarrow();
  }
  field.base_ = fromStarts ? 0 - starts_.depth() : 0;
  field.cap_ = options_.cap;
  field.hasSeedCosts_ = fromStarts || anyHasCost(seeds_);
  start(methodFor(map, options_, farSeeds_), farSeeds_);
}

void FieldBuild::finishField() {
  field_ = nullptr;
  if (const std::optional<Fleeing> next = std::exchange(fleeing_, std::nullopt)) {
    starts_.assignFleeing(*map_, plain_, next->options.flee, next->options.cap);
    beginField({}, *next->field, next->options, true);
  }
}

bool FieldBuild::advance(Effort effort) {
  while (field_ != nullptr) {
    const Effort before = effort;
    const KernelOutcome outcome = advanceKernel(effort);
    spent_ += before - effort;
    switch (outcome) {
      case KernelOutcome::Paused: return false;
      case KernelOutcome::Done:
        if (!field_->floats_.empty() && hasDrifted({map_, field_, options_.extra})) {
          start(FieldMethod::DoubleHeap, true);
        } else {
          finishField();
        }
        break;
      case KernelOutcome::TooFar:
        // A portal can lead past the end of the tiles' window on the costs.
        start(map_->hasPortals() || !options_.starts.empty() ? methodFor(*map_, options_, true, FieldMethod::Dial)
                                                             : method_,
              true);
        break;
      case KernelOutcome::NoMaze: start(methodFor(*map_, options_, farSeeds_, FieldMethod::Tiles), farSeeds_); break;
    }
  }
  return true;
}

/// `wide` is for the kernels of whole costs.
void FieldBuild::start(FieldMethod method, bool wide) {
  method_ = method;
  const size_t cells = map_->size();
  switch (method) {
    case FieldMethod::Classic: return;
    case FieldMethod::FloatTiles: return floatTiles_.begin(*map_, seeds_, options_, field_->storeAs<float>(cells));
    case FieldMethod::FloatHeap: return heap_.begin(*map_, seeds_, options_, field_->storeAs<float>(cells));
    case FieldMethod::DoubleHeap: return heap_.begin(*map_, seeds_, options_, field_->storeAs<double>(cells));
    default: return wide ? startWhole(field_->storeAs<uint32_t>(cells)) : startWhole(field_->storeAs<uint16_t>(cells));
  }
}

template <class Value>
void FieldBuild::startWhole(std::span<Value> values) {
  if (method_ == FieldMethod::Tiles) tiles_.begin(*map_, seeds_, options_.cap, values);
  if (method_ == FieldMethod::Tiles) tiles_.startFrom(options_.starts);
  if (method_ == FieldMethod::Maze) maze_.begin(*map_, seeds_, options_.cap, values);
}

KernelOutcome FieldBuild::advanceKernel(Effort& effort) {
  switch (method_) {
    case FieldMethod::Classic: FieldBuilder::buildClassic(*map_, seeds_, *field_); return KernelOutcome::Done;
    case FieldMethod::FloatTiles: return floatTiles_.advance(effort);
    case FieldMethod::FloatHeap: return heap_.advance(field_->stored<float>(), effort);
    case FieldMethod::DoubleHeap: return heap_.advance(field_->stored<double>(), effort);
    default:
      return field_->isWide() ? advanceWhole(field_->stored<uint32_t>(), effort)
                              : advanceWhole(field_->stored<uint16_t>(), effort);
  }
}

template <class Value>
KernelOutcome FieldBuild::advanceWhole(std::span<Value> values, Effort& effort) {
  if (method_ == FieldMethod::Tiles) return tiles_.advance(values, effort);
  if (method_ == FieldMethod::Maze) return maze_.advance(values, effort);
  return dial_.run(*map_, seeds_, options_.cap, values, options_.outward) ? KernelOutcome::Done : KernelOutcome::TooFar;
}

}  // namespace wayfield
