// Weights as a relief map: the ground is tinted by its weight, and lit from the top left as if that were its height.
#pragma once

#include "smoothing.hpp"
#include "wayfield/grid/grid.hpp"

namespace wayfield {

/// The tints of a map's weights, which go by their logarithms.
class WeightScale {
 public:
  WeightScale() = default;
  /// Its ends are round numbers, so that painting seldom moves them. Walls do not count.
  WeightScale(const Grid& grid, std::span<const float> weights);

  struct Stop {
    double weight = 0;
    uint32_t colour = 0;  ///< Of level plain land, as 0xRRGGBB.
  };
  /// For a legend: from the lightest to the heaviest, evenly spaced along it.
  std::vector<Stop> key() const;

  /// From -1 to 1. It is 0, which leaves the ground as it is, at the weight nearest to 1.
  float toneOf(float weight) const;

  friend bool operator==(const WeightScale&, const WeightScale&) = default;

 private:
  double lightest_ = 1;
  double heaviest_ = 1;
  float neutralLog_ = 0;
  float perLog_ = 0;
};

class ReliefPainter {
 public:
  /// `spacing` is the number of cells over which a slope is measured.
  ReliefPainter(const Grid& grid, std::span<const float> weights, const WeightScale& scale, Sampling& sampling,
                int spacing);

  /// `wall` and `water` are how much of each pixel those cover, from 0 to 255.
  void paintRow(size_t row, const uint8_t* wall, const uint8_t* water, std::span<Pixel> line);

 private:
  Share tones_;
  Share lights_;
};

}  // namespace wayfield
