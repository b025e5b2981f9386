#include "smoothing.hpp"

namespace wayfield {

void HexValues::blend(Sampling& sampling, size_t row, const std::function<float(Point)>& sample, float* pixels) {
  const Rect cells = sampling.cellsOfRow(row);
  for (int y = cells.y; y < cells.bottom(); ++y) {
    if (std::exchange(held_[size_t(y) % kRows], y) == y) continue;
    std::vector<float>& values = values_[size_t(y) % kRows];
    values.clear();
    for (int x = cells.x; x < cells.right(); ++x) values.push_back(sample({x, y}));
  }

  const Sampling::HexRow& hexRow = sampling.hexRow(row);
  const float* first = hexRow.weights[0].data();
  const float* second = hexRow.weights[1].data();
  const float* third = hexRow.weights[2].data();
  const auto valueOf = [&](Point at) { return values_[size_t(at.y) % kRows][size_t(at.x - cells.x)]; };
  int x = 0;
  for (const auto& [end, corners] : hexRow.triangles) {
    const float a = valueOf(corners[0]);
    const float b = valueOf(corners[1]);
    const float c = valueOf(corners[2]);
    if (a == b && b == c) {
      for (; x < end; ++x) pixels[x] = a;
    } else {
      for (; x < end; ++x) pixels[x] = a * first[x] + b * second[x] + c * third[x];
    }
  }
}

}  // namespace wayfield
