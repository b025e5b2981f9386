#include "wayfield/paint/field_layer.hpp"

#include "smoothing.hpp"

namespace wayfield {
namespace {

// Lightness falls all the way, so the order reads without colour vision.
constexpr std::array<Colour, 4> kHeat{rgb(0xffd75e), rgb(0x9ed07f), rgb(0x4fb0ac), rgb(0x6470c4)};
constexpr Colour kInk = rgb(0x27343c);
constexpr Colour kFoam = rgb(0xffffff);

/// How much of a pixel a line covers, when lines lie wherever `level` is whole and it rises by `slope` a pixel.
float lineCover(float level, float slope, float width) {
  const float distance = std::abs(level - std::floor(level + 0.5F)) / slope;
  const float room = clampUnit(1 / (slope * width * 2.5F) - 1);  // Lines fade before they run together.
  return clampUnit(width / 2 + 0.5F - distance) * room;
}

/// The field's costs by pixel, one row at a time, with the row above at hand for slopes.
class CostRows {
 public:
  explicit CostRows(size_t pixels) : current_(pixels), previous_(pixels) {}

  /// Cells without a route get no weight, so the cost runs smoothly up to an obstacle and never through it.
  void advance(const float* weightedCost, const float* weight) {
    std::swap(current_, previous_);
    for (size_t x = 0; x < current_.size(); ++x) current_[x] = weightedCost[x] / std::max(weight[x], 1e-6F);
  }

  const float* current() const { return current_.data(); }
  const float* previous() const { return previous_.data(); }

