// A step is cut into moves of less than a radius. In each, every agent decides from where the others stood before it.
#include "wayfield/sim/detail/disc_crowd.hpp"

#include <utility>

#include "disc_ground.hpp"
#include "disc_steering.hpp"
#include "wayfield/base/detail/random.hpp"

namespace wayfield {

using namespace discs;  // NOLINT(google-build-using-namespace)

struct DiscCrowd::Scratch {
  std::vector<Body> bodies;
  Bins bins;
  Steering steering;
  std::vector<FieldView> views;  ///< The fields, and last the bare ground.
  std::vector<uint32_t> atPortals;
  std::vector<uint32_t> crossed;
};

class DiscCrowd::Stepper {
 public:
  Stepper(DiscCrowd& crowd, const CostMap& map, const Agents& agents)
      : crowd_(crowd), scratch_(*crowd.scratch_), map_(map), agents_(agents) {}

  void run(float seconds) {
    for (size_t slot = 0; slot < agents_.positions.size(); ++slot) begin(slot);
    // Beyond the most moves, agents fall behind their speed.
    float left = seconds;
    for (int movesLeft = kMostMoves; movesLeft > 0 && left > 0; --movesLeft) {
      const float rate = look();
      const float moves = std::clamp(std::ceil(left * rate), 1.0F, float(movesLeft));
      seconds_ = rate * left > moves ? 1 / rate : left / moves;
      left = moves == 1 ? 0 : left - seconds_;
      scratch_.bins.sort(map_, scratch_.bodies, 1 + kReach);
      moveAll();
      crossPortals();
    }
    for (size_t slot = 0; slot < agents_.positions.size(); ++slot) {
      Disc& disc = crowd_.discs_[slot];
      if (disc.state != DiscState::Empty) agents_.velocities[slot] = disc.velocity = disc.velocity * (1 / seconds);
    }
  }

 private:
  static constexpr int kMostMoves = 64;
  static constexpr float kRadiiInMove = 0.6F;
  static constexpr float kLeastSlowness = 0.1F;
  /// A cell's cost can stay the same while its slope changes, so that is read again after this many steps.
  static constexpr uint32_t kSlopeSteps = 32;
  static constexpr float kSettled = -1e3F;

  const FieldView& viewOf(const Disc& disc) const {
    return scratch_.views[std::min<size_t>(disc.field, scratch_.views.size() - 1)];
  }

  /// Takes in what the caller has changed. Until the step ends, Disc::velocity sums the moves.
  WAYFIELD_INLINE void begin(size_t slot) {
    Disc& disc = crowd_.discs_[slot];
    const Vec2 at = agents_.positions[slot];
    if (std::isnan(at.x) || std::isnan(at.y)) {
      if (disc.state != DiscState::Empty) disc = {};
      return;
    }
    const uint16_t field = Agents::of(agents_.follows, slot);
    if (field == Agents::kStandsStill) {
      disc.state = DiscState::Standing;
    } else if (field != disc.field || disc.state == DiscState::Standing || (crowd_.steps_ + slot) % kSlopeSteps == 0) {
      if (std::exchange(disc.field, field) != field) disc.leastCost = HUGE_VALF;
      disc.state = DiscState::NoRoute;
      disc.stale = true;
    }
    if (const Vec2 given = agents_.velocities[slot]; given != disc.velocity) {
      // What lies along its heading, up to its pace, is its own walking.
      const float walking = std::clamp(dot(given, disc.heading), 0.0F, disc.pace * disc.speed);
      disc.pace = walking > 0 ? walking / disc.speed : 0;
      disc.knock = given - disc.heading * walking;
    }
    disc.velocity = {};
    disc.jumped = disc.squeezed = false;
  }

