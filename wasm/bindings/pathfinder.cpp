// The library's calls for a game loop. The hot ones take plain numbers, which cross far faster than objects.
#include "marshal.hpp"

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

  Borrowed<int32_t> find(Point start, std::span<const Point> goals) {
    last = &current().find(start, goals);
    return borrowPoints(last->path);
  }

  const SearchResult* last = nullptr;
};

using LiveReachability = Following<Reachability>;

}  // namespace

EMSCRIPTEN_BINDINGS(pathfinder) {
  register_optional<SearchSettings>();
  registerResult<SmoothPath>("SmoothPath");
  value_object<Range>("Range")
      .field("cells", &Range::cells)
      .field("costs", &Range::costs)
      .field("distances", &Range::distances);
  value_object<SmoothPath>("SmoothPath")
      .field("corners", &SmoothPath::corners)
      .field("jumps", &SmoothPath::jumps)
      .field("cost", &SmoothPath::cost)
      .field("costBefore", &SmoothPath::costBefore);

  function(
      "range(world, mover, from, budget)", +[](World& world, MoverId mover, Point from, double budget) {
        return rangeFrom(world.costs(mover), from, budget);
      });
  function(
      "smooth(world, mover, path)", +[](World& world, MoverId mover, const std::vector<Point>& path) {
        return smoothPath(world.costs(mover), path);
      });
  function(
      "smoothAround(world, mover, path, extra)",
      +[](World& world, MoverId mover, const std::vector<Point>& path,
          const std::vector<float>& extra) -> Result<SmoothPath> {
        const CostMap& map = world.costs(mover);
        if (const std::optional<Error> fault = ExtraCosts::fault(map, extra)) return *fault;
        return smoothPath(map, path, ExtraCosts(extra).byPosition(map));
      });

  class_<LivePathfinder>("Pathfinder")
      .constructor(+[](World& world, MoverId mover, std::optional<SearchSettings> settings, bool exact,
                       std::optional<uint32_t> landmarks) {
        return std::make_unique<LivePathfinder>(world, mover, PathfinderOptions{settings, exact, landmarks});
      })
      .function(
          "assessment", +[](LivePathfinder& finder) { return finder.current().assessment(); })
      .function(
          "setExtra(costs)", +[](LivePathfinder& finder,
                                 const std::vector<float>& costs) { return faultOf(finder.current().setExtra(costs)); })
      .function(
          "find(x, y, goalX, goalY)",
          +[](LivePathfinder& finder, int x, int y, int goalX, int goalY) {
            return finder.find({x, y}, std::array{Point{goalX, goalY}});
          })
      .function(
          "findNearest(start, goals)", +[](LivePathfinder& finder, Point start,
                                           const std::vector<Point>& goals) { return finder.find(start, goals); })
      // These three are of the last query.
      .function(
          "status", +[](const LivePathfinder& finder) { return finder.last->status; })
      .function(
          "cost", +[](const LivePathfinder& finder) { return finder.last->cost; })
      .function(
          "expanded", +[](const LivePathfinder& finder) { return finder.last->counts.expanded; });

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
