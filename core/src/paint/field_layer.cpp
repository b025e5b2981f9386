#include "field_layer.hpp"

#include <utility>

#include "smoothing.hpp"

namespace wayfield {
namespace {

// Lightness falls all the way, so the order reads without colour vision.
constexpr std::array<Colour, 4> kHeat{rgb(palette::kHeat[0]), rgb(palette::kHeat[1]), rgb(palette::kHeat[2]),
                                      rgb(palette::kHeat[3])};
constexpr Colour kInk = rgb(0x27343c);
constexpr Colour kFoam = rgb(0xffffff);
constexpr int kBandPixels = 64;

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

/// The cells in which two fields of one kind differ, among some rows.
Rect changedCells(const Lattice& map, const Field& a, const Field& b, int top, int bottom) {
  return a.visit([&]<class Value>(std::span<const Value> values) {
    return difference(map, values, b.values<Value>(), top, bottom);
  });
}

void paintPart(const TerrainLayer& terrain, const Field& field, const FieldStyle& style, const Rect& part,
               Image& image) {
  const Viewport& view = terrain.viewport();
  const Lattice& map = terrain.lattice();
  // One more column on the right and one more row on top, for the slopes.
  Sampling sampling(map, view, {part.x, part.y - 1, part.width + 1, part.height + 1}, Blend::Linear);
  const auto anyOver = [&](Point at, auto test) {
    if (style.unitSize == 1) return test(map.cell(at));
    bool any = false;
    const int side = style.unitSize;
    map.forEachCell({at.x - side + 1, at.y - side + 1, side, side},
                    [&](Cell position) { any = test(position) || any; });
    return any;
  };
  const auto reaches = [&](Point at) { return anyOver(at, [&](Cell position) { return field.reaches(position); }); };
  Smoothed weights(sampling, [&](Point at) { return float(reaches(at)); });
  Smoothed weightedCosts(sampling, [&](Point at) {
    double lowest = kNoDistance;
    const auto lower = [&](Cell position) {
      return (lowest = std::min(lowest, field.distance(position))) != kNoDistance;
    };
    return anyOver(at, lower) ? float(lowest) : 0;
  });
  Smoothed cutOffs(sampling, [&](Point at) {
    return float(anyOver(at, [&](Cell position) { return field.isCutOff(position); }) && !reaches(at));
  });

  const auto line = float(style.lineWidth);
  const float fullHeat = terrain.showsWeights() ? 0.7F : 1;  // So that the relief shows through.
  const float heat = style.heatRange > 0 ? fullHeat : 0;
  const auto perHeat = float(1 / (style.heatRange > 0 ? style.heatRange : 1));
  const float contours = style.contourStep > 0 ? 1 : 0;
  const auto perContour = float(1 / (style.contourStep > 0 ? style.contourStep : 1));
  // Flat is under a tenth of a step for each cell, on the lightest ground.
  const auto perFlatSlope = float(view.scale / perContour / style.lightestWeight);
  const float front = style.wavefront < 0 ? 1e30F : float(style.wavefront);
  const float hatching = style.wavefront < 0 ? 0.3F : 0;
  const auto perFrontWidth = float(view.scale / (kPlainCost * 26 * style.lineWidth * style.typicalWeight));
  const float stopsAtWater = style.swims ? 0 : 1;
  const float stopsAtWalls = style.flies ? 0 : 1.0F / 255;
  const float stopsAtLand = style.walks ? 0 : 1;
  const float perHatch = 1 / (9 * line);
  // Hatching is tied to the map, so that it does not crawl under a pan.
  const auto hatchPhase = float(std::fmod((view.left + view.top) * view.scale * perHatch, 1.0));

  CostRows costRows(sampling.width());
  costRows.advance(weightedCosts.row(0), weights.row(0));
  for (int y = part.y; y < part.bottom(); ++y) {
    const size_t row = size_t(y - part.y) + 1;
    const float* weight = weights.row(row);
    const float* cutOff = cutOffs.row(row);
    costRows.advance(weightedCosts.row(row), weight);
    const float* cost = costRows.current();
    const float* above = costRows.previous();
    const size_t start = image.index(part.x, y);
    const Pixel* ground = terrain.image().pixels.data() + start;
    const uint8_t* waterCover = terrain.water().data() + start;
    const uint8_t* wallCover = terrain.wall().data() + start;
    const uint8_t* ownCover = terrain.own().data() + start;
    Pixel* out = image.pixels.data() + start;
    const int width = part.width;
    const int diagonal = part.x + y;

    WAYFIELD_VECTORISE
    for (int x = 0; x < width; ++x) {
      const float water = float(waterCover[x]) * (1.0F / 255);
      const float own = float(ownCover[x]) * (1.0F / 255);
      // Any own terrain may be closed. Where few of the cells around are open, it is.
      const float closed = std::max(own, stopsAtLand * (1 - water)) * clampUnit((0.64F - weight[x] - cutOff[x]) * 24);
      const float open = (1 - float(wallCover[x]) * stopsAtWalls) * (1 - water * stopsAtWater) * (1 - closed);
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
      const float hatch = lineCover(float(x + diagonal) * perHatch + hatchPhase, perHatch * 1.414F, line);

      Colour colour = unpack(ground[x]);
      colour = mix(colour, along(kHeat, cost[x] * perHeat), heat * shown * mix(mix(0.44F, 0.06F, water), 0.16F, own));
      const Colour pen = mix(kInk, kFoam, water);
      colour = mix(colour, pen, std::max(thin, bold) * shown * contours * sloping * clampUnit(level * 2 - 1));
      colour = mix(colour, pen, hatch * hatching * open * clampUnit((cutOff[x] - weight[x]) * 8));
      out[x] = pack(mix(colour, kFoam, clampUnit(1 - behindFront) * shown * 0.85F));
    }
  }
}

}  // namespace

double typicalWeight(const CostMap& map) {
  if (!map.hasWeights()) return 1;
  constexpr int kSamples = 32;
  std::vector<float> weights;
  forEachPoint({0, 0, kSamples, kSamples}, [&](Point at) {
    const Cell cell = map.cell({at.x * map.width() / kSamples, at.y * map.height() / kSamples});
    if (map.passable(cell)) weights.push_back(map.weight(cell));
  });
  if (weights.empty()) return map.lightestWeight();
  const auto median = weights.begin() + std::ssize(weights) / 2;
  std::nth_element(weights.begin(), median, weights.end());
  return std::ldexp(1.0, std::ilogb(*median));
}

void paintField(const TerrainLayer& terrain, const FieldView& view, const FieldStyle& style, Image& image) {
  image.resize(terrain.viewport().width, terrain.viewport().height);
  paintPart(terrain, *view.field, style, {0, 0, image.width, image.height}, image);
}

const Image& FieldLayer::update(const TerrainLayer& terrain, const Field& field, const FieldStyle& style) {
  const Viewport& view = terrain.viewport();
  const Lattice& map = terrain.lattice();
  const auto repaint = [&](const Rect& part) {
    if (!part.empty()) paintPart(terrain, field, style, part, image_);
  };
  const Rect whole{0, 0, view.width, view.height};
  const uint32_t repaints = terrain.revision() - std::exchange(terrainRevision_, terrain.revision());
  const Rect ground = repaints == 0 ? Rect{} : terrain.lastPainted();
  const bool spansSeams = style.unitSize > 1 && map.rules().wrap && !(painted_ == field);
  if (repaints > 1 || ground == whole || spansSeams || style != style_ || painted_.bytes() != field.bytes() ||
      painted_.hasFractions() != field.hasFractions()) {
    image_.resize(view.width, view.height);
    repaint(whole);
  } else {
    repaint(ground);
    // In bands, since what a new wall changes is a long shadow, and seldom an upright one.
    const int band = int(std::ceil(kBandPixels / view.scale));
    const int rowsToCompare = &field == &painted_ ? 0 : map.height();
    for (int top = 0; top < rowsToCompare; top += band) {
      const Rect cells = changedCells(map, painted_, field, top, top + band);
      if (!cells.empty()) repaint(intersection(whole, pixelsOf(cells.grown(style.unitSize), map, view).grown(1)));
    }
  }
  painted_ = field;
  style_ = style;
  return image_;
}

std::vector<FieldSample> sampleField(const FieldView& view, const Rect& area, int spacing) {
  std::vector<FieldSample> samples;
  const Rect inside = intersection(area, view.map->bounds());
  const auto firstMultiple = [spacing](int from) { return (from + spacing - 1) / spacing * spacing; };
  for (int y = firstMultiple(inside.y); y < inside.bottom(); y += spacing) {
    for (int x = firstMultiple(inside.x); x < inside.right(); x += spacing) {
      const Cell cell = view.map->cell({x, y});
      if (!view.field->reaches(cell)) continue;
      const std::optional<Step> step = view.next(cell);
      const bool portal = step && step->portal != 0;
      samples.push_back({{x, y},
                         view.distance(cell),
                         step && !portal ? std::optional(step->direction) : std::nullopt,
                         portal,
                         view.slope(cell)});
    }
  }
  return samples;
}

std::vector<float> sampleCosts(const CostMap& map, const Rect& area) {
  std::vector<float> costs;
  forEachPoint(area,
               [&](Point at) { costs.push_back(map.contains(at) ? map.weightedCost(map.cell(at), Direction::E) : 0); });
  return costs;
}

std::vector<Choice> choicesAt(const FieldView& view, Point centre) {
  const CostMap& map = *view.map;
  std::vector<Choice> choices(9);
  const auto choice = [&](Point offset) -> Choice& { return choices[size_t(offset.y + 1) * 3 + size_t(offset.x + 1)]; };
  forEachPoint({-1, -1, 3, 3}, [&](Point offset) {
    const std::optional<Cell> cell = map.find(centre + offset);
    if (!cell) return;
    choice(offset) = {.exists = true, .passable = map.passable(*cell)};
    if (view.field->reaches(*cell)) choice(offset).cost = view.distance(*cell);
  });
  map.forEachStep(map.cell(centre), [&](Direction way, Cell to) {
    choice(offsetOf(way)).step = fullCost(map, view.extra, {way, to});
  });
  const std::optional<Step> step = view.next(map.cell(centre));
  if (step && step->portal != 0) choice({}).portal = step->portal;
  if (step && step->portal == 0) choice(offsetOf(step->direction)).best = true;
  return choices;
}

}  // namespace wayfield
