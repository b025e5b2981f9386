// A search as it stood at one moment. Costs are in the problem's units: tenths on a grid.
#pragma once

#include <optional>

#include "wayfield/search/trace.hpp"

namespace wayfield {

/// Numbers past the end mean the end.
struct Moment {
  uint32_t expansion = 0;              ///< Counted from 1. At 0 the starts are open and nothing is closed.
  std::optional<uint32_t> neighbours;  ///< How many of that expansion's have been handled. By default, all.
};

enum class Condition : uint8_t { Unseen, Open, Closed };

struct StateView {
  StateId state = 0;
  Condition condition = Condition::Unseen;
  Side side = Side::Forward;
  bool bothSides = false;  ///< Whether the other side has seen it too.
  bool reopened = false;   ///< At any time so far.
  double g = 0;
  double h = 0;           ///< Before any weight.
  double f = 0;           ///< What the open list is sorted by; see Priority.
  StateId parent = 0;     ///< A start is its own.
  uint32_t openedAt = 0;  ///< The expansion that last opened it.
  uint32_t closedAt = 0;  ///< 0 unless it is closed.
};

struct Neighbour {
  StateId state = 0;
  Verdict verdict = Verdict::New;
  double g = 0;  ///< The cost on offer. For one that is turned away, its last step has the precision of a float.
};

/// Cheap to make. It is valid until the trace records again.
class TraceView {
 public:
  TraceView(const Trace& trace, Moment moment);

  /// If both sides have seen the state: the backward one only if that alone has closed it.
  StateView state(StateId id) const;
  StateView state(StateId id, Side side) const;
  /// On a grid. Where a turn cost gives a cell several states, the cheapest of those that are furthest on.
  StateView atCell(uint32_t cell) const;
  /// From `id` back to its start, by parents: for jump point search and Theta* they lie apart. Empty if it is unseen.
  std::vector<StateId> pathBack(StateId id) const;
  std::vector<StateId> pathBack(StateId id, Side side) const;

  /// The first `count` open states of one side, in the order in which the search would take them.
  std::vector<StateView> openList(uint32_t count, Side side = Side::Forward) const;
  SearchCounts counts() const;

  /// The state being expanded; none at expansion 0.
  std::optional<StateView> current() const;
  /// All of its successors in order, whether or not this moment has come to them.
  std::vector<Neighbour> neighbours() const;

 private:
  Trace::Tally tallyAfter(uint32_t expansion) const;
  Trace::LabelLink labelOf(StateId id, Side side) const;
  uint32_t openingOf(uint32_t label) const;

  const Trace* trace_;
  uint32_t expansion_;
  Trace::Tally tally_;
};

}  // namespace wayfield
