// How weights are packed, exactly, alike for writing and for reading.
//
// Each weight becomes a whole number: its decimal digits if they are few, or else its bits. If few of those numbers
// occur, they are listed and a cell holds its place in the list. A cell then repeats a neighbour, as painted ground
// does, or differs a little from the plane through three neighbours, as smooth ground does.
#pragma once

#include <bit>
#include <functional>
#include <set>

#include "bit_coder.hpp"
#include "grid/weights.hpp"
#include "wayfield/grid/lattice.hpp"
#include "wayfield/grid/terrain.hpp"

namespace wayfield {

/// `Coder` is BitWriter or BitReader.
template <class Coder>
class WeightCoder {
 public:
  /// It calls `onRow(y)` as it comes to each row.
  WeightCoder(
      Coder& coder, const Lattice& lattice, std::function<void(int)> onRow = [](int) {})
      : coder_(coder), lattice_(lattice), onRow_(std::move(onRow)), cells_(lattice.size()) {}

  void write(std::span<const float> weights) {
    places_ = placesFor(weights);
    std::transform(weights.begin(), weights.end(), cells_.begin(), [&](float weight) { return numberOf(weight); });
    std::set<uint32_t> used;
    for (size_t i = 0; i < cells_.size() && used.size() <= kLongestList; ++i) {
      if (i == 0 || cells_[i] != cells_[i - 1]) used.insert(cells_[i]);
    }
    if (used.size() <= std::min(kLongestList, cells_.size() / 2)) {
      list_.assign(used.begin(), used.end());
      for (uint32_t& cell : cells_) cell = uint32_t(std::lower_bound(list_.begin(), list_.end(), cell) - list_.begin());
    }
    code();
  }

  /// Damaged bytes may give numbers that are no weights.
  std::vector<float> read() {
    code();
    std::vector<float> weights(cells_.size());
    std::transform(cells_.begin(), cells_.end(), weights.begin(), [&](uint32_t cell) {
      if (list_.empty()) return weightOf(cell);
      return cell < list_.size() ? weightOf(list_[cell]) : 0;
    });
    return weights;
  }

 private:
  /// In place of a count of decimal places.
  static constexpr uint32_t kAsBits = 7;
  static constexpr size_t kLongestList = 1 << 14;
  /// A number has from 0 to 31 bits.
  static constexpr size_t kLengths = 32;

  /// The odds of a number's length, and of the bit after its highest.
  struct NumberModel {
    std::array<Tally, kLengths> length;
    std::array<Tally, kLengths> second;
  };

  static uint32_t placesFor(std::span<const float> weights) {
    const float heaviest = std::ranges::max(weights);
    // Past 24 bits, digits tell apart more than floats do.
    for (int places = 0; places < int{kAsBits} && Decimal::rounded(heaviest, places).digits < 1U << 24; ++places) {
      const auto fits = [places](float weight) { return float(Decimal::rounded(weight, places).value()) == weight; };
      if (std::all_of(weights.begin(), weights.end(), fits)) return uint32_t(places);
    }
    return kAsBits;
  }

  uint32_t numberOf(float weight) const {
    if (places_ == kAsBits) return std::bit_cast<uint32_t>(weight);
    return uint32_t(Decimal::rounded(weight, int(places_)).digits);
  }

  float weightOf(uint32_t number) const {
    return places_ == kAsBits ? std::bit_cast<float>(number) : float(Decimal{number, int(places_)}.value());
  }

  void code() {
    NumberModel header;
    places_ = std::min(codeNumber(places_, header), kAsBits);
    list_.resize(std::min<size_t>(codeNumber(uint32_t(list_.size()), header), kLongestList));
    uint32_t last = 0;
    for (uint32_t& entry : list_) last = entry = last + codeNumber(entry - last, header);
    forEachPoint(lattice_.bounds(), [&](Point at) {
      if (at.x == 0) onRow_(at.y);
      codeCell(at);
    });
  }

  void codeCell(Point at) {
    const auto valueAt = [&](int x, int y, uint32_t otherwise) {
      return lattice_.contains({x, y}) ? cells_[lattice_.cell({x, y})] : otherwise;
    };
    const uint32_t up = valueAt(at.x, at.y - 1, valueAt(at.x - 1, at.y, 0));
    const uint32_t left = valueAt(at.x - 1, at.y, up);
    const uint32_t corner = valueAt(at.x - 1, at.y - 1, up);
    const uint32_t beyond = valueAt(at.x + 1, at.y - 1, up);
    const size_t shape = size_t(left == up) | size_t(left == corner) << 1 | size_t(up == corner) << 2 |
                         size_t(up == beyond) << 3 | size_t(left == valueAt(at.x - 2, at.y, left)) << 4;

    uint32_t& cell = cells_[lattice_.cell(at)];
    const auto plane = uint32_t(std::clamp<int64_t>(int64_t{left} + up - corner, 0, INT32_MAX));
    uint8_t& above = missLengths_[size_t(at.x) + 1];
    const size_t roughness = (size_t{missLengths_[size_t(at.x)]} + above + 1) / 2;
    const size_t context = shape * 4 + std::min<size_t>(roughness, 3);
    if (codeBit(cell == left, likeLeft_[context])) {
      cell = left;
    } else if (up != left && codeBit(cell == up, likeUp_[context])) {
      cell = up;
    } else {
      const uint32_t miss = codeNumber(cell > plane ? cell - plane : plane - cell, misses_[roughness]);
      const bool over = miss != 0 && codeBit(cell > plane, over_[size_t(left > corner) * 2 + size_t(up > corner)]);
      cell = (over ? plane + miss : plane - miss) & INT32_MAX;
    }
    above = uint8_t(std::bit_width(cell > plane ? cell - plane : plane - cell));
  }

  bool codeBit(bool bit, Tally& tally) {
    bit = coder_.code(bit, tally.chance(kEvenChance, 1));
    tally.add(bit);
    return bit;
  }

  /// Its length, and then its bits below the highest.
  uint32_t codeNumber(uint32_t number, NumberModel& model) {
    size_t node = 1;
    for (int bit = 4; bit >= 0; --bit)
      node = 2 * node + size_t(codeBit((std::bit_width(number) >> bit & 1) != 0, model.length[node]));
    const size_t length = node - kLengths;
    uint32_t coded = length > 0 ? 1 : 0;
    for (int bit = int(length) - 2; bit >= 0; --bit) {
      const bool one = (number >> bit & 1) != 0;
      coded = 2 * coded + uint32_t(coded == 1 ? codeBit(one, model.second[length]) : coder_.code(one, kEvenChance));
    }
    return coded;
  }

  Coder& coder_;
  const Lattice& lattice_;
  std::function<void(int)> onRow_;
  uint32_t places_ = 0;
  std::vector<uint32_t> list_;
  std::vector<uint32_t> cells_;

  /// By column, plus one: the bits in the latest miss of the plane.
  std::vector<uint8_t> missLengths_ = std::vector<uint8_t>(size_t(lattice_.width()) + 1);
  std::array<Tally, 128> likeLeft_;
  std::array<Tally, 128> likeUp_;
  std::array<Tally, 4> over_;
  std::vector<NumberModel> misses_ = std::vector<NumberModel>(kLengths);
};

}  // namespace wayfield
