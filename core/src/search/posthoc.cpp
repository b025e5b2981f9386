#include "wayfield/search/posthoc.hpp"

#include <cmath>

#include "wayfield/search/trace_view.hpp"

namespace wayfield {
namespace {

constexpr std::string_view kPreamble =
    R"({"version":"1.4.0","views":{"main":[{"$":"rect","x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,)"
    R"("fill":"${{ color[$.type] }}"}]},"events":[)";

/// To three decimals, with no trailing zeros.
std::string inSteps(double tenths) {
  const int64_t thousandths = std::llround(tenths * 100);
  std::string text = std::to_string(thousandths / 1000);
  if (thousandths % 1000 == 0) return text;
  const std::string fraction = std::to_string(1000 + thousandths % 1000);
  return text + "." + fraction.substr(1, fraction.find_last_not_of('0'));
}

class EventList {
 public:
  explicit EventList(const Lattice& lattice) : lattice_(lattice) {}

  /// Ids are strings, since Posthoc reads a parent of 0 as none.
  void add(std::string_view type, const StateView& view) {
    const Point at = lattice_.point(view.state);
    json_.append(json_.size() == kPreamble.size() ? "\n" : ",\n").append(R"({"type":")").append(type).append("\"");
    field("id", "\"" + std::to_string(view.state) + "\"");
    field("x", std::to_string(at.x));
    field("y", std::to_string(at.y));
    if (view.condition != Condition::Unseen) {
      if (view.parent != view.state) field("pId", "\"" + std::to_string(view.parent) + "\"");
      field("g", inSteps(view.g));
      field("f", inSteps(view.f));
    }
    json_ += '}';
  }

  std::string finish() { return std::move(json_.append("\n]}\n")); }

 private:
  void field(std::string_view name, const std::string& value) {
    json_.append(",\"").append(name).append("\":").append(value);
  }

  const Lattice& lattice_;
  std::string json_{kPreamble};
};

void addExpansion(EventList& events, const TraceView& view) {
  const StateView current = *view.current();
  events.add("expanding", current);
  for (const Neighbour& neighbour : view.neighbours()) {
    if (!isAccepted(neighbour.verdict)) continue;
    events.add(neighbour.verdict == Verdict::New ? "generating" : "updating",
               view.state(neighbour.state, current.side));
  }
  events.add("closing", current);
}

}  // namespace

std::string posthocTrace(const Trace& trace, const Lattice& lattice, const GridQuery& query, const SearchResult& result,
                         uint32_t maxExpansions) {
  EventList events(lattice);
  if (lattice.contains(query.start)) events.add("source", TraceView(trace, {0}).state(lattice.cell(query.start)));
  for (const Point goal : query.goals) {
    if (lattice.contains(goal)) events.add("destination", {.state = lattice.cell(goal)});
  }

  const uint32_t count = std::min(trace.expansions(), maxExpansions);
  for (uint32_t expansion = 1; expansion <= count; ++expansion) addExpansion(events, TraceView(trace, {expansion}));

  if (count == trace.expansions() && !result.states.empty()) {
    // Posthoc draws the path by parents, so the backward half of a bidirectional one is linked the other way.
    const TraceView view(trace, {count});
    size_t forward = result.states.size() - 1;
    while (view.state(result.states[forward], Side::Forward).condition == Condition::Unseen) --forward;
    StateView last = view.state(result.states[forward], Side::Forward);
    for (size_t i = forward + 1; i < result.states.size(); ++i) {
      last = view.state(result.states[i], Side::Backward);
      last.parent = result.states[i - 1];
      last.g = result.cost - last.g;
      last.f = result.cost;
      events.add("updating", last);
    }
    events.add("end", last);
  }
  return events.finish();
}

}  // namespace wayfield
