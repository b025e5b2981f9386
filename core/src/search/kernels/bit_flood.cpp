#include "bit_flood.hpp"

#include <utility>

namespace wayfield {
namespace {

constexpr uint32_t kTileRow = 1 << 16;
constexpr uint64_t kWestColumn = 0x0101'0101'0101'0101;
constexpr uint64_t kEastColumn = kWestColumn << 7;

constexpr uint32_t placeOf(Point at) {
  return uint32_t((at.y >> 3) + 1) * kTileRow + uint32_t((at.x >> 3) + 1);
}

constexpr int bitIndexOf(Point at) {
  return (at.y & 7) * 8 + (at.x & 7);
}

constexpr uint64_t bitAt(Point at) {
  return uint64_t{1} << bitIndexOf(at);
}

constexpr int manhattan(Point a, Point b) {
  return std::max(a.x - b.x, b.x - a.x) + std::max(a.y - b.y, b.y - a.y);
}

constexpr unsigned tagOf(int f) {
  return unsigned(f) % 3 + 1;
}

/// For each count from 0 to 8, the cells of a tile in so many of its first columns, and in so many of its first rows.
constexpr auto kFirstLines = [] {
  std::array<std::pair<uint64_t, uint64_t>, 9> lines{};
  for (size_t i = 1; i < lines.size(); ++i)
    lines[i] = {lines[i - 1].first << 1 | kWestColumn, lines[i - 1].second << 8 | 0xFF};
  return lines;
}();

uint64_t columnsBefore(int column) {
  return kFirstLines[size_t(std::clamp(column, 0, 8))].first;
}

uint64_t rowsBefore(int row) {
  return kFirstLines[size_t(std::clamp(row, 0, 8))].second;
}

}  // namespace

BitFlood::BitFlood(const CostMap& map)
    : map_(map),
      stride_(uint32_t(map.width() + 7) / 8 + 2),
      tiles_(size_t{stride_} * (size_t(map.height() + 7) / 8 + 2)),
      stack_(tiles_.size() + 1) {
  update(map.bounds());
}

inline BitFlood::Tile& BitFlood::tileAt(Place place) {
  return tiles_[place / kTileRow * stride_ + place % kTileRow];
}

void BitFlood::update(const Rect& area) {
  forEachPoint(area, [&](Point at) {
    Bits& fresh = tileAt(placeOf(at)).fresh;
    fresh = (fresh & ~bitAt(at)) | Bits(map_.passable(map_.cell(at))) << bitIndexOf(at);
  });
}

/// It has no branch: among scattered walls that would be a coin toss.
WAYFIELD_INLINED inline void BitFlood::seed(Place place, Bits bits) {
  Tile& tile = tileAt(place);
  const Bits before = tile.seeds;
  tile.seeds = before | (bits & tile.fresh);
  stack_[stackSize_] = place;
  stackSize_ += size_t(before == 0) & size_t(tile.seeds != 0);
}

void BitFlood::seedAround(size_t first, size_t end) {
  for (const auto [place, bits] : std::span(closed_).subspan(first, end - first)) {
    seed(place - 1, (bits & kWestColumn) << 7);
    seed(place + 1, (bits & kEastColumn) >> 7);
    seed(place - kTileRow, bits << 56);
    seed(place + kTileRow, bits >> 56);
    seed(place, (bits & ~kWestColumn) >> 1 | (bits & ~kEastColumn) << 1 | bits >> 8 | bits << 8);
  }
}

bool BitFlood::flood(Point start, int f) {
  const std::array tag{Bits{0} - (tagOf(f) & 1), Bits{0} - (tagOf(f) >> 1)};
  const Tile& last = tileAt(placeOf(start));
  while (stackSize_ > 0 && (last.fresh & bitAt(start)) != 0) {
    const Place place = stack_[--stackSize_];
    Tile& tile = tileAt(place);
    // The start, from the tile's top left cell.
    const Point ahead{start.x + 8 - 8 * int(place % kTileRow), start.y + 8 - 8 * int(place / kTileRow)};
    // The cells that a step in each direction may enter.
    const Bits east = tile.fresh & columnsBefore(ahead.x + 1) & ~kWestColumn;
    const Bits west = tile.fresh & ~columnsBefore(ahead.x) & ~kEastColumn;
    const Bits south = tile.fresh & rowsBefore(ahead.y + 1);
    const Bits north = tile.fresh & ~rowsBefore(ahead.y);
    const auto spread = [&](Bits bits) {
      return bits | (bits << 1 & east) | (bits >> 1 & west) | (bits << 8 & south) | (bits >> 8 & north);
    };
    Bits bits = std::exchange(tile.seeds, 0);
    for (Bits before = 0; bits != before;) {
      before = spread(spread(bits));
      bits = spread(before);
    }
    tile.fresh &= ~bits;
    tile.tag = {tile.tag[0] | (bits & tag[0]), tile.tag[1] | (bits & tag[1])};
    closed_.push_back({place, bits});

    const Closed across = ahead.x < 0 ? Closed{place - 1, (bits & kWestColumn) << 7}
                                      : Closed{place + 1, ahead.x > 7 ? (bits & kEastColumn) >> 7 : 0};
    const Closed down =
        ahead.y < 0 ? Closed{place - kTileRow, bits << 56} : Closed{place + kTileRow, ahead.y > 7 ? bits >> 56 : 0};
    // The tile along the longer way to go ends up on top: it leaves the most ways round a wall.
    const bool wide = std::abs(ahead.x) > std::abs(ahead.y);
    seed(wide ? down.place : across.place, wide ? down.bits : across.bits);
    seed(wide ? across.place : down.place, wide ? across.bits : down.bits);
  }
  return (last.fresh & bitAt(start)) == 0;
}

/// The f of two closed neighbours differs by at most 2, and their places tell which way. So f modulo 3 is enough.
void BitFlood::trace(Point start, int f, std::vector<Point>& path) {
  const auto tagAt = [&](Point at) {
    const Tile& tile = tileAt(placeOf(at));
    return unsigned(tile.tag[0] >> bitIndexOf(at) & 1) | unsigned(tile.tag[1] >> bitIndexOf(at) & 1) << 1;
  };
  path.resize(size_t(f) + 1);
  path[0] = start;
  Point step{1, 0};
  for (size_t i = 1; i < path.size(); ++i) {
    const int g = f - int(i);
    while (tagAt(path[i - 1] + step) != tagOf(g + manhattan(path[i - 1] + step, start))) step = {-step.y, step.x};
    path[i] = path[i - 1] + step;
  }
}

KernelResult BitFlood::run(const KernelQuery& query, std::vector<Point>& path) {
  closed_.clear();
  for (const Cell cell : query.blocked) {
    const Point at = map_.point(cell);
    Bits& fresh = tileAt(placeOf(at)).fresh;
    closed_.push_back({placeOf(at), at == query.start ? 0 : fresh & bitAt(at)});
    fresh &= ~closed_.back().bits;
  }
  waiting_.clear();
  for (const Cell end : query.ends) waiting_.emplace_back(manhattan(map_.point(end), query.start), end);
  std::ranges::make_heap(waiting_, std::greater{});

  // Where the cells of f - 2 and of f - 1 begin in `closed_`.
  std::array firstOf{closed_.size(), closed_.size()};
  int f = -1;
  bool found = false;
  while (!found && (firstOf[0] < closed_.size() || !waiting_.empty())) {
    f = firstOf[0] < closed_.size() ? f + 1 : waiting_.front().first;
    seedAround(firstOf[0], firstOf[1]);
    for (; !waiting_.empty() && waiting_.front().first == f; waiting_.pop_back()) {
      const Point end = map_.point(waiting_.front().second);
      seed(placeOf(end), bitAt(end));
      std::ranges::pop_heap(waiting_, std::greater{});
    }
    firstOf = {firstOf[1], closed_.size()};
    found = stackSize_ > 0 && flood(query.start, f);
  }
  if (found) trace(query.start, f, path);

  uint32_t expanded = 0;
  while (stackSize_ > 0) tileAt(stack_[--stackSize_]).seeds = 0;
  for (const auto [place, bits] : closed_) tileAt(place) = {tileAt(place).fresh | bits};
  for (const Closed& closed : std::span(closed_).subspan(query.blocked.size()))
    expanded += uint32_t(std::popcount(closed.bits));
  if (!found) return {SearchStatus::Unreachable, expanded};
  return {SearchStatus::Found, expanded, double(f) * map_.cheapest()};
}

}  // namespace wayfield
