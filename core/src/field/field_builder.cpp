#include "wayfield/field/field_builder.hpp"

#include "dial_kernel.hpp"
#include "tile_kernel.hpp"

namespace wayfield {

struct FieldBuilder::Scratch {
  std::vector<Seed> seeds;
  DialKernel dial;
  TileKernel tiles;
};

FieldBuilder::FieldBuilder() = default;
FieldBuilder::FieldBuilder(const FieldBuilder& /*other*/) {}
FieldBuilder& FieldBuilder::operator=(const FieldBuilder& other) {
  return *this = FieldBuilder(other);
}
FieldBuilder::FieldBuilder(FieldBuilder&&) noexcept = default;
FieldBuilder& FieldBuilder::operator=(FieldBuilder&&) noexcept = default;
FieldBuilder::~FieldBuilder() = default;

size_t FieldBuilder::build(const CostMap& map, std::span<const Seed> seeds, Field& field, FieldOptions options) {
  if (!scratch_) scratch_ = std::make_unique<Scratch>();
  field.classic_ = std::vector<uint8_t>();
  std::vector<Seed>& usable = scratch_->seeds;
  usable.clear();
  size_t onObstacles = 0;
  bool fits = true;
  for (const Seed& seed : seeds) {
    if (!map.passable(seed.cell)) {
      ++onObstacles;
    } else if (seed.cost <= options.cap) {
      usable.push_back(seed);
      fits = fits && seed.cost <= FieldCode<uint16_t>::kRange;
    }
  }

  if (fits) {
    const bool tiled = options.kernel == Kernel::Tiles || (options.kernel == Kernel::Auto && !map.mazeLike());
    field.narrow_.resize(map.size());
    fits = tiled ? scratch_->tiles.run(map, usable, options.cap, field.narrow_)
                 : scratch_->dial.run<uint16_t>(map, usable, options.cap, field.narrow_);
  }
  if (fits) {
    field.wide_.clear();
  } else {
    field.narrow_.clear();
    field.wide_.resize(map.size());
    scratch_->dial.run<uint32_t>(map, usable, options.cap, field.wide_);
  }
  return onObstacles;
}

}  // namespace wayfield
