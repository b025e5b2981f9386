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

bool FieldBuilder::repair(const CostMap& map, std::span<const Seed> seeds, const FieldChanges& changes, Field& field,
                          FieldOptions options) {
  Scratch& work = scratch();
  const bool narrowSeeds = work.takeSeeds(map, seeds, options.cap);
  bool repaired = false;
  if (field.wide_.size() == map.size()) {
    repaired = work.repair.run<uint32_t>(map, work.seeds, changes, options.cap, field.wide_, work.dial) &&
               (!narrowSeeds || work.needs32Bits(field.wide_));
  } else if (field.narrow_.size() == map.size() && narrowSeeds) {
    repaired = work.repair.run<uint16_t>(map, work.seeds, changes, options.cap, field.narrow_, work.dial);
  }
  if (!repaired) build(map, seeds, field, options);
  return repaired;
}

}  // namespace wayfield
