#include "wayfield/field/field_builder.hpp"

#include "dial_kernel.hpp"
#include "field_repair.hpp"
#include "maze_kernel.hpp"
#include "tile_kernel.hpp"

namespace wayfield {

struct FieldBuilder::Scratch {
  std::vector<Seed> seeds;
  DialKernel dial;
  TileKernel tiles;
  MazeKernel maze;
  FieldRepair repair;
  size_t farCell = 0;  ///< Where a field was last found to need 32 bits.

  /// Keeps the seeds that count, and returns whether all of them are within 16 bits.
  bool takeSeeds(const CostMap& map, std::span<const Seed> given, Cost cap) {
    seeds.clear();
    bool narrow = true;
    for (const Seed& seed : given) {
      if (!map.passable(seed.cell) || seed.cost > cap) continue;
      seeds.push_back(seed);
      narrow = narrow && seed.cost <= FieldCode<uint16_t>::kRange;
    }
    return narrow;
  }

  template <class Value>
  bool runByCell(const CostMap& map, FieldOptions options, std::span<Value> values) {
    if (options.kernel == Kernel::Auto && MazeKernel::suits(map))
      return maze.run(map, seeds, options.cap, values, dial);
    return dial.run(map, seeds, options.cap, values);
  }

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
  Scratch& work = scratch();
  field.classic_ = std::vector<uint8_t>();
  bool fits = work.takeSeeds(map, seeds, options.cap);
  const bool tiled =
      fits && (options.kernel == Kernel::Tiles || (options.kernel == Kernel::Auto && !MazeKernel::suits(map)));

  if (fits) {
    field.narrow_.resize(map.size());
    fits = tiled ? work.tiles.run(map, work.seeds, options.cap, field.narrow_)
                 : work.runByCell<uint16_t>(map, options, field.narrow_);
  }
  if (fits) {
    field.wide_.clear();
  } else {
    field.narrow_.clear();
    field.wide_.resize(map.size());
    if (tiled) {
      work.tiles.widen(work.seeds, options.cap, field.wide_);
    } else {
      work.runByCell<uint32_t>(map, options, field.wide_);
    }
  }
  return size_t(std::count_if(seeds.begin(), seeds.end(), [&](Seed seed) { return !map.passable(seed.cell); }));
}

bool FieldBuilder::repair(const CostMap& map, std::span<const Seed> seeds, std::span<const Rect> changed, Field& field,
                          FieldOptions options) {
  const bool narrowSeeds = scratch().takeSeeds(map, seeds, options.cap);
  std::vector<Seed>& sorted = scratch().seeds;
  const auto before = [](Seed a, Seed b) { return std::pair(a.cell, a.cost) < std::pair(b.cell, b.cost); };
  std::sort(sorted.begin(), sorted.end(), before);
  const auto seedAt = [&](Cell cell) {
    const auto found = std::lower_bound(sorted.begin(), sorted.end(), Seed{cell}, before);
    return found != sorted.end() && found->cell == cell ? found->cost : kNoRoute;
  };
  const bool repaired = narrowSeeds && tryRepair(map, seedAt, changed, field, options.cap);
  if (!repaired) build(map, seeds, field, options);
  return repaired;
}

bool FieldBuilder::tryRepair(const CostMap& map, const SeedCosts& seedAt, std::span<const Rect> changed, Field& field,
                             Cost cap) {
  Scratch& work = scratch();
  if (field.narrow_.size() == map.size())
    return work.repair.run<uint16_t>(map, seedAt, changed, cap, field.narrow_, work.dial);
  return field.wide_.size() == map.size() &&
         work.repair.run<uint32_t>(map, seedAt, changed, cap, field.wide_, work.dial) && work.needs32Bits(field.wide_);
}

}  // namespace wayfield
