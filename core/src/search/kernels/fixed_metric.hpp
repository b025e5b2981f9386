// Costs in fixed point, from which a bucket's number is one shift away.
#pragma once

#include "search/metric.hpp"

namespace wayfield {

using Fixed = int64_t;
/// No step counts for more, and a search gives up here. It is over 200 million of the cheapest steps.
inline constexpr Fixed kHighestFixed = Fixed{1} << 56;

/// As Metric. Its unit is a grain, or with weights the power of two that holds every bit of the lightest step.
class FixedMetric {
 public:
  FixedMetric() = default;
  FixedMetric(const CostMap& map, bool exact)
      : metric_(map, {.exact = exact}, Successors::Steps),
        perTenth_(map.hasWeights() ? std::ldexp(1.0, 27 - std::ilogb(metric_.straight())) : 1 / kGrain) {}

  /// The same costs in tenths.
  const Metric& tenths() const { return metric_; }
  Fixed of(Score tenths) const { return Fixed(std::min(tenths * perTenth_, Score(kHighestFixed))); }

  Fixed straight() const { return straight_; }
  Fixed diagonal() const { return diagonal_; }

 private:
  Metric metric_;
  double perTenth_ = 0;
  Fixed straight_ = of(metric_.straight());
  Fixed diagonal_ = of(metric_.diagonal());
};

}  // namespace wayfield
