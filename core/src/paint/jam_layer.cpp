#include "jam_layer.hpp"

#include "smoothing.hpp"

namespace wayfield {

void paintJams(const Jams& jams, const TerrainLayer& terrain, Image& image) {
  const Lattice& map = terrain.lattice();
  const Viewport& view = terrain.viewport();
  const Rect part = intersection(pixelsOf(jams.bounds().grown(1), map, view), {0, 0, image.width, image.height});
  if (jams.empty() || part.empty()) return;
  std::vector<float> costs(map.size());
  jams.write(costs);
  Sampling sampling(map, view, part, Blend::Linear);
  // Half the strength is a jam that makes plain land cost half as much again.
  Smoothed strengths(sampling,
                     [&](Point at) { return costs[map.cell(at)] / (costs[map.cell(at)] + kPlainCost / 2.0F); });
  for (int y = 0; y < part.height; ++y) {
    const float* strength = strengths.row(size_t(y));
    Pixel* line = &image.pixels[image.index(part.x, part.y + y)];
    const uint8_t* wall = &terrain.wall()[image.index(part.x, part.y + y)];
    WAYFIELD_VECTORISE
    for (int x = 0; x < part.width; ++x)
      line[x] = pack(mix(unpack(line[x]), rgb(palette::kJam.paint), strength[x] * float(255 - wall[x]) * (0.8F / 255)));
  }
}

}  // namespace wayfield
