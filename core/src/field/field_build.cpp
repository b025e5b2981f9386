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
  return firstThatFits(kFieldKernels, met, [first](const KernelRow& row) { return row.method >= first; }).method;
}

void FieldBuild::begin(const CostMap& map, std::span<const Seed> seeds, Field& field, const FieldOptions& options) {
  map_ = &map;
  field_ = &field;
  options_ = options;
  spent_ = 0;
  farSeeds_ = false;
  seeds_.clear();
  for (const Seed& seed : seeds) {
    if (!map.passable(seed.cell) || seed.cost > options.cap) continue;
    seeds_.push_back(seed);
    farSeeds_ = farSeeds_ || seed.cost > FieldCode<uint16_t>::kRange;
  }

  field.isFree_ = isFree(map, options);
  field.seeds_.assign(seeds_.begin(), field.isFree_ ? seeds_.end() : seeds_.begin());
  std::sort(field.seeds_.begin(), field.seeds_.end(), seedBefore);
  field.cap_ = options.cap;
  field.hasSeedCosts_ = anyHasCost(seeds_);
  start(methodFor(map, options, farSeeds_), farSeeds_);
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
          field_ = nullptr;
        }
        break;
      // A portal can lead past the end of the tiles' window on the costs.
      case KernelOutcome::TooFar: start(map_->hasPortals() ? FieldMethod::Dial : method_, true); break;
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