  /// Finds each agent's way. Returns the moves a second that the fastest needs.
  float look() {
    scratch_.bodies.clear();
    float rate = 0;
    for (size_t slot = 0; slot < agents_.positions.size(); ++slot) {
      Disc& disc = crowd_.discs_[slot];
      if (disc.state == DiscState::Empty) continue;
      const float radius = Agents::of(agents_.radii, slot);
      const Ground ground(viewOf(disc), radius);
      Vec2& at = agents_.positions[slot];
      at = ground.onMap(at);
      std::optional<Cell> cell = ground.cellAt(at);
      if (!cell) cell = lift(disc, at, ground);
      if (!cell) continue;
      const Vec2 way = wayOf(disc, *cell, at, ground);
      const float knock = disc.knock == Vec2{} ? 0 : std::sqrt(dot(disc.knock, disc.knock));
      const float longest = std::min(kRadiiInMove * radius, Ground::kLongestMove);
      disc.speed = Agents::of(agents_.speeds, slot) / std::max(ground.slowness(*cell), kLeastSlowness);
      if (disc.heading == Vec2{}) disc.heading = way;
      const float speed = disc.speed + knock;
      if (speed > rate * longest) rate = speed / longest;

      int32_t flags = disc.state == DiscState::Moving ? 0 : Body::kIdle;
      if (disc.squeezing) flags |= disc.stuck > kLastPatience ? Body::kSqueezesPastAll : Body::kSqueezes;
      const uint32_t field = disc.state == DiscState::Standing ? kMaxFields : disc.field;
      const uint32_t tag = uint32_t(slot) << Body::kSlotShift | field << Body::kFieldShift | uint32_t(flags);
      scratch_.bodies.push_back({at, way, radius, disc.wary, disc.stuck, tag});
    }
    return rate;
  }

  std::optional<Cell> lift(Disc& disc, Vec2& at, const Ground& ground) {
    disc.cell = Disc::kNoCell;
    const std::optional<Vec2> out = ground.wayOut(at, liftingEffort_);
    if (disc.state != DiscState::Standing) disc.state = DiscState::NoRoute;
    if (!out) return std::nullopt;
    at = *out;
    disc.jumped = true;
    return ground.cellAt(at);
  }

  WAYFIELD_INLINE Vec2 wayOf(Disc& disc, Cell cell, Vec2 at, const Ground& ground) const {
    const bool entered = std::exchange(disc.cell, cell) != cell;
    if (disc.state == DiscState::Standing) return {};
    const FieldView& view = viewOf(disc);
    if (const float cost = view.field->values<float>()[cell]; entered || cost != disc.cost || disc.stale) {
      // A field that has changed, or a knock, gives it a fresh start.
      if (cost < disc.leastCost || (!entered && cost != disc.cost) || disc.knock != Vec2{}) {
        disc.leastCost = cost;
        disc.detours = 0;
      }
      disc.cost = cost;
      disc.stale = false;
      disc.slope = view.slope(cell);
      disc.careful = disc.careful && !entered;
      if (disc.slope != Vec2{} || view.next(cell)) {
        disc.state = DiscState::Moving;
      } else {
        disc.state = view.field->reaches(cell) ? DiscState::Arrived : DiscState::NoRoute;
        if (disc.state == DiscState::Arrived) disc.stuck = kSettled;
      }
    }
    if (disc.state != DiscState::Moving || disc.pause > 0) return {};
    return disc.careful || disc.stuck > kCarefulAfter || disc.slope == Vec2{} ? ground.straightOn(at, cell)
                                                                              : disc.slope;
  }

  void moveAll() {
    const std::span bodies = scratch_.bins.bodies();
    Bins::Four four{};
    size_t count = 0;
    for (uint32_t index = 0; index < bodies.size(); ++index) {
      // A copy from across the seam is only there to be seen.
      if (map_.rules().wrap && bodies[index].at != agents_.positions[bodies[index].slot()]) continue;
      four[count++] = index;
      if (count == four.size()) moveFour(four, std::exchange(count, 0));
    }
    if (count > 0) moveFour(four, count);
  }

  /// Lanes from `count` on hold any body, and are not moved.
  void moveFour(Bins::Four indexes, size_t count) {
    const std::span bodies = scratch_.bins.bodies();
    const std::array four{&bodies[indexes[0]], &bodies[indexes[1]], &bodies[indexes[2]], &bodies[indexes[3]]};
    const Bodies self = Bodies::of(four);
    const auto ofEach = [&](auto read) {
      const auto at = [&](size_t lane) { return read(crowd_.discs_[four[lane]->slot()], four[lane]->slot()); };
      return Floats{at(0), at(1), at(2), at(3)};
    };
    const Floats perWidth = seconds_ / (2 * self.radius);
    Gait gait{
        .heading = {ofEach([](const Disc& disc, size_t) { return disc.heading.x; }),
                    ofEach([](const Disc& disc, size_t) { return disc.heading.y; })},
        .pace = ofEach([](const Disc& disc, size_t) { return disc.pace; }),
        .delay = ofEach([](const Disc& disc, size_t) { return disc.delay; }),
        .widths = ofEach([](const Disc& disc, size_t) { return disc.speed; }) * perWidth,
        .plainWidths = ofEach([&](const Disc&, size_t slot) { return Agents::of(agents_.speeds, slot); }) * perWidth};
    const std::array near = scratch_.bins.near(indexes, crowd_.steps_ * 7919);
    const Company company = scratch_.steering.steer(self, gait, bodies, near);
    for (size_t lane = 0; lane < count; ++lane) move(*four[lane], lane, gait, company);
  }

