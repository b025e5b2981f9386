// The library's calls for a game loop. The hot ones take plain numbers, which cross far faster than objects.
#include "search.hpp"
#include "search/goals.hpp"

using namespace emscripten;
using namespace wayfield;
using namespace wayfield::bindings;

namespace {

/// A Pathfinder or a Reachability that catches up with its world before each use. It must not outlive the world.
template <class Follower>
class Following {
 public:
  template <class... Options>
  Following(World& world, MoverId mover, Options... options)
      : world_(&world), mover_(mover), follower_(world.costs(mover), options...) {}

  Follower& current() {
    world_->replayChanges(seen_, follower_, mover_);
    return follower_;
  }

 private:
  World* world_;
  MoverId mover_;
  World::Revision seen_ = 0;
  Follower follower_;
};

struct LivePathfinder : Following<Pathfinder> {
  using Following::Following;

  void find(Point start, std::span<const Point> goals, const TripOptions& options) {
    last = &current().find(start, goals, options);
  }
  Assessment assessment() { return current().assessment(); }

  const SearchResult* last = nullptr;
};

/// Whole searches on one world, which it must not outlive. It keeps their settings from call to call.
struct Searcher : SearchRun {
  explicit Searcher(World& searched) : world(&searched) {}

  /// A negative cost limit is none.
  void configure(MoverId who, bool exact, bool closest, double costLimit, Cost turnCost, bool traced) {
    mover = who;
    query.exact = exact;
    query.closest = closest;
    query.costLimit = costLimit < 0 ? std::nullopt : std::optional(costLimit);
    query.turnCost = turnCost;
    isTraced = traced;
  }
  void find(Point start, std::span<const Point> goals, const TripOptions& options) {
    query.setTrip(start, goals, options);
    beginOnGrid(world->costs(mover), query, settings, isTraced);
    last = &onGrid.finish();
  }
  Assessment assessment() const { return assess(world->costs(mover), query, settings); }

  World* world;
  MoverId mover{};
  GridQuery query;
  SearchSettings settings;
  bool isTraced = false;
  const SearchResult* last = nullptr;
};

template <class Finder, class Base>
void bindTrips(const class_<Finder, Base>& finders) {
  finders.function("assessment", &Finder::assessment)
      .function(
          "find(x, y, goalX, goalY, within)",
          +[](Finder& finder, int x, int y, int goalX, int goalY, int within) {
            finder.find({x, y}, std::array{Point{goalX, goalY}}, {.within = within});
            return borrowPoints(finder.last->path);
          })
      // `goals` and `blocked` count points in intScratch().
      .function(
          "findListed(x, y, goals, blocked, within)",
          +[](Finder& finder, int x, int y, size_t goals, size_t blocked, int within) {
            finder.find({x, y}, listedPoints(0, goals), {listedPoints(goals, blocked), within});
            return borrowPoints(finder.last->path);
          })
      // These are of the last query. The goal is -1 if none was reached.
      .function(
          "status", +[](const Finder& finder) { return finder.last->status; })
      .function(
          "goal", +[](const Finder& finder) { return finder.last->goal ? int(*finder.last->goal) : -1; })
      .function(
          "cost", +[](const Finder& finder) { return finder.last->cost; })
      .function(
          "expanded", +[](const Finder& finder) { return finder.last->counts.expanded; });
}

Result<SmoothPath> smoothAround(World& world, MoverId mover, const std::vector<Point>& path,
                                const std::vector<float>& extra, const std::vector<Point>& blocked) {
  const CostMap& map = world.costs(mover);
  if (const std::optional<Error> fault = extra.empty() ? std::nullopt : ExtraCosts::fault(map, extra)) return *fault;
  if (path.empty()) return smoothPath(map, path);
  return smoothPath(map, path, withBlocked(map, ExtraCosts(extra).byPosition(map), blocked, path.front()));
}

using LiveReachability = Following<Reachability>;

}  // namespace

EMSCRIPTEN_BINDINGS(pathfinder) {
  register_optional<SearchSettings>();
  registerResult<SmoothPath>("SmoothPath");
  value_object<SmoothPath>("SmoothPath")
      .field("corners", &SmoothPath::corners)
      .field("jumps", &SmoothPath::jumps)
      .field("cost", &SmoothPath::cost)
      .field("costBefore", &SmoothPath::costBefore);

  function(
      "smooth(world, mover, path)", +[](World& world, MoverId mover, const std::vector<Point>& path) {
        return smoothPath(world.costs(mover), path);
      });
  function("smoothAround(world, mover, path, extra, blocked)", &smoothAround);

  bindTrips(class_<LivePathfinder>("Pathfinder")
                .constructor(+[](World& world, MoverId mover, std::optional<SearchSettings> settings, bool exact,
                                 std::optional<uint32_t> landmarks) {
                  return std::make_unique<LivePathfinder>(world, mover, PathfinderOptions{settings, exact, landmarks});
                })
                .function(
                    "setExtra(costs)", +[](LivePathfinder& finder, const std::vector<float>& costs) {
                      return faultOf(finder.current().setExtra(costs));
                    }));
  bindTrips(class_<Searcher, base<SearchRun>>("Searcher")
                .constructor(+[](World& world) { return std::make_unique<Searcher>(world); })
                .function("configure(mover, exact, closest, costLimit, turnCost, traced)", &Searcher::configure)
                .function(
                    "useSettings(settings)",
                    +[](Searcher& searcher, const SearchSettings& settings) { searcher.settings = settings; }));

  class_<LiveReachability>("Reachability")
      .constructor(+[](World& world, MoverId mover) { return std::make_unique<LiveReachability>(world, mover); })
      .function(
          "connected(start, goals)",
          +[](LiveReachability& live, Point start, const std::vector<Point>& goals) {
            return live.current().connected(start, goals);
          })
      .function(
          "wouldBlock(walls, start, goals)",
          +[](LiveReachability& live, const std::vector<Point>& walls, Point start, const std::vector<Point>& goals) {
            return live.current().wouldBlock(walls, start, goals);
          });
}
