// Builds fields. It holds only scratch memory: keep one per thread, and steady use allocates nothing.
#pragma once

#include <memory>

#include "wayfield/field/field.hpp"

namespace wayfield {

/// Every kernel gives the same field, cell for cell.
enum class Kernel : uint8_t {
  Auto,   ///< Tiles, except in mazes, which have a kernel of their own.
  Dial,   ///< The reference: a bucket queue of cells.
  Tiles,  ///< SIMD sweeps over 8 x 8 tiles.
};

struct FieldOptions {
  Cost cap = kNoRoute;  ///< Cells that cost more are left unreachable.
  Kernel kernel = Kernel::Auto;
};

/// What has changed since a field was last right.
struct FieldChanges {
  std::span<const Rect> areas;     ///< They cover every cell whose cost has changed.
  std::span<const Seed> oldSeeds;  ///< Those that the field had then.
};

class FieldBuilder {
 public:
  FieldBuilder();
  /// A copy has scratch memory of its own, and starts with none.
  FieldBuilder(const FieldBuilder& other);
  FieldBuilder& operator=(const FieldBuilder& other);
  FieldBuilder(FieldBuilder&& other) noexcept;
  FieldBuilder& operator=(FieldBuilder&& other) noexcept;
  ~FieldBuilder();

  /// Overwrites `field`. Returns the number of seeds left out because they lie on obstacles.
  size_t build(const CostMap& map, std::span<const Seed> seeds, Field& field, FieldOptions options = {});
  /// Makes `field` what build() would. If it has values, they are for the same size, rules and cap. Returns false if
  /// it took a build after all, as it does when much has changed or the field moves between 16 and 32 bits.
  bool repair(const CostMap& map, std::span<const Seed> seeds, const FieldChanges& changes, Field& field,
              FieldOptions options = {});
  /// As build(), for an 8-bit chamfer field, in which every step costs the same and the range ends at 253 steps.
  static size_t buildClassic(const CostMap& map, std::span<const Seed> seeds, Field& field);

 private:
  struct Scratch;
  Scratch& scratch();

  std::unique_ptr<Scratch> scratch_;
};

}  // namespace wayfield
