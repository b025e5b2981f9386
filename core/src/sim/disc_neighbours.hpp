// What an agent's neighbours ask of it, weighed four at a time.
#pragma once

#include "disc_bins.hpp"
#include "disc_model.hpp"

namespace wayfield::discs {

struct Company {
  float pace = 1;        ///< The most that they allow.
  float spread = 0;      ///< Above 0, more of them are to its right.
  float dodge = 0;       ///< The same, of those who come the other way.
  float wary = 0;        ///< The most that it gets from those ahead.
  float stuck = 0;       ///< The least among those whom it queues behind.
  Vec2 push;             ///< Out of its overlaps, in cells. It is less among many, or they would all overshoot.
  Vec2 aside;            ///< For an idle agent: out of the way of those who come.
  float room = 0;        ///< How far it could move in any direction.
  float deepest = 0;     ///< The worst overlap, as a share of touching.
  bool passing = false;  ///< It is in the midst of a squeeze.
};

class Neighbours {
 public:
  /// `near` indexes `bodies`, and may hold the agent itself. `widths` is the length of the move in time.
  template <bool kIdle>
  WAYFIELD_INLINE Company weigh(const Body& self, Vec2 heading, float widths, std::span<const Body> bodies,
                                std::span<const uint32_t> near) {
    if (limits_.size() * 4 < near.size() + 4) limits_.resize(near.size() / 4 + 1);
    Sums sums;
    const float shoving = std::min(4.0F, 0.4F / widths);
    used_ = 0;
    for (size_t first = 0; first < near.size(); first += 4) {
      const auto body = [&](size_t lane) { return first + lane < near.size() ? &bodies[near[first + lane]] : &self; };
      const Four four = load(self, {body(0), body(1), body(2), body(3)});
      touch(self, four, kIdle && self.stuck < 0 ? only(four.sameField, all(kElbowRoom)) : Floats{}, sums);
      if constexpr (kIdle) {
        makeWay(self, four, sums);
      } else {
        follow(self, four, heading, shoving, sums);
        lean(self, four, sums);
      }
    }
    return {least(sums.pace),
            total(sums.spread),
            total(sums.dodge),
            -least(-sums.wary),
            least(sums.stuck),
            Vec2{total(sums.pushX), total(sums.pushY)} * (2 / std::max(2.0F, total(sums.contacts))),
            {total(sums.asideX), total(sums.asideY)},
            least(sums.room),
            -least(sums.gap),
            (sums.passing[0] | sums.passing[1] | sums.passing[2] | sums.passing[3]) != 0};
  }

  /// The share of a move that keeps its distance from those last weighed, whatever they do within the same rule.
  float shareAllowed(Vec2 move) const {
    Floats share = all(1);
    for (const Limit& limit : std::span(limits_).first(used_)) {
      const Floats approach = limit.x * move.x + limit.y * move.y;
      share = simd::lower(share, approach > limit.room ? limit.room / approach : all(1));
    }
    return least(share);
  }

 private:
  using Floats = simd::Floats;
  using Ints = simd::Ints;

  static constexpr float kFar = 1e6F;

  struct Four {
    Floats x;  ///< This and the next are the unit vector towards each.
    Floats y;
    Floats touching;
    Floats gap;
    Floats close;  ///< From 1 in contact, to 0 out of reach.
    Floats wayX;
    Floats wayY;
    Floats agreement;  ///< The cosine between the two ways.
    Floats wary;
    Floats stuck;
    Ints sameField;
    Ints idle;
    Ints passed;  ///< One of the two is squeezing past the other.
    Floats passedGap;
  };

  struct Sums {
    Floats pace = all(1);
    Floats spread{};
    Floats dodge{};
    Floats wary{};
    Floats stuck = all(kFar);
    Floats contacts{};
    Floats pushX{};
    Floats pushY{};
    Floats asideX{};
    Floats asideY{};
    Floats room = all(kFar);
    Floats gap{};
    Ints passing{};
  };

  struct Limit {
    Floats x;
    Floats y;
    Floats room;
  };

  WAYFIELD_INLINE static Floats all(float value) { return Floats{value, value, value, value}; }
  WAYFIELD_INLINE static Floats only(Ints where, Floats values) { return Floats(where & Ints(values)); }
  WAYFIELD_INLINE static Floats positive(Floats values) { return simd::higher(values, Floats{}); }
  WAYFIELD_INLINE static float total(Floats v) {
    v += __builtin_shufflevector(v, v, 2, 3, 0, 1);
    return v[0] + v[1];
  }
  WAYFIELD_INLINE static float least(Floats v) {
    v = simd::lower(v, __builtin_shufflevector(v, v, 2, 3, 0, 1));
    return simd::lower(v, __builtin_shufflevector(v, v, 1, 0, 3, 2))[0];
  }

  /// One half of each of four bodies, with a member to a register.
  WAYFIELD_INLINE static std::array<Floats, 4> transposed(std::array<const Body*, 4> bodies, size_t half) {
    std::array<Floats, 4> rows;
    WAYFIELD_UNROLL
    for (size_t i = 0; i < 4; ++i) std::memcpy(&rows[i], reinterpret_cast<const char*>(bodies[i]) + 16 * half, 16);
    const Floats a = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
    const Floats b = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
    const Floats c = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
    const Floats d = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
    return {__builtin_shufflevector(a, b, 0, 1, 4, 5), __builtin_shufflevector(a, b, 2, 3, 6, 7),
            __builtin_shufflevector(c, d, 0, 1, 4, 5), __builtin_shufflevector(c, d, 2, 3, 6, 7)};
  }

