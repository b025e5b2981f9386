// The numbers of the crowd model. They are fitted to measurements of people: see tests/sim/disc_behaviour_test.cpp.
//
// A gap is the space between two discs, as a share of the distance at which they touch. A width is the time in which
// an agent walks its own diameter. So the model is the same at every size and speed.
#pragma once

namespace wayfield::discs {

inline constexpr float kReach = 1.75F;  ///< The widest gap that has any effect.

// Following. An agent's pace is the share of its speed at which it walks.
inline constexpr float kFreeGap = 1.47F;      ///< A follower's pace is its gap over this.
inline constexpr float kAsideGain = 0.88F;    ///< The gap to a leader who is off to one side counts for more,
inline constexpr float kAsideGap = 0.19F;     ///< and begins above 0.
inline constexpr float kCompanyPace = 0.76F;  ///< The pace with anybody close ahead, which Weidmann's curve needs,
inline constexpr float kCompanyGain = 0.07F;  ///< and its rise with the gap.
inline constexpr float kLeastPace = 0.05F;    ///< Below this it stands, so that queues do not jitter.
inline constexpr float kAcceleration = 2.0F;  ///< Pace gained in a width.
inline constexpr float kTurning = 1.3F;       ///< The share of a turn that is made in a width.

// Contact.
inline constexpr float kShove = 0.12F;        ///< The overlap to which it presses on one who does not lead it.
inline constexpr float kPush = 3.0F;          ///< The share of an overlap that each gives up in a width.
inline constexpr float kClosest = 0.78F;      ///< No move brings centres nearer than this share of touching.
inline constexpr float kMostContacts = 5.0F;  ///< One who overlaps more than these is in a heap.
inline constexpr float kElbowRoom = 0.25F;    ///< The gap that one who has arrived leaves for others of its field.

// Leaning aside, as the tangent of an angle.
inline constexpr float kSpread = 1.25F;       ///< Away from neighbours, which fills the width of a passage.
inline constexpr float kSpreadIfHeld = 9.0F;  ///< Its rise with the delay.
inline constexpr float kSpreadAhead = 0.3F;   ///< Its rise for a neighbour ahead.
inline constexpr float kMostSpread = 1.06F;
inline constexpr float kDodge = 3.0F;  ///< Away from those who come the other way.
inline constexpr float kDodgeWidth =
    1.0F;  ///< One who will pass farther off than this, in touching distances, is not dodged.
inline constexpr float kKeepRight = 0.08F;  ///< How far to its right one must be for it to pass on the left.
inline constexpr float kMostDodge = 1.0F;
inline constexpr float kWaryLean = 0.09F;  ///< A wary agent does not spread, and drifts right. That forms lanes.
inline constexpr float kWaryHaste = 0.6F;  ///< It also follows more closely, which keeps a lane whole.
inline constexpr float kWaryFade = 0.02F;  ///< Wariness lost from a leader to its follower.
inline constexpr float kWaryDecay = 0.1F;  ///< And in a width.

// Widths without headway, before it...
inline constexpr float kCarefulAfter = 3.0F;    ///< heads straight for the next cell;
inline constexpr float kNarrowPatience = 5.0F;  ///< squeezes past those who go another way, in a passage for one;
inline constexpr float kPatience = 15.0F;       ///< does so anywhere;
inline constexpr float kLastPatience = 25.0F;   ///< squeezes past anybody.
/// Diameters that it may go without reaching a cheaper cell. After that it is taken to be going in circles.
inline constexpr int kMostDetours = 8;

inline constexpr float kDelayRate = 0.4F;      ///< The share of the delay that is renewed in a width.
inline constexpr float kKnockSeconds = 0.25F;  ///< The time constant of a knock.

// Jams.
inline constexpr float kJamCost = 7.0F;     ///< Tenths for each of the 3 x 3 cells round an agent that is held still.
inline constexpr float kJamSeconds = 4.0F;  ///< The time constant. Any shorter, crowds swing between doors.
inline constexpr float kLeastJam = 0.05F;

}  // namespace wayfield::discs
