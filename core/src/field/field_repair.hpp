// Brings a field up to date in time that follows the cells whose costs change.
//
// First, each cell that has lost its way to a seed is made unreachable, which may cost its neighbours theirs. What is
// left is too dear at worst. Then Dial's kernel spreads from the edge of the hole, and from whatever has got cheaper.
#pragma once

#include "dial_kernel.hpp"
#include "wayfield/field/field_builder.hpp"

namespace wayfield {

class FieldRepair {
 public:
  /// Seeds are passable, within the cap and within `Value`. Returns false, and leaves `values` spoilt, if the field
  /// outgrows `Value` or a rebuild would be quicker.
  template <class Value>
  bool run(const CostMap& map, std::span<const Seed> seeds, const FieldChanges& changes, Cost cap,
           std::span<Value> values, DialKernel& dial);

 private:
  template <class Value>
  bool dropOrphans(const CostMap& map, std::span<Value> values, size_t budget);

  std::vector<uint8_t> seeded_;  ///< By cell: whether a seed bears its cost out. All 0 between repairs.
  std::vector<Cell> suspects_;   ///< Cells that may have lost their way.
  std::vector<Cell> unsettled_;  ///< Cells to which a neighbour may offer a better one.
  std::vector<Seed> offers_;
};

}  // namespace wayfield
