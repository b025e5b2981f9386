#include "wayfield/field/field_builder.hpp"

#include "drift.hpp"
#include "field_build.hpp"
#include "field_repair.hpp"

namespace wayfield {

struct FieldBuilder::Scratch {
  FieldBuild build;
  FieldRepair repair;
  std::vector<Seed> sortedSeeds;
  size_t farCell = 0;  ///< Where a field was last found to need 32 bits.

  bool needs32Bits(std::span<const uint32_t> values) {
    const auto far = [](uint32_t value) {
      const Cost cost = FieldCode<uint32_t>::decode(value);
      return cost != kNoRoute && cost > FieldCode<uint16_t>::kRange;
    };
    if (farCell < values.size() && far(values[farCell])) return true;
    farCell = size_t(std::find_if(values.begin(), values.end(), far) - values.begin());
    return farCell < values.size();
  }
};

FieldBuilder::FieldBuilder() = default;
FieldBuilder::FieldBuilder(const FieldBuilder& /*other*/) {}
FieldBuilder& FieldBuilder::operator=(const FieldBuilder& other) {
  return *this = FieldBuilder(other);
}
FieldBuilder::FieldBuilder(FieldBuilder&&) noexcept = default;
FieldBuilder& FieldBuilder::operator=(FieldBuilder&&) noexcept = default;
FieldBuilder::~FieldBuilder() = default;

FieldBuilder::Scratch& FieldBuilder::scratch() {
  if (!scratch_) scratch_ = std::make_unique<Scratch>();
  return *scratch_;
}

size_t FieldBuilder::build(const CostMap& map, std::span<const Seed> seeds, Field& field, FieldOptions options) {
  begin(map, seeds, field, options);
  scratch_->build.advance(std::numeric_limits<Effort>::max());
  return size_t(std::count_if(seeds.begin(), seeds.end(), [&](Seed seed) { return !map.passable(seed.cell); }));
}

void FieldBuilder::begin(const CostMap& map, std::span<const Seed> seeds, Field& field, FieldOptions options) {
  scratch().build.begin(map, seeds, field, options);
}

double FieldBuilder::advance(uint32_t cells) {
  FieldBuild& build = scratch().build;
  return build.advance(kEffortPerCell * cells) ? 1 : build.progress();
}

bool FieldBuilder::isBuilding(const Field& field) const {
  return scratch_ && scratch_->build.field() == &field;
}

bool FieldBuilder::repair(const CostMap& map, std::span<const Seed> seeds, std::span<const Rect> changed, Field& field,
                          FieldOptions options) {
  const bool repaired = tryRepair(map, seeds, changed, field, options);
  if (!repaired) build(map, seeds, field, options);
  return repaired;
}

bool FieldBuilder::tryRepair(const CostMap& map, std::span<const Seed> seeds, std::span<const Rect> changed,
                             Field& field, const FieldOptions& options) {
  std::vector<Seed>& sorted = scratch().sortedSeeds;
  sorted.clear();
  for (const Seed& seed : seeds) {
    if (!map.passable(seed.cell) || seed.cost > options.cap) continue;
    if (seed.cost > FieldCode<uint16_t>::kRange && !field.hasFractions()) return false;
    sorted.push_back(seed);
  }
  std::sort(sorted.begin(), sorted.end(), seedBefore);
  const auto seedAt = [&](Cell cell) {
    const auto found = std::lower_bound(sorted.begin(), sorted.end(), Seed{cell}, seedBefore);
    return found != sorted.end() && found->cell == cell ? found->cost : kNoRoute;
  };
  if (field.isFree_) field.seeds_ = sorted;
  const bool repaired = repairValues(map, seedAt, changed, field, options);
  if (repaired) field.hasSeedCosts_ = anyHasCost(sorted);
  return repaired;
}

bool FieldBuilder::tryRepair(const CostMap& map, const SeedCosts& seedAt, std::span<const Rect> changed, Field& field,
                             const FieldOptions& options) {
  return !field.isFree_ && repairValues(map, seedAt, changed, field, options);
}

bool FieldBuilder::repairValues(const CostMap& map, const SeedCosts& seedAt, std::span<const Rect> changed,
                                Field& field, const FieldOptions& options) {
  Scratch& work = scratch();
  const auto repairIn = [&](auto values) {
    return values.size() == map.size() && work.repair.run(map, {seedAt, field.seeds_}, changed, options, values);
  };
  if (!options.starts.empty() || options.flee > 0) return false;
  const FieldMethod method = methodFor(map, options);
  if (options.outward || method == FieldMethod::Classic || field.isFree_ != isFree(map, options)) return false;
  field.hasSeedCosts_ = true;
  if (method >= FieldMethod::FloatTiles)
    return repairIn(field.stored<float>()) && !hasDrifted({&map, &field, options.extra});
  return field.isWide() ? repairIn(field.stored<uint32_t>()) && work.needs32Bits(field.wide_)
                        : repairIn(field.stored<uint16_t>());
}

}  // namespace wayfield