  /// The agent itself, and those that it squeezes past, are put out of reach.
  WAYFIELD_INLINE static Four load(const Body& self, std::array<const Body*, 4> bodies) {
    const auto [atX, atY, wayX, wayY] = transposed(bodies, 0);
    const auto [radius, wary, stuck, tagBits] = transposed(bodies, 1);
    const auto tag = Ints(tagBits);
    const auto own = int32_t(self.tag);
    const Floats x = atX - self.at.x;
    const Floats y = atY - self.at.y;
    const Floats distance = simd::squareRoot(x * x + y * y) + 1e-9F;
    const Floats touching = radius + self.radius;
    const Floats inverse = 1 / (distance * touching);
    const Floats apart = distance * distance * inverse;
    const Floats agreement = wayX * self.way.x + wayY * self.way.y;

    const Ints sameField = ((tag ^ own) & Body::kFieldBits) == 0;
    const Ints crosses = ~sameField & ((agreement < 0.5F) | (stuck < 0) | (all(self.stuck) < 0));
    const Ints flags = tag | own;
    const Ints other = tag != own;
    const Ints passed = other & (apart < 1.1F) &
                        ((((flags & Body::kSqueezes) != 0) & crosses) | ((flags & Body::kSqueezesPastAll) != 0));
    const Floats gap = (other & ~passed) != 0 ? apart - 1 : all(kFar);
    return {x * touching * inverse,
            y * touching * inverse,
            touching,
            gap,
            positive(1 - gap * (1 / kReach)),
            wayX,
            wayY,
            agreement,
            wary,
            stuck,
            sameField,
            (tag & Body::kIdle) != 0,
            passed,
            apart - 1};
  }

  WAYFIELD_INLINE void touch(const Body& self, const Four& four, Floats elbowRoom, Sums& sums) {
    const Floats overlap = positive(elbowRoom - four.gap) * four.touching;
    sums.contacts += only(overlap > 0, all(1));
    sums.pushX -= overlap * four.x;
    sums.pushY -= overlap * four.y;
    sums.gap = simd::lower(sums.gap, four.gap);
    const Ints ahead = four.x * self.way.x + four.y * self.way.y > 0;
    sums.passing |= four.passed & ((four.passedGap < -kShove) | ahead);
    // Each may use up half of the room. Two that are too near already are left to the push.
    const Floats spare = four.gap + (1 - kClosest);
    const Floats room = spare > -0.02F ? positive(spare) * four.touching * 0.5F : all(kFar);
    sums.room = simd::lower(sums.room, room);
    limits_[used_++] = {four.x, four.y, room};
  }

  WAYFIELD_INLINE static void follow(const Body& self, const Four& four, Vec2 heading, float shoving, Sums& sums) {
    const Floats along = four.x * heading.x + four.y * heading.y;
    const Floats aside = 1 - along * along;
    // Of two who go much the same way, just one leads. The small vector breaks ties.
    const Ints inFront = four.x * (four.wayX + (self.way.x + 0.03F)) + four.y * (four.wayY + (self.way.y + 0.05F)) > 0;
    const Ints settled = four.stuck < 0;
    const Ints leads =
        (inFront & ~settled & ~four.idle & (four.sameField | (four.agreement > -0.5F))) | (settled & four.sameField);

    const float haste = (1 + kWaryHaste * self.wary) / kFreeGap;
    const Floats behind = simd::lower((four.gap * (1 + kAsideGain * aside) + kAsideGap * aside) * haste,
                                      kCompanyPace + kCompanyGain * four.gap + positive(aside - 0.75F));
    const Floats apart = four.gap + 1;
    const Floats pressing = (four.gap + kShove) * shoving + 4 * positive(aside * apart * apart - 0.8F);
    const Ints counts = (along > 0) & (four.gap < kReach);
    const Floats pace = counts != 0 ? (leads != 0 ? behind : pressing) : all(1);
    sums.pace = simd::lower(sums.pace, pace);

    const Ints follows = counts & leads & (four.sameField | (four.agreement > 0.5F));
    sums.stuck = simd::lower(sums.stuck, (follows & (pace < 0.3F)) != 0 ? four.stuck : all(kFar));
    sums.wary = simd::higher(sums.wary, only(follows, four.wary - kWaryFade));
  }

  WAYFIELD_INLINE static void lean(const Body& self, const Four& four, Sums& sums) {
    const Floats front = four.x * self.way.x + four.y * self.way.y;
    const Floats right = four.y * self.way.x - four.x * self.way.y;
    sums.spread += four.close * four.close * right * (1 + kSpreadAhead * front);

    const Ints ahead = (front > 0) & ~four.sameField;
    const Ints oncoming = ahead & (four.agreement < -0.5F) & (four.gap < kReach);
    const Floats offset = right * (four.gap + 1) - kKeepRight;
    const Floats strength = four.close * positive(1 - offset * offset * (0.25F / (kDodgeWidth * kDodgeWidth)));
    sums.dodge += only(oncoming | (ahead & four.idle), offset > 0 ? strength : -strength);
    sums.wary = simd::higher(sums.wary, only(oncoming, all(1)));
  }

  WAYFIELD_INLINE static void makeWay(const Body& self, const Four& four, Sums& sums) {
    const Ints joins = four.sameField & (all(self.stuck) < 0);
    const Ints comes = (four.x * four.wayX + four.y * four.wayY < 0) & ~joins & (four.stuck >= 0);
    const Floats offset = (four.x * four.wayY - four.y * four.wayX) * (four.gap + 1);
    const Floats strength = only(comes, positive(1 - four.gap) * positive(1.1F - offset * offset));
    const Floats away = offset > 0 ? strength : -strength;
    sums.asideX -= away * four.wayY;
    sums.asideY += away * four.wayX;
  }

  std::vector<Limit> limits_;
  size_t used_ = 0;
};

}  // namespace wayfield::discs
