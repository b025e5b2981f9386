#include "wayfield/io/posthoc.hpp"

#include <cmath>

#include "wayfield/search/trace_view.hpp"

namespace wayfield {
namespace {

constexpr std::string_view kPreamble =
    R"({"version":"1.4.0","views":{"main":[{"$":"rect","x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,)"
    R"("fill":"${{ color[$.type] }}"}]},)"
    // Posthoc draws a path only if it is told where each event lies.
    R"("pivot":{"x":"${{ $.x + 0.5 }}","y":"${{ $.y + 0.5 }}","scale":1},"events":[)";

/// To three decimals, with no trailing zeros.
std::string inSteps(double tenths) {
  const int64_t thousandths = std::llround(tenths * 100);
  std::string text = std::to_string(thousandths / 1000);
  if (thousandths % 1000 == 0) return text;
  const std::string fraction = std::to_string(1000 + thousandths % 1000);
  return text + "." + fraction.substr(1, fraction.find_last_not_of('0'));
}

/// A string, since Posthoc reads a parent of 0 as none.
std::string idOf(StateId state) {
  return std::string("\"").append(std::to_string(state)).append("\"");
}

class EventList {
 public:
  explicit EventList(const Lattice& lattice) : lattice_(lattice) {}

  void add(std::string_view type, const StateView& view) {
    const Vec2 at = lattice_.centre(lattice_.point(cellOfState(view.state))) - middleOf({});
    json_.append(json_.size() == kPreamble.size() ? "\n" : ",\n").append(R"({"type":")").append(type).append("\"");
    field("id", idOf(view.state));
    field("x", inSteps(10.0 * at.x));
    field("y", inSteps(10.0 * at.y));
    if (view.condition != Condition::Unseen) {
      if (view.parent != view.state) field("pId", idOf(view.parent));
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

/// Posthoc draws a path by its parents, so the backward part of a bidirectional one has to be linked the other way.
void addEnd(EventList& events, const TraceView& view, const SearchResult& result) {
  const std::vector<StateId>& path = result.states;
  StateView last = view.state(view.atCell(path.back()).state, Side::Forward);
  if (view.state(path.back(), Side::Backward).condition != Condition::Unseen) {
    for (size_t i = 1; i < path.size(); ++i) {
      const StateView forward = view.state(path[i], Side::Forward);
      if (forward.condition != Condition::Unseen && forward.parent == path[i - 1]) continue;
      last = view.state(path[i], Side::Backward);
      last.parent = path[i - 1];
      last.g = std::max(result.cost - last.g, 0.0);
      last.f = result.cost;
      events.add("updating", last);
    }
  }
  events.add("end", last);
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

  if (count == trace.expansions() && !result.states.empty()) addEnd(events, TraceView(trace, {count}), result);
  return events.finish();
}

}  // namespace wayfield
