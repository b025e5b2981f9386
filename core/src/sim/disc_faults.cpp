// Checking a crowd's arrays, which a game fills itself.
#include "wayfield/sim/detail/disc_crowd.hpp"

namespace wayfield {
namespace {

constexpr float kLargestNumber = 1e9F;

bool isModest(Vec2 v) {
  return std::abs(v.x) < kLargestNumber && std::abs(v.y) < kLargestNumber;
}

/// The end of a sentence that begins with the agent; empty if all is well.
std::string faultOf(std::span<const FieldView> fields, const Agents& agents, size_t slot) {
  const Vec2 at = agents.positions[slot];
  if (std::isnan(at.x) || std::isnan(at.y)) return {};
  if (!isModest(at)) return "has a position that is infinite, or over a billion. NaN marks an empty slot.";
  if (!isModest(agents.velocities[slot])) return "has a velocity that is NaN, infinite, or over a billion.";
  const float speed = Agents::of(agents.speeds, slot);
  if (!(speed >= 0 && speed < kLargestNumber)) return "needs a speed from 0 to a billion.";
  const float radius = Agents::of(agents.radii, slot);
  if (!(radius >= DiscCrowd::kLeastRadius && radius <= kMaxUnitSize / 2.0F))
    return "needs a radius from 0.05 to " + std::to_string(kMaxUnitSize / 2) + ".";
  const uint16_t field = Agents::of(agents.follows, slot);
  if (field == Agents::kStandsStill) return {};
  if (field >= fields.size() || !fields[field])
    return "follows field " + std::to_string(field) + ", and there is no such field.";
  if (!fields[field].field->isFree()) return "follows a field that was not built for free movement.";
  if (2 * radius > float(fields[field].map->unitSize())) {
    return "is wider than the unit that its field is for. Give it a field of a unit type of size " +
           std::to_string(int(std::ceil(2 * radius))) + ", or a smaller radius.";
  }
  return {};
}

}  // namespace

std::optional<Error> DiscCrowd::fault(std::span<const FieldView> fields, const Agents& agents, float seconds) {
  const size_t count = agents.positions.size();
  if (!(seconds >= 0 && seconds < kLargestNumber)) return Error{"A step needs a number of seconds, from 0 up."};
  if (count > kMaxAgents) return Error{"A crowd has at most a million agents."};
  if (fields.size() > kMaxFields) return Error{"A crowd follows at most " + std::to_string(kMaxFields) + " fields."};
  const std::array<std::pair<const char*, size_t>, 4> lengths{{{"velocities", agents.velocities.size()},
                                                               {"follows", agents.follows.size()},
                                                               {"radius", agents.radii.size()},
                                                               {"speed", agents.speeds.size()}}};
  for (const auto& [name, length] : lengths) {
    if (length == count || (length == 1 && name != lengths[0].first)) continue;
    return Error{"There are positions for " + std::to_string(count) + " agents, but " + name + " for " +
                 std::to_string(length) + "."};
  }
  for (size_t slot = 0; slot < count; ++slot) {
    const std::string fault = faultOf(fields, agents, slot);
    if (!fault.empty()) return Error{"Agent " + std::to_string(slot) + " " + fault};
  }
  return std::nullopt;
}

}  // namespace wayfield
