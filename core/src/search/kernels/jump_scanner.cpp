#include "jump_scanner.hpp"

#include "search/jump_points.hpp"

namespace wayfield {
namespace {

constexpr std::array kStraightHeadings{Direction::N, Direction::E, Direction::S, Direction::W};
/// What a load of 8 bytes holds from any bit of the first.
constexpr int kBitsPerLoad = 56;
static_assert(std::endian::native == std::endian::little);

}  // namespace

JumpScanner::JumpScanner(const CostMap& map)
    : map_(map),
      onward_(map.rules().moves, OnwardSteps::Ground::Even),
      isHalt_(map.size()),
      stops_(kStraightHeadings.size() * map.size() / 8 + sizeof(uint64_t) + 1),
      leads_(map.size()) {
  update(map.bounds());
}

void JumpScanner::update(const Rect& area) {
  constexpr unsigned kDiagonals = 0b0101'0101;
  forEachPoint(area, [&](Point at) {
    const Cell cell = map_.cell(at);
    leads_[cell] = uint8_t((leads_[cell] & ~kDiagonals) | (map_.steps(cell) & kDiagonals));
  });
  for (const Direction heading : kStraightHeadings) {
    const bool across = offsetOf(heading).x != 0;
    scanLines(heading,
              across ? Rect{0, area.y, map_.width(), area.height} : Rect{area.x, 0, area.width, map_.height()});
  }
}

/// Sets the stops and leads along whole rows or columns. It goes against the heading, so the cell ahead is done first.
void JumpScanner::scanLines(Direction heading, const Rect& lines) {
  const bool rising = heading == Direction::N || heading == Direction::W;
  const Point corners{lines.x + lines.right() - 1, lines.y + lines.bottom() - 1};
  const unsigned way = stepBit(heading);
  const auto isStop = [&](Cell cell) { return map_.canStep(cell, opposite(heading)) && mustStop(heading, cell); };
  forEachPoint(lines, [&](Point point) {
    const Point at = rising ? point : corners - point;
    const Cell cell = map_.cell(at);
    if (isStop(cell) != hasStop(bitOf(heading, at))) flipStop(heading, at);
    const Cell ahead = cell + map_.stride(heading);
    const bool leads = map_.canStep(cell, heading) && (isStop(ahead) || (leads_[ahead] & way) != 0);
    leads_[cell] = uint8_t((leads_[cell] & ~way) | (leads ? way : 0));
  });
}

KernelResult JumpScanner::run(BucketSearch& search, const KernelQuery& query, std::vector<Point>& path) {
  metric_ = FixedMetric(map_, query.exact);
  target_ = map_.cell(query.start);
  addHalt(target_);
  for (const Cell cell : query.blocked)
    map_.forEachCell(cellBounds(map_.point(cell)).grown(1), [&](Cell near) { addHalt(near); });
  KernelResult result = search.run<true>(query, metric_, metric_.straight() / (query.landmarks != nullptr ? 4 : 2),
                                         [this](const Arrival& from, const auto& offer, auto isPlain) WAYFIELD_INLINED {
                                           if (!isPlain) portalsInto(from, offer);
                                           successors(from, offer);
                                         });
  for (; !halts_.empty(); halts_.pop_back()) {
    isHalt_[halts_.back()] = false;
    flipHalt(halts_.back());
  }
  if (result.status != SearchStatus::Found) return result;
  trace(search, path);
  result.cost = double(search.gOf(target_)) * kGrain;
  return result;
}

/// From a cell to its parent there is a portal, or a run of straight steps and then one of diagonal steps.
void JumpScanner::trace(const BucketSearch& search, std::vector<Point>& path) const {
  path.push_back(map_.point(target_));
  for (Cell cell = target_; search.gOf(cell) != 0; cell = search.parentOf(cell)) {
    const Cell parent = search.parentOf(cell);
    bool isPortal = false;
    map_.forEachPortal(cell, [&](const PortalLink& link) {
      isPortal = isPortal || (link.to == parent && search.gOf(parent) + metric_.of(link.cost) <= search.gOf(cell));
    });
    if (isPortal) {
      path.push_back(map_.point(parent));
      continue;
    }
    Point at = path.back();
    const Point leg = map_.point(parent) - at;
    const Point diagonal = unitStep({}, leg);
    const int excess = std::abs(leg.x) - std::abs(leg.y);
    const Point straight = excess > 0 ? Point{diagonal.x, 0} : Point{0, diagonal.y};
    for (int left = std::abs(excess); left > 0; --left) path.push_back(at = at + straight);
    for (int left = std::min(std::abs(leg.x), std::abs(leg.y)); left > 0; --left) path.push_back(at = at + diagonal);
  }
}

template <class Offer>
WAYFIELD_INLINED inline void JumpScanner::portalsInto(const Arrival& from, const Offer& offer) const {
  map_.forEachPortalInto(map_.cell(from.at), [&](const PortalLink& link) WAYFIELD_INLINED {
    offer({map_.point(link.from), kNoHeading, from.g + metric_.of(link.cost)});
  });
}

template <class Offer>
WAYFIELD_INLINED inline void JumpScanner::successors(const Arrival& from, const Offer& offer) const {
  using enum Direction;
  const Cell cell = map_.cell(from.at);
  // The equal paths for which turns are left out may be blocked.
  const Direction heading = halts_.size() > 1 && isHalt_[cell] ? kNoHeading : from.heading;
  for (unsigned left = onward_.after(heading, map_.steps(cell)) & leads_[cell]; left != 0; left &= left - 1) {
    switch (Direction(std::countr_zero(left))) {
      case N: scan<N>(from.at, from.g, offer); break;
      case E: scan<E>(from.at, from.g, offer); break;
      case S: scan<S>(from.at, from.g, offer); break;
      case W: scan<W>(from.at, from.g, offer); break;
      case NW: slant<NW>(from.at, from.g, offer); break;
      case NE: slant<NE>(from.at, from.g, offer); break;
      case SE: slant<SE>(from.at, from.g, offer); break;
      case SW: slant<SW>(from.at, from.g, offer); break;
    }
  }
}

/// There is a stop ahead.
template <Direction kHeading, class Offer>
WAYFIELD_INLINED inline void JumpScanner::scan(Point from, Fixed g, const Offer& offer) const {
  const size_t first = bitOf(kHeading, from) + 1;
  const uint8_t* bytes = &stops_[first / 8];
  int length = 1;
  for (;; bytes += kBitsPerLoad / 8, length += kBitsPerLoad) {
    uint64_t bits = 0;
    std::memcpy(&bits, bytes, sizeof bits);
    bits >>= first % 8;
    if (bits == 0) continue;
    length += std::countr_zero(bits);
    break;
  }
  constexpr Point kStep = offsetOf(kHeading);
  offer({from + Point{kStep.x * length, kStep.y * length}, kHeading, g + length * metric_.straight()});
}

template <Direction kHeading, class Offer>
WAYFIELD_INLINED inline void JumpScanner::slant(Point from, Fixed g, const Offer& offer) const {
  constexpr Direction kLeft = turned(kHeading, -1);
  constexpr Direction kRight = turned(kHeading, 1);
  const bool canStop = map_.cutsCorners() || map_.hasPortals() || halts_.size() > 1;
  const Cell target = target_;
  Cell cell = map_.cell(from);
  unsigned leads = 0;
  do {
    from = from + offsetOf(kHeading);
    cell += map_.stride(kHeading);
    g += metric_.diagonal();
    if (cell == target || (canStop && mustStop(kHeading, cell))) {
      offer({from, kHeading, g});
      return;
    }
    leads = leads_[cell];
    if ((leads & stepBit(kLeft)) != 0) scan<kLeft>(from, g, offer);
    if ((leads & stepBit(kRight)) != 0) scan<kRight>(from, g, offer);
  } while ((leads & stepBit(kHeading)) != 0);
}

inline size_t JumpScanner::bitOf(Direction heading, Point at) const {
  const Point step = offsetOf(heading);
  const auto place = size_t(step.x != 0 ? at.y * map_.width() + at.x : at.x * map_.height() + at.y);
  return size_t(heading) / 2 * map_.size() + (step.x + step.y > 0 ? place : map_.size() - 1 - place);
}

void JumpScanner::flipStop(Direction heading, Point at) {
  const size_t bit = bitOf(heading, at);
  stops_[bit / 8] ^= uint8_t(1U << bit % 8);
}

void JumpScanner::addHalt(Cell cell) {
  if (isHalt_[cell] || !map_.passable(cell)) return;
  flipHalt(cell);
  isHalt_[cell] = true;
  halts_.push_back(cell);
}

void JumpScanner::flipHalt(Cell cell) {
  for (const Direction heading : kStraightHeadings) {
    if (mustStop(heading, cell)) continue;
    flipStop(heading, map_.point(cell));
    if ((leads_[cell] & stepBit(heading)) != 0) continue;
    // The cells behind it led nowhere, as far back as the last stop.
    const Cell stride = map_.stride(heading);
    const uint8_t* const steps = map_.steps().data();
    uint8_t* const leads = leads_.data();
    size_t bit = bitOf(heading, map_.point(cell));
    for (Cell behind = cell; (steps[behind] & stepBit(opposite(heading))) != 0;) {
      behind -= stride;
      leads[behind] ^= uint8_t(stepBit(heading));
      if (hasStop(--bit)) break;
    }
  }
}

}  // namespace wayfield
