#include "search.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

EMSCRIPTEN_DECLARE_VAL_TYPE(HeuristicCallback);

namespace {

const Graph& graphOf(const SearchRun& run, GraphKind kind) {
  static const Puzzle kPuzzle;
  return kind == GraphKind::Roads ? static_cast<const Graph&>(run.edges) : kPuzzle;
}

/// Returns why the terms are no formula, or nothing.
std::string useFormula(SearchRun& run, std::vector<Formula::Term> terms) {
  const Result<Formula> formula = Formula::of(std::move(terms));
  if (!formula) return formula.error().message;
  run.own = {*formula};
  return {};
}

/// For searches on that world, until the next call; an empty array takes them away. Returns the fault, or nothing.
std::string useExtra(SearchRun& run, const World& world, const std::vector<float>& costs) {
  const std::optional<Error> fault = costs.empty() ? std::nullopt : ExtraCosts::fault(world.grid(), costs);
  run.extra = fault ? ExtraCosts() : ExtraCosts(costs);
  return fault ? fault->message : std::string();
}

void useCallback(SearchRun& run, const HeuristicCallback& callback) {
  run.own = {[callback](const HeuristicInputs& inputs) {
    const auto& [gap, at, goal] = inputs;
    return callback(gap.x, gap.y, at.x, at.y, goal.x, goal.y).as<double>();
  }};
}

}  // namespace

EMSCRIPTEN_BINDINGS(search_values) {
  registerEnums<GraphKind, Algorithm, Heuristic, TieBreak, Refusal, Guarantee, SearchStatus, SearchLimit, Verdict,
                Condition, Side, Formula::Op>();
  registerList<Formula::Term>("FormulaTerm");
  register_optional<OwnHeuristic::Fault>();
  register_type<HeuristicCallback>(
      "(dx: number, dy: number, x: number, y: number, goalX: number, goalY: number) => number");
  register_optional<bool>();
  register_optional<double>();
  register_optional<StateView>();
  registerList<StateView>("StateView");
  registerList<Neighbour>("Neighbour");

  value_object<SearchSettings>("SearchSettings")
      .field("algorithm", &SearchSettings::algorithm)
      .field("heuristic", &SearchSettings::heuristic)
      .field("weight", &SearchSettings::weight)
      .field("tieBreak", &SearchSettings::tieBreak)
      .field("reopen", &SearchSettings::reopen);
  value_object<GridQuery>("GridQuery")
      .field("start", &GridQuery::start)
      .field("goals", &GridQuery::goals)
      .field("exact", &GridQuery::exact)
      .field("closest", &GridQuery::closest)
      .field("costLimit", &GridQuery::costLimit)
      .field("nodeBudget", &GridQuery::nodeBudget)
      .field("turnCost", &GridQuery::turnCost);
  value_object<Formula::Term>("FormulaTerm").field("op", &Formula::Term::op).field("number", &Formula::Term::number);
  value_object<OwnHeuristic::Fault>("HeuristicFault")
      .field("at", &OwnHeuristic::Fault::at)
      .field("value", &OwnHeuristic::Fault::value);
  value_object<Assessment>("Assessment")
      .field("refusal", &Assessment::refusal)
      .field("reason", &Assessment::reason)
      .field("guarantee", &Assessment::guarantee)
      .field("heuristic", &Assessment::heuristic)
      .field("admissible", &Assessment::admissible)
      .field("consistent", &Assessment::consistent)
      .field("reopen", &Assessment::reopen)
      .field("straightStep", &Assessment::straightStep);
  value_object<SearchCounts>("SearchCounts")
      .field("expanded", &SearchCounts::expanded)
      .field("generated", &SearchCounts::generated)
      .field("rejected", &SearchCounts::rejected)
      .field("allocated", &SearchCounts::allocated)
      .field("reopened", &SearchCounts::reopened);
  value_object<SearchResult>("SearchResult")
      .field("status", &SearchResult::status)
      .field("limit", &SearchResult::limit)
      .field("cost", &SearchResult::cost)
      .field("states", &SearchResult::states)
      .field("counts", &SearchResult::counts)
      .field("goalsLeftOut", &SearchResult::goalsLeftOut);
  value_object<StateView>("StateView")
      .field("state", &StateView::state)
      .field("condition", &StateView::condition)
      .field("side", &StateView::side)
      .field("reopened", &StateView::reopened)
      .field("g", &StateView::g)
      .field("h", &StateView::h)
      .field("f", &StateView::f)
      .field("parent", &StateView::parent)
      .field("openedAt", &StateView::openedAt)
      .field("closedAt", &StateView::closedAt);
  value_object<Neighbour>("Neighbour")
      .field("state", &Neighbour::state)
      .field("verdict", &Neighbour::verdict)
      .field("g", &Neighbour::g);
}

