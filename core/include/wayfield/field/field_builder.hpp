// Builds fields. It holds only scratch memory: keep one per thread, and steady use allocates nothing.
#pragma once

#include <memory>

#include "wayfield/field/field.hpp"

namespace wayfield {

/// Every kernel gives the same field, cell for cell.
enum class Kernel : uint8_t {
  Auto,   ///< Tiles, except in mazes.
  Dial,   ///< The reference: a bucket queue of cells.
  Tiles,  ///< SIMD sweeps over 8 x 8 tiles. A field that outgrows 16 bits is redone by Dial.
};

struct FieldOptions {
  Cost cap = kNoRoute;  ///< Cells that cost more are left unreachable.
  Kernel kernel = Kernel::Auto;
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
  /// The same for an 8-bit chamfer field, in which every step costs the same and the range ends at 253 steps.
  static size_t buildClassic(const CostMap& map, std::span<const Seed> seeds, Field& field);

 private:
  struct Scratch;
  std::unique_ptr<Scratch> scratch_;
};

}  // namespace wayfield
