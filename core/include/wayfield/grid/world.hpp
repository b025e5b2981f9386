// A map that is being edited, and the cost maps that follow its edits.
#pragma once

#include <bitset>
#include <map>
#include <memory>
#include <optional>

#include "wayfield/base/detail/transient.hpp"
#include "wayfield/base/result.hpp"
#include "wayfield/grid/cost_map.hpp"
#include "wayfield/grid/detail/layers.hpp"

namespace wayfield {

/// A round brush dragged in a straight line. Its ends may lie beyond the map.
struct Stroke {
  Point from;
  Point to;
  int size = 1;                        ///< Diameter in cells.
  Terrain terrain = Terrain::Wall;     ///< It also removes the resources that do not grow on it.
  Layer layer = Layer::Terrain;        ///< What it lays down. Amount is the same as Resource.
  Resource resource = Resource::Wood;  ///< Laid only where it grows.
  int amount = 5;                      ///< 1 to kMaxAmount.
  int team = 0;                        ///< Whose area it paints; below kMaxTeams.
  bool erase = false;  ///< Leaves bare plain land, no resource, none of the team's area, no arrow, or a weight of 1.
  Arrow arrow = Arrow::East;
  float weight = 5;  ///< It fades towards the brush's edge. One that fails isWeight() paints nothing.
};

class World {
 public:
  /// Rises with every change, so that whatever was derived from the world can tell that it is stale.
  using Revision = uint32_t;

  explicit World(Grid grid) : grid_(std::move(grid)) {}

  const Grid& grid() const { return grid_; }
  const GameRules& gameRules() const { return gameRules_; }
  Revision revision() const { return revision_; }
  /// Rises only when what some mover pays or may do changes: by the rules, terrain, weights, arrows or buildings, or
  /// because a resource is drawn, runs out or returns.
  Revision groundRevision() const { return groundRevision_; }
  /// Areas that cover those changes since a ground revision, for one mover or else for all. Nothing if that is too
  /// long ago, or before a change of the move rules or the mover's size, or before dropCosts().
  std::optional<std::vector<Rect>> groundChangesSince(Revision then, std::optional<MoverId> mover = {}) const;
  /// Brings something derived from the ground up to date: calls its `update(Rect)` for each change since `seen`, or its
  /// `reset()` if those are not known. Then it sets `seen`, which starts at 0.
  template <class Follower>
  void replayChanges(Revision& seen, Follower& follower, std::optional<MoverId> mover = {}) const {
    if (seen == groundRevision_) return;
    if (const auto changes = groundChangesSince(seen, mover)) {
      for (const Rect& area : *changes) follower.update(area);
    } else {
      follower.reset();
    }
    seen = groundRevision_;
  }
  /// Rises only when that area of that team changes.
  Revision areaRevision(Layer area, int team) const { return areas_[areaIndex(area, team)].revision; }

  /// A layer as it was drawn, whatever has been harvested since. Not for the terrain or the weights.
  const Plane& plane(Layer layer) const { return planes_[size_t(layer) - 1]; }
  float weight(Cell cell) const { return weights_.empty() ? 1 : weights_[cell]; }
  /// The whole map, or empty if no weight has ever been other than 1.
  std::span<const float> weights() const { return weights_; }
  bool hasWeights() const { return weightedCells_ > 0; }
  /// Whether a layer takes memory. If not, it has never held anything.
  bool holds(Layer layer) const {
    return layer == Layer::Terrain || !(layer == Layer::Weight ? weights_.empty() : plane(layer).values().empty());
  }
  /// What is there now.
  Resource resource(Cell cell) const {
    return amount(cell) > 0 ? Resource(plane(Layer::Resource)[cell]) : Resource::None;
  }
  int amount(Cell cell) const {
    return plane(Layer::Resource)[cell] == 0 ? 0 : std::max<int>(1, plane(Layer::Amount)[cell]) - taken(cell);
  }
  /// The cells that have a kind now.
  size_t count(Resource kind) const;
  bool inArea(Layer area, int team, Cell cell) const { return (plane(area)[cell] & teamBit(team)) != 0; }
  bool hasArea(Layer area, int team) const { return areas_[areaIndex(area, team)].cells > 0; }
  bool isBuilt(Cell cell) const { return built_[cell] != 0; }

  Mover mover(MoverId id) const { return gameRules_.mover(id); }

  /// Made on first use, in a copy too. The reference stays valid, and current, until dropCosts(). Resources and
  /// buildings block.
  const CostMap& costs(MoverId id);
  /// The team's forbidden ground blocks too. Teams that have none share the map above, so ask again after an edit.
  const CostMap& costs(MoverId id, int team);
  /// One that does not follow edits.
  CostMap makeCosts(MoverId id, Teams barred = 0) const;
  size_t costMapCount() const;
  void dropCosts();