 private:
  std::vector<float> current_;
  std::vector<float> previous_;
};

}  // namespace

void paintField(const TerrainLayer& terrain, const Guide& guide, const FieldStyle& style, Image& image) {
  const Viewport& view = terrain.viewport();
  const CostMap& map = *guide.map;
  image.resize(view.width, view.height);
  // One more column on the right and one more row on top, for the slopes.
  const std::vector<Tap> columns = taps(view.left, view.scale, 0, view.width + 1, map.width());
  const std::vector<Tap> rows = taps(view.top, view.scale, -1, view.height + 1, map.height());
  const auto reached = [&](Point at) { return guide.cost(map.cell(at)) != kNoRoute; };
  Smoothed weights(columns, [&](Point at) { return float(reached(at)); });
  Smoothed weightedCosts(columns, [&](Point at) { return reached(at) ? float(guide.cost(map.cell(at))) : 0; });
  Smoothed cutOffs(columns, [&](Point at) { return float(!reached(at) && map.passable(map.cell(at))); });

  const auto line = float(style.lineWidth);
  const float heat = style.heatRange > 0 ? 1 : 0;
  const auto perHeat = float(1 / std::max(style.heatRange, 1.0));
  const float contours = style.contourStep > 0 ? 1 : 0;
  const auto perContour = float(1 / std::max(style.contourStep, 1.0));
  const auto perFlatSlope = float(view.scale / perContour);  // A tenth of a step for each cell.
  const float front = style.wavefront < 0 ? 1e30F : float(style.wavefront);
  const float hatching = style.wavefront < 0 ? 0.3F : 0;
  const auto perFrontWidth = float(view.scale / (kPlainCost * 26 * style.lineWidth));
  const float stopsAtWater = style.swims ? 0 : 1;
  const float perHatch = 1 / (9 * line);
  // Hatching is tied to the map, so that it does not crawl under a pan.
  const auto hatchPhase = float(std::fmod((view.left + view.top) * view.scale * perHatch, 1.0));

  CostRows costRows(columns.size());
  costRows.advance(weightedCosts.row(rows[0]), weights.row(rows[0]));
  for (int y = 0; y < view.height; ++y) {
    const Tap& row = rows[size_t(y) + 1];
    const float* weight = weights.row(row);
    const float* cutOff = cutOffs.row(row);
    costRows.advance(weightedCosts.row(row), weight);
    const float* cost = costRows.current();
    const float* above = costRows.previous();
    const size_t start = image.index(0, y);
    const Pixel* ground = terrain.image().pixels.data() + start;
    const uint8_t* waterCover = terrain.water().data() + start;
    const uint8_t* wallCover = terrain.wall().data() + start;
    Pixel* out = image.pixels.data() + start;
    const int width = view.width;

    WAYFIELD_VECTORISE
    for (int x = 0; x < width; ++x) {
      const float water = float(waterCover[x]) * (1.0F / 255);
      const float open = (1 - float(wallCover[x]) * (1.0F / 255)) * (1 - water * stopsAtWater);
      const float behindFront = (front - cost[x]) * perFrontWidth;
      const float shown = open * clampUnit((weight[x] - cutOff[x]) * 8) * clampUnit(behindFront * 20);
      const float rightward = cost[x + 1] - cost[x];
      const float downward = cost[x] - above[x];
      const float slope = std::sqrt(rightward * rightward + downward * downward) * perContour + 1e-6F;
      const float level = cost[x] * perContour;
      // A plateau that lies exactly on a level has no line.
      const float sloping = clampUnit(slope * perFlatSlope - 1);
      const float thin = lineCover(level, slope, line * 0.9F) * 0.26F;
      const float bold = lineCover(level * 0.2F, slope * 0.2F, line * 1.4F) * 0.55F;
      const float hatch = lineCover(float(x + y) * perHatch + hatchPhase, perHatch * 1.414F, line);

      Colour colour = unpack(ground[x]);
      colour = mix(colour, along(kHeat, cost[x] * perHeat), heat * shown * mix(0.44F, 0.06F, water));
      const Colour pen = mix(kInk, kFoam, water);
      colour = mix(colour, pen, std::max(thin, bold) * shown * contours * sloping * clampUnit(level * 2 - 1));
      colour = mix(colour, pen, hatch * hatching * open * clampUnit((cutOff[x] - weight[x]) * 8));
      out[x] = pack(mix(colour, kFoam, clampUnit(1 - behindFront) * shown * 0.85F));
    }
  }
}

std::vector<FieldSample> sampleField(const Guide& guide, const Rect& area, int spacing) {
  std::vector<FieldSample> samples;
  const Rect inside = intersection(area, guide.map->bounds());
  const auto firstMultiple = [spacing](int from) { return (from + spacing - 1) / spacing * spacing; };
  for (int y = firstMultiple(inside.y); y < inside.bottom(); y += spacing) {
    for (int x = firstMultiple(inside.x); x < inside.right(); x += spacing) {
      const Cell cell = guide.map->cell({x, y});
      if (guide.cost(cell) == kNoRoute) continue;
      const std::optional<Step> step = guide.bestStep(cell);
      samples.push_back({{x, y}, guide.cost(cell), step ? std::optional(step->direction) : std::nullopt});
    }
  }
  return samples;
}

std::vector<Choice> choicesAt(const Guide& guide, Point centre) {
  const CostMap& map = *guide.map;
  std::vector<Choice> choices(9);
  const auto choice = [&](Point offset) -> Choice& { return choices[size_t(offset.y + 1) * 3 + size_t(offset.x + 1)]; };
  forEachPoint({-1, -1, 3, 3}, [&](Point offset) {
    const std::optional<Cell> cell = map.find(centre + offset);
    if (!cell) return;
    choice(offset) = {.exists = true, .passable = map.passable(*cell)};
    if (guide.cost(*cell) != kNoRoute) choice(offset).cost = guide.cost(*cell);
  });
  map.forEachStep(map.cell(centre),
                  [&](Direction way, Cell to) { choice(offsetOf(way)).step = map.stepCost(to, way); });
  if (const std::optional<Step> step = guide.bestStep(map.cell(centre))) choice(offsetOf(step->direction)).best = true;
  return choices;
}

}  // namespace wayfield