  WAYFIELD_INLINE void move(const Body& body, size_t lane, const Gait& gait, const Company& company) {
    const uint32_t slot = body.slot();
    Disc& disc = crowd_.discs_[slot];
    const Ground ground(viewOf(disc), body.radius);
    const float stride = disc.speed * seconds_;
    const bool idle = body.way == Vec2{};
    disc.pace = idle ? 0 : gait.pace[lane];
    if (!idle) disc.heading = gait.heading[lane];
    Vec2 move = (idle ? standAside(disc, company.aside[lane]) : disc.heading * disc.pace) * stride;

    // One that was put on top of others must be free to get clear.
    const bool tangled = company.leastGap[lane] < -0.3F;
    disc.squeezed = disc.squeezed || disc.squeezing || tangled;
    Vec2 push = company.push[lane];
    // Within a heap the pushes cancel out, and on one spot they have no direction. So each takes a way of its own.
    const bool heaped = tangled && company.contacts[lane] > kMostContacts;
    if (heaped || company.leastGap[lane] < -0.99F) {
      const uint64_t turn = heaped ? crowd_.steps_ / 1024 : crowd_.steps_;
      push = scatterOf(turn << 32 | slot) * (4 * body.radius * gait.plainWidths[lane]);
      if (heaped) disc.detours = 0;
    }
    move = move + push;
    if (disc.knock != Vec2{}) {
      move = move + disc.knock * seconds_;
      disc.knock = disc.knock * (kKnockSeconds / (kKnockSeconds + seconds_));
      if (dot(disc.knock, disc.knock) < 1e-3F) disc.knock = {};
    }
    move = dot(move, move) > 1e-4F * stride * stride ? move + disc.remainder : Vec2{};

    move = ground.slide(body.at, shortened(move, Ground::kLongestMove), disc);
    const float room = company.room[lane];
    if (!tangled && dot(move, move) > room * room) move = keepDistance(body, lane, move, ground);
    agents_.positions[slot] = ground.onMap(body.at + move);
    disc.remainder = move - ((body.at + move) - body.at);
    disc.velocity = disc.velocity + move;

    const bool tries = disc.state == DiscState::Moving && disc.pause <= 0;
    const float widths = gait.widths[lane];
    const float lost = tries && stride > 0 ? std::clamp(1 - dot(move, body.way) / stride, 0.0F, 1.0F) : 0;
    disc.delay += (lost - disc.delay) * std::min(1.0F, kDelayRate * widths);
    if (disc.delay < 1e-3F) disc.delay = 0;
    disc.wary = std::max(company.wary[lane], disc.wary - kWaryDecay * widths);
    if (tries) {
      countStuck(disc, body, company.stuck[lane], company.passing[lane] != 0, widths);
      if (idle) scratch_.atPortals.push_back(slot);
    } else {
      disc.stuck = disc.state == DiscState::Arrived ? kSettled : 0;
      disc.pause = std::max(disc.pause - seconds_, 0.0F);
    }
    decideSqueezing(disc, ground, company.passing[lane] != 0);
  }

