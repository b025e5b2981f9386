// How agents steer among their neighbours. Four agents are steered at once, one in each SIMD lane.
#pragma once

#include "base/simd.hpp"
#include "disc_bins.hpp"
#include "disc_model.hpp"

namespace wayfield::discs {

using simd::all;
using simd::Floats;
using simd::Ints;
using simd::only;

struct Vectors {
  Floats x{};
  Floats y{};

  Vec2 operator[](size_t lane) const { return {x[lane], y[lane]}; }
  WAYFIELD_INLINE friend Vectors operator+(Vectors a, Vectors b) { return {a.x + b.x, a.y + b.y}; }
  WAYFIELD_INLINE friend Vectors operator-(Vectors a, Vectors b) { return {a.x - b.x, a.y - b.y}; }
  WAYFIELD_INLINE friend Vectors operator*(Vectors a, Floats factor) { return {a.x * factor, a.y * factor}; }
  WAYFIELD_INLINE friend Floats dot(Vectors a, Vectors b) { return a.x * b.x + a.y * b.y; }
  WAYFIELD_INLINE Vectors toTheRight() const { return {-y, x}; }
};

/// Four of Body.
struct Bodies {
  Vectors at;
  Vectors way;
  Floats radius;
  Floats wary;
  Floats stuck;
  Ints tag;

  WAYFIELD_INLINE static Bodies of(std::array<const Body*, 4> bodies) {
    std::array<std::array<Floats, 4>, 2> halves;
    WAYFIELD_UNROLL
    for (size_t lane = 0; lane < 4; ++lane) {
      const auto both = std::bit_cast<std::array<Floats, 2>>(*bodies[lane]);
      halves[0][lane] = both[0];
      halves[1][lane] = both[1];
    }
    const auto [x, y, wayX, wayY] = simd::transposed(halves[0]);
    const auto [radius, wary, stuck, tag] = simd::transposed(halves[1]);
    return {{x, y}, {wayX, wayY}, radius, wary, stuck, Ints(tag)};
  }
};

/// Four agents' own motion, which steering reads and writes. The members are as in Disc.
struct Gait {
  Vectors heading;
  Floats pace;
  Floats delay;
  Floats widths;       ///< The length of the move in time.
  Floats plainWidths;  ///< The same if it were on plain land.
};

/// What four agents' neighbours ask of them.
struct Company {
  static constexpr float kFar = 1e6F;

  Floats pace = all(1);      ///< The most that they allow.
  Floats spread{};           ///< Above 0, more of them are to the right.
  Floats dodge{};            ///< The same, of those who come the other way.
  Floats wary{};             ///< The most that it gets from those ahead.
  Floats stuck = all(kFar);  ///< The least among those whom it queues behind.
  Vectors push;              ///< A move out of its overlaps, in cells.
  Floats contacts{};
  Vectors aside;            ///< For an idle agent: out of the way of those who come.
  Floats room = all(kFar);  ///< How far it could move in any direction.
  Floats leastGap{};        ///< At most 0.
  Ints passing{};           ///< It is in the midst of a squeeze.
};

class Steering {
 public:
  /// `near` is as Bins gives it.
  Company steer(const Bodies& self, Gait& gait, std::span<const Body> bodies, const std::array<Bins::List, 4>& near);

  /// The share of a move that keeps its distance from the neighbours, whatever they do within the same rule.
  float shareAllowed(size_t lane, Vec2 move) const {
    float share = 1;
    for (const Limit& limit : std::span(limits_).first(neighbours_)) {
      const float approach = dot(limit.towards[lane], move);
      if (approach > limit.room[lane]) share = std::min(share, limit.room[lane] / approach);
    }
    return share;
  }

 private:
  struct Limit {
    Vectors towards;
    Floats room;
  };

  std::vector<Limit> limits_;
  size_t neighbours_ = 0;
};

}  // namespace wayfield::discs
