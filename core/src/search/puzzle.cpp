#include "wayfield/search/puzzle.hpp"

#include <cstdlib>

namespace wayfield {
namespace {

constexpr int kSide = 3;
constexpr size_t kPlaces = 9;
constexpr StateId kBoardCount = 362'880;  // 9!
constexpr std::array kPuzzleHeuristics{Heuristic::Manhattan, Heuristic::Misplaced};

/// The tile at each place; 0 is the gap.
using Tiles = std::array<uint8_t, kPlaces>;

/// A board's position among all boards in lexicographic order.
StateId encode(const Tiles& tiles) {
  StateId state = 0;
  for (size_t i = 0; i < kPlaces; ++i) {
    state *= StateId(kPlaces - i);
    for (size_t later = i + 1; later < kPlaces; ++later) state += StateId(tiles[later] < tiles[i]);
  }
  return state;
}

Tiles decode(StateId state) {
  Tiles tiles{};
  for (size_t i = kPlaces; i-- > 0;) {
    tiles[i] = uint8_t(state % (kPlaces - i));
    state /= StateId(kPlaces - i);
    for (size_t later = i + 1; later < kPlaces; ++later) {
      if (tiles[later] >= tiles[i]) ++tiles[later];
    }
  }
  return tiles;
}

Point pointOf(size_t place) {
  return {int(place) % kSide, int(place) / kSide};
}

size_t placeOf(const Tiles& tiles, uint8_t tile) {
  return size_t(std::find(tiles.begin(), tiles.end(), tile) - tiles.begin());
}

/// A move takes a tile past none or two of the others, so it never changes this.
bool hasOddInversions(const Tiles& tiles) {
  bool odd = false;
  for (size_t i = 0; i < kPlaces; ++i) {
    for (size_t later = i + 1; later < kPlaces; ++later) {
      if (tiles[later] != 0 && tiles[later] < tiles[i]) odd = !odd;
    }
  }
  return odd;
}

}  // namespace

std::optional<StateId> Puzzle::stateOf(std::string_view board) {
  if (!std::is_permutation(board.begin(), board.end(), kSolved.begin(), kSolved.end())) return std::nullopt;
  Tiles tiles{};
  for (size_t i = 0; i < kPlaces; ++i) tiles[i] = uint8_t(board[i] - '0');
  return encode(tiles);
}

std::string Puzzle::boardOf(StateId state) {
  std::string board;
  for (const uint8_t tile : decode(state)) board += char('0' + tile);
  return board;
}

StateId Puzzle::stateCount() const {
  return kBoardCount;
}

void Puzzle::forEachEdge(StateId from, const Visit& visit) const {
  const Tiles tiles = decode(from);
  const size_t gap = placeOf(tiles, 0);
  for (const Direction direction : {Direction::N, Direction::E, Direction::S, Direction::W}) {
    const Point to = pointOf(gap) + offsetOf(direction);
    if (!Rect{0, 0, kSide, kSide}.contains(to)) continue;
    Tiles moved = tiles;
    std::swap(moved[gap], moved[size_t(to.y) * kSide + size_t(to.x)]);
    visit(encode(moved), 1);
  }
}

bool Puzzle::mayConnect(StateId from, StateId to) const {
  return hasOddInversions(decode(from)) == hasOddInversions(decode(to));
}

std::span<const Heuristic> Puzzle::heuristics() const {
  return kPuzzleHeuristics;
}

int Puzzle::estimate(Heuristic heuristic, StateId from, StateId to) const {
  const Tiles tiles = decode(from);
  const Tiles wanted = decode(to);
  int moves = 0;
  for (size_t place = 0; place < kPlaces; ++place) {
    if (tiles[place] == 0 || tiles[place] == wanted[place]) continue;
    const Point away = pointOf(place) - pointOf(placeOf(wanted, tiles[place]));
    moves += heuristic == Heuristic::Misplaced ? 1 : std::abs(away.x) + std::abs(away.y);
  }
  return moves;
}

}  // namespace wayfield