EMSCRIPTEN_BINDINGS(search) {
  function(
      "boardState(board)", +[](const std::string& board) { return Puzzle::stateOf(board); });
  function("boardOf(state)", &Puzzle::boardOf);

  function(
      "assessGraph(run, graph, settings)", +[](const SearchRun& run, GraphKind kind, const SearchSettings& settings) {
        return assess(graphOf(run, kind), settings);
      });
  function(
      "assessGrid(world, mover, query, settings)",
      +[](World& world, MoverId mover, const GridQuery& query, const SearchSettings& settings) {
        return assess(world.costs(mover), query, settings);
      });
  function(
      "findPath(world, mover, query, settings)",
      +[](World& world, MoverId mover, const GridQuery& query, const SearchSettings& settings) {
        return SearchResult(GridSearch().run(world.costs(mover), query, settings));
      });

  class_<SearchRun>("SearchRun")
      .constructor()
      .function(
          "beginOnGrid(world, mover, query, settings, traced)",
          +[](SearchRun& run, World& world, MoverId mover, GridQuery query, const SearchSettings& settings,
              bool traced) { run.beginOnGrid(world.costs(mover), query, settings, traced); })
      .function("useFormula(terms)", &useFormula)
      .function("useExtra(world, costs)", &useExtra)
      .function("useCallback(callback)", &useCallback)
      .function(
          "heuristicFault", +[](const SearchRun& run) { return run.own.fault; })
      .function(
          "assess(world, mover, query, settings)",
          +[](SearchRun& run, World& world, MoverId mover, GridQuery query, const SearchSettings& settings) {
            return assess(world.costs(mover), run.complete(query, world.costs(mover)), settings);
          })
      .function(
          "landmarks", +[](const SearchRun& run) { return borrowPoints(run.landmarks.points()); })
      .function(
          "expandedStates", +[](const SearchRun& run) { return run.trace.expandedStates(); })
      .function(
          "beginOnGraph(graph, start, goals, settings, traced)",
          +[](SearchRun& run, GraphKind kind, StateId start, const std::vector<StateId>& goals,
              const SearchSettings& settings, bool traced) {
            run.usesGraph = true;
            run.onGraph.begin(graphOf(run, kind), {.start = start, .goal = goals.front(), .otherGoals = goals},
                              settings, traced ? &run.trace : nullptr);
          })
      .function(
          "advance(expansions)", +[](SearchRun& run, uint32_t expansions) { return run.search().advance(expansions); })
      .function(
          "cancel", +[](SearchRun& run) { run.search().cancel(); })
      .function(
          "result", +[](SearchRun& run) { return run.search().result(); })
      .function(
          "recorded", +[](const SearchRun& run) { return run.trace.expansions(); })
      .function(
          "seek(expansion, neighbours)",
          +[](SearchRun& run, uint32_t expansion, std::optional<uint32_t> neighbours) {
            run.moment = {expansion, neighbours};
          })
      .function(
          "counts", +[](const SearchRun& run) { return run.view().counts(); })
      .function(
          "current", +[](const SearchRun& run) { return run.view().current(); })
      .function(
          "neighbours", +[](const SearchRun& run) { return run.view().neighbours(); })
      .function(
          "state(id)", +[](const SearchRun& run, StateId id) { return run.view().state(id); })
      .function(
          "atCell(cell)", +[](const SearchRun& run, Cell cell) { return run.view().atCell(cell); })
      .function(
          "pathBack(id)", +[](const SearchRun& run, StateId id) { return run.view().pathBack(id); })
      .function(
          "openList(count, side)",
          +[](const SearchRun& run, uint32_t count, Side side) { return run.view().openList(count, side); })
      .function(
          "posthoc(world, query, maxExpansions)",
          +[](SearchRun& run, const World& world, const GridQuery& query, uint32_t most) {
            return posthocTrace(run.trace, world.grid(), query, run.search().result(), most);
          });
}