  void setRules(Rules rules);
  /// They are within the limits in game_rules.hpp. A cell of a terrain that they lack cannot be entered. The
  /// ground changes only for the movers, and at the cells and portals, whose costs differ.
  void setGameRules(GameRules rules);
  /// They may overlap. Past an edge they go on across the seam, if there is one.
  void setBuildings(std::vector<Rect> buildings);

  /// Each edit returns the bounds of the cells that it changed. Strokes leave no diagonal gaps, and put back what
  /// was harvested from under a resource that they lay.
  Rect paint(const Stroke& stroke);
  /// Lays what the stroke would, with a hard edge, on `areas`, which lie on the map.
  Rect cover(std::span<const Rect> areas, const Stroke& ink);
  /// `cells` covers the whole map.
  Rect assign(std::span<const Terrain> cells);
  /// `cells` covers `area`, which lies on the map, row by row.
  Rect assign(const Rect& area, std::span<const Terrain> cells);
  /// `weights` covers `area`, row by row. If one fails isWeight(), the error names its cell and nothing changes.
  Result<Rect> setWeights(const Rect& area, std::span<const float> weights);
  /// Turns whatever the mover can enter into plain land of weight 1.
  Rect flatten(MoverId id);
  /// The patch lies on the map. Cells that were already drawn so are left alone, harvested or not.
  Rect paste(const Patch& patch);

  /// The terrain inside `area`, row by row.
  std::vector<Terrain> copy(const Rect& area) const;
  /// A layer inside `area`, as it was drawn.
  Patch copyLayer(Layer layer, const Rect& area) const;
  /// What to paste for this world to be drawn as `other`, which has its size. Neither kind of rules is compared.
  std::vector<Patch> changesTo(const World& other) const;

  /// Loads harvested from a cell that have not grown back.
  int taken(Cell cell) const { return taken_[cell]; }
  /// From 0 to the amount drawn. Returns whether that cleared the cell or blocked it again.
  bool setTaken(Cell cell, int loads);

  /// Without its cost maps.
  uint64_t bytes() const;

 private:
  struct Change {
    Rect bounds;
    bool ground = false;
    bool forbidden = false;
  };
  using Movers = std::bitset<kMaxMovers>;
  static constexpr Movers kAllMovers{~0ULL};
  struct GroundChange {
    Rect area;  ///< Empty if anything may have changed.
    Movers movers;
  };
  struct Area {
    uint32_t cells = 0;
    Revision revision = 0;
  };

  static size_t areaIndex(Layer area, int team) {
    return (size_t(area) - size_t(Layer::Forbidden)) * kMaxTeams + size_t(team);
  }
  uint16_t drawn(Layer layer, Cell cell) const {
    return layer == Layer::Terrain ? uint16_t(grid_[cell]) : plane(layer)[cell];
  }
  uint8_t costOf(Cell cell, const CostTable& table, Teams barred) const;
  template <class Use>
  auto withCosts(const CostTable& table, Teams barred, Use use) const;
  template <class Visit>
  void forEachCostMap(Movers movers, Visit visit);
  void remakeCosts(Movers movers);
  void updateCosts(const Rect& area, Movers movers);
  void repriceTerrains(const std::array<Movers, kMaxTerrains>& payers);
  void replacePortals(std::span<const Portal> before);
  size_t changesKept() const;
  void noteGroundChange(const GroundChange& change);
  void markBuildings(uint16_t value);

  void dab(const Stroke& stroke, Point at, Change& change);
  void sow(Point at, Resource kind, int amount, Change& change);
  void write(Layer layer, Point at, uint16_t value, Change& change);
  void writeWeight(Point at, float value, Change& change);
  Rect paintWeight(const Stroke& stroke);
  Rect pasteWeights(const Rect& area, std::span<const float> weights);
  Rect commit(const Change& change);

  Grid grid_;
  GameRules gameRules_;
  std::array<Plane, kWholeLayerCount - 1> planes_;
  std::vector<float> weights_;
  size_t weightedCells_ = 0;
  std::array<Area, size_t{3} * kMaxTeams> areas_{};
  Plane taken_;
  std::vector<Rect> buildings_;
  Plane built_;

  Transient<std::array<std::unique_ptr<CostMap>, kMaxMovers>> costs_;
  Transient<std::map<std::pair<MoverId, Teams>, CostMap>> teamCosts_;

  Revision revision_ = 1;
  Revision groundRevision_ = 1;
  std::vector<GroundChange> groundChanges_;  ///< One for each of the latest ground revisions.
};

}  // namespace wayfield
