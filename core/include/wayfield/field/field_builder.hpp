// Builds fields. It holds only scratch memory: keep one per thread, and steady use allocates nothing.
#pragma once

#include <functional>
#include <memory>

#include "wayfield/field/field.hpp"

namespace wayfield {

/// Every kernel gives the same field, cell for cell. Free fields may differ in a float's last bits.
enum class Kernel : uint8_t {
  Auto,   ///< Tiles, except in mazes, which have a kernel of their own.
  Dial,   ///< The reference: a bucket queue of cells, or a heap if costs have fractions.
  Tiles,  ///< SIMD sweeps over 8 x 8 tiles.
};

struct FieldOptions {
  Cost cap = kNoRoute;  ///< Cells that cost more are left unreachable.
  Kernel kernel = Kernel::Auto;
  /// Gives each cell's cost from the seeds, not to them. Only the reference builds such a field, and a FieldView
  /// cannot steer by it.
  bool outward = false;
  /// From ExtraCosts::byPosition(). It must outlast the build, and a FieldView needs it too.
  std::span<const float> extra;
  bool classic = false;  ///< Builds what buildClassic() does, whatever the other options are.
  bool stepped = false;  ///< Under Moves::Free, builds what Moves::Eight would.
  /// Takes the seeds' place: a starting cost for each position, which may be negative, or infinity where there is none.
  /// The field is not classic or outward.
  std::span<const float> starts;
  /// Above 0, the field leads away from the seeds. Each position starts at -flee times its cost in the plain field,
  /// which is without `extra`. A cost past `cap` counts as `cap`, which is far enough. The field is never classic.
  float flee = 0;
};

/// The starting cost of a passable cell, or kNoRoute if it is no seed.
using SeedCosts = std::function<Cost(Cell)>;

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

  /// The same in slices: call advance() until it returns 1. Until then `field` is of no use, and it and the map must
  /// stay as they are. Another begin() or build() cancels it.
  void begin(const CostMap& map, std::span<const Seed> seeds, Field& field, FieldOptions options = {});
  /// Does about as much work as a map of `cells` cells takes, at least 1. Returns an estimate of the share done.
  /// With whole costs, Kernel::Dial and seeds that need 32 bits take one slice.
  double advance(uint32_t cells);
  bool isBuilding(const Field& field) const;

  /// Makes `field` what build() would. If it has values, they are for the same size, rules and cap, and every cell
  /// whose cost has changed since lies in `changed`, as does every changed seed, or else beside it. Returns false if it
  /// took a build after all, as it does when much has changed or the field must be stored in another type, and always
  /// for a field that is outward, classic or in doubles, or has `starts` or `flee`.
  bool repair(const CostMap& map, std::span<const Seed> seeds, std::span<const Rect> changed, Field& field,
              FieldOptions options = {});
  /// The same, except that on false `field` still needs its build.
  bool tryRepair(const CostMap& map, std::span<const Seed> seeds, std::span<const Rect> changed, Field& field,
                 const FieldOptions& options = {});
  /// For seeds that are too many to list, none of which needs 32 bits. It repairs no free field.
  bool tryRepair(const CostMap& map, const SeedCosts& seedAt, std::span<const Rect> changed, Field& field,
                 const FieldOptions& options = {});

  /// As build(), for an 8-bit chamfer field, in which every step costs the same and the range ends at 253 steps.
  static size_t buildClassic(const CostMap& map, std::span<const Seed> seeds, Field& field);

 private:
  struct Scratch;
  Scratch& scratch();
  bool repairValues(const CostMap& map, const SeedCosts& seedAt, std::span<const Rect> changed, Field& field,
                    const FieldOptions& options);

  std::unique_ptr<Scratch> scratch_;
};

}  // namespace wayfield