  /// These fill the unit disc evenly, but for the square's corners.
  static Vec2 scatterOf(uint64_t seed) {
    const uint64_t bits = scramble(seed + 1);
    return shortened(Vec2{float(int16_t(bits)), float(int16_t(bits >> 16))} * (1.0F / 30'000), 1);
  }

  static Vec2 shortened(Vec2 v, float most) { return dot(v, v) > most * most ? v * (most / std::sqrt(dot(v, v))) : v; }

  /// Part of a move can end where the whole would not, such as in a cell whose corner it cuts.
  Vec2 keepDistance(const Body& body, size_t lane, Vec2 move, const Ground& ground) {
    Disc& disc = crowd_.discs_[body.slot()];
    const float share = scratch_.steering.shareAllowed(lane, move);
    if (share == 1) return move;
    const Vec2 part = ground.slide(body.at, move * share, disc);
    return part == move * share || scratch_.steering.shareAllowed(lane, part) > 0.9F ? part
                                                                                     : ground.slide(body.at, {}, disc);
  }

  /// Returns a move, in strides.
  static Vec2 standAside(Disc& disc, Vec2 aside) {
    disc.careful = aside == Vec2{} && disc.knock == Vec2{};
    return disc.state == DiscState::Moving ? Vec2{} : shortened(aside, 1);
  }

  static void countStuck(Disc& disc, const Body& body, float stuckAhead, bool passing, float widths) {
    const Vec2 gone = body.at - disc.anchor;
    const bool forcing = passing && disc.stuck > kLastPatience;
    if (dot(gone, gone) > 4 * body.radius * body.radius && !forcing && disc.detours < kMostDetours) {
      ++disc.detours;
      disc.anchor = body.at;
      disc.stuck = 0;
    } else {
      // A queue is not stuck while its head moves.
      disc.stuck = std::min(std::max(disc.stuck, 0.0F) + widths, stuckAhead + widths / 4);
    }
  }

  /// Whoever is being squeezed past joins in, so that two files can pass through each other.
  void decideSqueezing(Disc& disc, const Ground& ground, bool passing) {
    if (!passing && !disc.squeezing && disc.stuck <= kNarrowPatience) return;
    const bool impatient = disc.stuck > kNarrowPatience && (disc.stuck > kPatience || ground.isNarrow(disc.cell));
    crowd_.trades_ += uint32_t(passing && impatient && disc.squeezing && !disc.traded);
    disc.traded = disc.squeezing && (disc.traded || passing);
    disc.squeezing = crowd_.maySqueeze_ && (impatient || passing);
  }

  /// Each goes through once the exit is clear, and waits there for as long as the portal costs.
  void crossPortals() {
    for (const uint32_t slot : scratch_.atPortals) {
      Disc& disc = crowd_.discs_[slot];
      const std::optional<Step> step = viewOf(disc).next(disc.cell);
      const float speed = Agents::of(agents_.speeds, slot);
      const float radius = Agents::of(agents_.radii, slot);
      if (!step || speed == 0) continue;
      const Vec2 exit = Ground(viewOf(disc), radius).middle(step->to);
      if (!isClear(exit, radius, slot) && !(disc.squeezing && disc.stuck > kLastPatience)) continue;
      agents_.positions[slot] = exit;
      scratch_.crossed.push_back(slot);
      disc.pause = float(step->portal) / kPlainCost / speed;
      disc.jumped = true;
      if (disc.detours < kMostDetours) ++disc.detours;
    }
    scratch_.atPortals.clear();
    scratch_.crossed.clear();
  }

  bool isClear(Vec2 at, float radius, uint32_t slot) const {
    const auto blocks = [&](uint32_t other) {
      const float least = (1 - kShove) * (radius + Agents::of(agents_.radii, other));
      return other != slot && areWithin(least, agents_.positions[other], at, map_);
    };
    const std::span near = scratch_.bins.near(at, radius);
    return std::none_of(near.begin(), near.end(),
                        [&](uint32_t i) { return blocks(scratch_.bins.bodies()[i].slot()); }) &&
           std::none_of(scratch_.crossed.begin(), scratch_.crossed.end(), blocks);
  }

  DiscCrowd& crowd_;
  Scratch& scratch_;
  const CostMap& map_;
  const Agents& agents_;
  float seconds_ = 0;                  ///< Of one move.
  int64_t liftingEffort_ = 4'000'000;  ///< In cells. Those who get none wait for the next step.
};

void DiscCrowd::step(const CostMap& ground, std::span<const FieldView> fields, const Agents& agents, float seconds) {
  constexpr float kJamInterval = 0.25F;
  if (seconds < 1e-9F) return;
  if (!scratch_) static_cast<std::shared_ptr<Scratch>&>(scratch_) = std::make_shared<Scratch>();
  std::vector<FieldView>& views = scratch_->views;
  views.assign(fields.begin(), fields.end());
  views.emplace_back();
  for (FieldView& view : views) view.map = view ? view.map : &ground;
  discs_.resize(agents.positions.size());
  ++steps_;
  Stepper(*this, ground, agents).run(seconds);

  secondsSinceJams_ += seconds;
  if (secondsSinceJams_ < kJamInterval) return;
  for (const Disc& disc : discs_) {
    if (disc.cell != Disc::kNoCell) jams_.note(disc.cell, disc.delay);
  }
  jams_.update(ground, std::exchange(secondsSinceJams_, 0));
}

}  // namespace wayfield
