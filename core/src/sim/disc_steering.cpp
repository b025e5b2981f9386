#include "disc_steering.hpp"

namespace wayfield::discs {
namespace {

using simd::higher;
using simd::lower;

WAYFIELD_INLINE Floats positive(Floats values) {
  return higher(values, Floats{});
}
WAYFIELD_INLINE Floats clamped(Floats values, float least, float most) {
  return lower(higher(values, all(least)), all(most));
}
WAYFIELD_INLINE Vectors unit(Vectors v) {
  return v * (1 / (simd::squareRoot(dot(v, v)) + 1e-9F));
}

/// How each of four agents stands to one neighbour.
struct Pair {
  Vectors towards;  ///< A unit vector.
  Floats touching;
  Floats gap;        ///< Far, for the agent itself and for one that it is squeezing past.
  Floats front;      ///< The cosine between its way and the neighbour.
  Floats agreement;  ///< The cosine between their ways.
  Ints sameField;
  Ints idle;
  Ints passing;
};

WAYFIELD_INLINE Pair pairOf(const Bodies& self, const Bodies& other) {
  const Vectors offset = other.at - self.at;
  const Floats distance = simd::squareRoot(dot(offset, offset)) + 1e-9F;
  const Floats touching = other.radius + self.radius;
  const Floats inverse = 1 / (distance * touching);
  const Vectors towards = offset * (touching * inverse);
  Pair pair{towards,
            touching,
            distance * distance * inverse - 1,
            dot(towards, self.way),
            dot(other.way, self.way),
            ((other.tag ^ self.tag) & Body::kFieldBits) == 0,
            (other.tag & Body::kIdle) != 0,
            {}};
  Ints ignored = other.tag == self.tag;
  if (const Ints flags = other.tag | self.tag; simd::any(flags & (Body::kSqueezes | Body::kSqueezesPastAll))) {
    const Ints crosses = ~pair.sameField & ((pair.agreement < 0.5F) | (other.stuck < 0) | (self.stuck < 0));
    const Ints may = (((flags & Body::kSqueezes) != 0) & crosses) | ((flags & Body::kSqueezesPastAll) != 0);
    const Ints passed = may & ~ignored & (pair.gap < 0.1F);
    pair.passing = passed & ((pair.gap < -kShove) | (pair.front > 0));
    ignored |= passed;
  }
  pair.gap += only(ignored, all(Company::kFar));
  return pair;
}

/// Returns the room that each has towards the neighbour.
WAYFIELD_INLINE Floats touch(const Pair& pair, Floats elbowRoom, Company& company) {
  const Floats overlap = positive(only(pair.sameField, elbowRoom) - pair.gap) * pair.touching;
  company.contacts += only(overlap > 0, all(1));
  company.push = company.push - pair.towards * overlap;
  company.leastGap = lower(company.leastGap, pair.gap);
  company.passing |= pair.passing;
  // Each may use up half of the room. Two that are too near already are left to the push.
  const Floats spare = pair.gap + (1 - kClosest);
  const Floats room = positive(spare) * pair.touching * 0.5F + only(spare < -0.02F, all(Company::kFar));
  company.room = lower(company.room, room);
  return room;
}

WAYFIELD_INLINE void follow(const Bodies& self, const Bodies& other, const Pair& pair, const Gait& gait, Floats shoving,
                            Floats haste, Company& company) {
  const Floats along = dot(pair.towards, gait.heading);
  const Floats aside = 1 - along * along;
  // Of two who go much the same way, just one leads. The small vector breaks ties.
  const Ints inFront = dot(pair.towards, other.way + self.way + Vectors{all(0.03F), all(0.05F)}) > 0;
  const Ints settled = other.stuck < 0;
  const Ints leads =
      (inFront & ~settled & ~pair.idle & (pair.sameField | (pair.agreement > -0.5F))) | (settled & pair.sameField);

  const Floats behind = lower((pair.gap * (1 + kAsideGain * aside) + kAsideGap * aside) * haste,
                              kCompanyPace + kCompanyGain * pair.gap + positive(aside - 0.75F));
  const Floats apart = pair.gap + 1;
  const Floats pressing = (pair.gap + kShove) * shoving + 4 * positive(aside * apart * apart - 0.8F);
  const Ints counts = (along > 0) & (pair.gap < kReach);
  const Floats pace = higher(only(leads, behind) + only(~leads, pressing), only(~counts, all(1)));
  company.pace = lower(company.pace, pace);

  const Ints follows = counts & leads & (pair.sameField | (pair.agreement > 0.5F));
  company.stuck = lower(company.stuck, other.stuck + only(~(follows & (pace < 0.3F)), all(Company::kFar)));
  company.wary = higher(company.wary, only(follows, other.wary - kWaryFade));
}

WAYFIELD_INLINE void lean(const Bodies& self, const Pair& pair, Company& company) {
  const Floats close = positive(1 - pair.gap * (1 / kReach));
  const Floats right = dot(pair.towards, self.way.toTheRight());
  company.spread += close * close * right * (1 + kSpreadAhead * pair.front);

  const Ints ahead = (pair.front > 0) & ~pair.sameField;
  const Ints oncoming = ahead & (pair.agreement < -0.5F) & (pair.gap < kReach);
  const Ints dodged = oncoming | (ahead & pair.idle);
  if (!simd::any(dodged)) return;
  const Floats offset = right * (pair.gap + 1) - kKeepRight;
  const Floats strength = close * positive(1 - offset * offset * (1 / (kDodgeWidth * kDodgeWidth)));
  company.dodge += only(dodged, offset > 0 ? strength : -strength);
  company.wary = higher(company.wary, only(oncoming, all(1)));
}

WAYFIELD_INLINE void makeWay(const Bodies& self, const Bodies& other, const Pair& pair, Company& company) {
  const Ints joins = pair.sameField & (self.stuck < 0);
  const Ints comes = (dot(pair.towards, other.way) < 0) & ~joins & (other.stuck >= 0);
  const Floats offset = -dot(pair.towards, other.way.toTheRight()) * (pair.gap + 1);
  const Floats strength = only(comes, positive(1 - pair.gap) * positive(1.1F - offset * offset));
  company.aside = company.aside + other.way.toTheRight() * (offset > 0 ? strength : -strength);
}

WAYFIELD_INLINE void walk(const Bodies& self, const Company& company, Gait& gait) {
  const Floats spread = clamped(company.spread * kSpread * (1 + kSpreadIfHeld * gait.delay), -kMostSpread, kMostSpread);
  const Floats dodge = clamped(company.dodge * kDodge, -kMostDodge, kMostDodge);
  const Ints squeezes = (self.tag & (Body::kSqueezes | Body::kSqueezesPastAll)) != 0;
  const Floats boldness = only(~squeezes, clamped(2 - self.stuck * (1 / kCarefulAfter), 0, 1));
  const Floats slant = (kWaryLean * self.wary - dodge - spread * (1 - self.wary)) * boldness;
  const Vectors wanted = unit(self.way + self.way.toTheRight() * slant);
  const Floats agility = higher(gait.widths, gait.plainWidths);
  // A sharp turn is made at once, or it would walk on the wrong way.
  const Floats facing = dot(gait.heading, wanted);
  const Floats sharp = only(facing < 0.3F, all(0.6F)) + only(facing < -0.5F, all(0.3F));
  gait.heading = unit(gait.heading + (wanted - gait.heading) * clamped(higher(kTurning * agility, sharp), 0, 1));
  gait.pace = lower(only(company.pace >= kLeastPace, company.pace), gait.pace + kAcceleration * agility);
}

}  // namespace

Company Steering::steer(const Bodies& self, Gait& gait, std::span<const Body> bodies,
                        const std::array<Bins::List, 4>& near) {
  neighbours_ = near[0].size();
  if (limits_.size() < neighbours_) limits_.resize(neighbours_);
  const Ints idle = (self.tag & Body::kIdle) != 0;
  const Floats elbowRoom = only(idle & (self.stuck < 0), all(kElbowRoom));
  const Floats shoving = 0.4F / higher(gait.widths, all(0.1F));
  const Floats haste = (1 + kWaryHaste * self.wary) * (1 / kFreeGap);
  Company company;
  Limit* limit = limits_.data();
  for (size_t i = 0; i < near[0].size(); ++i) {
    const Bodies other =
        Bodies::of({&bodies[near[0][i]], &bodies[near[1][i]], &bodies[near[2][i]], &bodies[near[3][i]]});
    const Pair pair = pairOf(self, other);
    *limit++ = {pair.towards, touch(pair, elbowRoom, company)};
    follow(self, other, pair, gait, shoving, haste, company);
    lean(self, pair, company);
    if (simd::any(idle)) makeWay(self, other, pair, company);
  }
  // Among many, a whole push from each would overshoot.
  const Vectors push = company.push * (lower(2 * kPush * gait.plainWidths, all(1)) / higher(company.contacts, all(2)));
  const Floats longest = 4 * self.radius * gait.plainWidths;
  company.push = push * lower(all(1), longest / (simd::squareRoot(dot(push, push)) + 1e-9F));
  walk(self, company, gait);
  return company;
}

}  // namespace wayfield::discs
