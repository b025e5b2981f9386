// A* under moves 4, on 8 x 8 cells at a time. The map has one cost, and no wrap, arrows or portals.
//
// A step towards the start keeps f, and any other adds two steps to it. So all the cells of one f are a flood that
// moves only towards the start, and in a tile that is one word, a round of that flood is four shifts.
#pragma once

#include "kernel.hpp"

namespace wayfield {

class BitFlood {
 public:
  explicit BitFlood(const CostMap& map);

  /// The cells in `area`, which lies on the map, have changed.
  void update(const Rect& area);
  /// The query has no extra costs.
  KernelResult run(const KernelQuery& query, std::vector<Point>& path);

 private:
  /// A bit for each cell of a tile, row by row from the lowest.
  using Bits = uint64_t;
  /// A tile's row above 16 bits and its column below. Both count from 1, since the map has a border of empty tiles.
  using Place = uint32_t;

  struct Tile {
    Bits fresh = 0;             ///< Passable, and not closed yet.
    Bits seeds = 0;             ///< To be closed with the present f. The tile is on the stack if there are any.
    std::array<Bits, 2> tag{};  ///< Two bits for each closed cell: 1 more than its f modulo 3.
  };
  struct Closed {
    Place place;
    Bits bits;
  };

  Tile& tileAt(Place place);
  void seed(Place place, Bits bits);
  /// Seeds the neighbours of the cells in a range of `closed_`.
  void seedAround(size_t first, size_t end);
  /// Closes all that the seeds reach without raising f, or less if that reaches the start.
  bool flood(Point start, int f);
  void trace(Point start, int f, std::vector<Point>& path);

  const CostMap& map_;
  uint32_t stride_;
  std::vector<Tile> tiles_;
  std::vector<Place> stack_;  ///< It has room for every tile.
  size_t stackSize_ = 0;
  std::vector<Closed> closed_;                 ///< In order.
  std::vector<std::pair<int, Cell>> waiting_;  ///< A heap of the ends whose f has not come yet.
};

}  // namespace wayfield
