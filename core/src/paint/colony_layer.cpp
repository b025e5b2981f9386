#include "colony_layer.hpp"

#include <map>

#include "smoothing.hpp"
#include "stamp.hpp"
#include "wayfield/base/detail/random.hpp"

namespace wayfield {
namespace {

/// Below this many pixels a cell, a tint is all that there is room for.
constexpr double kStampScale = 4;

/// Each kind differs in shape as well as colour. The tint reaches the cell's edges, since all of it is blocked.
struct Look {
  uint32_t tint;
  std::vector<Blot> blots;
};

Look lookOf(Resource kind) {
  constexpr Blot kShade{0.08F, 0.12F, 0.52F, 0.48F, 0x16281c, 0, 0.3F};
  constexpr Blot kBush{0, 0, 0.48F, 0.46F, 0x4f8f45};
  const auto stalks = [](uint32_t dark, uint32_t light, float lean) {
    return std::vector<Blot>{{-0.27F, 0.04F, 0.13F, 0.4F, dark, -lean},
                             {0.27F, 0.04F, 0.13F, 0.4F, dark, lean},
                             {0, -0.04F, 0.14F, 0.46F, light}};
  };
  switch (kind) {
    case Resource::Wood:
      return {0x4c7d4a, {kShade, {0, 0, 0.54F, 0.54F, 0x2c6a3f}, {-0.12F, -0.13F, 0.32F, 0.32F, 0x4b9455}}};
    case Resource::Wheat: return {0xe6bd4f, stalks(0xc4901c, 0xdba62a, 0.12F)};
    case Resource::Papyrus: return {0x9cc79a, stalks(0x4f9a7a, 0x2f7f66, 0.5F)};
    case Resource::Stone:
      return {0x9a9da1,
              {kShade, {0, 0, 0.52F, 0.44F, 0x777e88, -0.3F}, {-0.1F, -0.11F, 0.32F, 0.22F, 0xaab0b8, -0.3F}}};
    case Resource::Algae:
      return {0x3a9c9c,
              {{-0.2F, -0.15F, 0.24F, 0.2F, 0x57c49a},
               {0.24F, -0.02F, 0.19F, 0.17F, 0x1e7f6c},
               {-0.02F, 0.26F, 0.2F, 0.16F, 0x57c49a}}};
    case Resource::Cherry:
      return {0xd0606a,
              {kShade, kBush, {-0.18F, 0.05F, 0.18F, 0.18F, 0xe3263f}, {0.19F, -0.03F, 0.18F, 0.18F, 0xe3263f}}};
    case Resource::Orange: return {0xf0a040, {kShade, kBush, {0, 0, 0.29F, 0.29F, 0xff9518}}};
    default: return {0x9068b0, {kShade, kBush, {0, 0, 0.2F, 0.33F, 0x6b2f9c, 0.6F}}};
  }
}

Look lookOf(Layer area) {
  constexpr float kSlant = 0.785F;
  switch (area) {
    case Layer::Forbidden:
      return {0xe5484d, {{0, 0, 0.36F, 0.06F, 0xb3202a, kSlant}, {0, 0, 0.36F, 0.06F, 0xb3202a, -kSlant}}};
    case Layer::Guard: return {0x5b6ee8, {{0, 0, 0.15F, 0.15F, 0x2f3fb5}}};
    default: return {0xff8a1f, {{0, 0, 0.5F, 0.08F, 0xff8a1f, -kSlant}}};
  }
}

/// A chevron with a light casing, so that it shows on any ground.
Look lookOf(Arrow arrow) {
  constexpr float kQuarterTurn = 1.5708F;
  const float heading = kQuarterTurn * float(int(arrow) - int(Arrow::East));
  Look look{0xffb020};
  for (const auto& [colour, width] : {std::pair(0xffffffU, 0.13F), {0x27343cU, 0.075F}}) {
    for (const float side : {-1.0F, 1.0F}) {
      const float aside = 0.135F * side;
      look.blots.push_back({-aside * std::sin(heading), aside * std::cos(heading), 0.2F + width, width, colour,
                            heading - side * kQuarterTurn / 2});
    }
  }
  return look;
}

class CellPainter {
 public:
  CellPainter(const Viewport& view, Image& image) : view_(view), image_(image) {}

  /// Those that touch the viewport, with a margin for stamps that reach out of their cells.
  Rect cells(const Lattice& map) const {
    const auto across = [&](int pixels) { return int(pixels / view_.scale) + 2; };
    return intersection(Rect{int(view_.left), int(view_.top), across(view_.width), across(view_.height)}.grown(1),
                        map.bounds());
  }

  template <class Kind>
  void tint(Point cell, Kind kind, float opacity) {
    const Rect box = pixelsOfCell(cell);
    const Colour colour = rgb(look(kind).tint);
    forEachPoint(intersection(box, {0, 0, image_.width, image_.height}), [&](Point at) { blend(at, colour, opacity); });
  }

  /// As tint(), with each corner rounded off where the cell `joins` neither neighbour, as a shore's are.
  void tintRounded(Point cell, Resource kind, float opacity, const auto& joins) {
    const std::array across{joins(cell + Point{-1, 0}), joins(cell + Point{1, 0})};
    const std::array down{joins(cell + Point{0, -1}), joins(cell + Point{0, 1})};
    const Rect box = pixelsOfCell(cell);
    const Colour colour = rgb(look(kind).tint);
    const float radius = float(view_.scale) / 2;
    forEachPoint(intersection(box, {0, 0, image_.width, image_.height}), [&](Point at) {
      const float x = float(at.x - box.x) + 0.5F - float(box.width) / 2;
      const float y = float(at.y - box.y) + 0.5F - float(box.height) / 2;
      const bool square = across[size_t(x > 0)] || down[size_t(y > 0)];
      blend(at, colour, square ? opacity : opacity * clampUnit(radius - std::sqrt(x * x + y * y) + 0.5F));
    });
  }

  /// `size` and `opacity` are in tenths. `jitter` is in cells.
  template <class Kind>
  void stamp(Point cell, Kind kind, int size, int opacity, double jitter) {
    if (view_.scale < kStampScale) return;
    const std::array key{slot(kind), size, opacity};
    auto found = stamps_.find(key);
    if (found == stamps_.end()) {
      found = stamps_.try_emplace(key, look(kind).blots, float(view_.scale * size / 10), float(opacity) / 10).first;
    }
    const uint64_t noise = scramble(uint64_t(cell.y) * kMaxSide + uint64_t(cell.x));
    const auto shift = [&](int bits) { return 0.5 + (double(noise >> bits & 255) / 127.5 - 1) * jitter; };
    found->second.press(image_, (cell.x + shift(0) - view_.left) * view_.scale,
                        (cell.y + shift(8) - view_.top) * view_.scale);
  }

 private:
  Rect pixelsOfCell(Point cell) const {
    const auto pixel = [&](int at, double origin) { return int(std::lround((at - origin) * view_.scale)); };
    const Point first{pixel(cell.x, view_.left), pixel(cell.y, view_.top)};
    return {first.x, first.y, pixel(cell.x + 1, view_.left) - first.x, pixel(cell.y + 1, view_.top) - first.y};
  }

  void blend(Point at, Colour colour, float opacity) {
    Pixel& under = image_.pixels[image_.index(at.x, at.y)];
    under = pack(mix(unpack(under), colour, opacity));
  }

  static int slot(Resource kind) { return int(kind); }
  static int slot(Layer area) { return kResourceCount + int(area); }
  static int slot(Arrow arrow) { return slot(Layer::OneWay) + int(arrow); }

  template <class Kind>
  const Look& look(Kind kind) {
    std::optional<Look>& held = looks_[size_t(slot(kind))];
    if (!held) held = lookOf(kind);
    return *held;
  }

  const Viewport& view_;
  Image& image_;
  std::array<std::optional<Look>, kResourceCount + kLayerCount + size_t(Arrow::West)> looks_;
  std::map<std::array<int, 3>, Stamp> stamps_;
};

}  // namespace

void paintLayers(const World& world, int team, const Viewport& view, Image& image) {
  const Grid& grid = world.grid();
  CellPainter painter(view, image);
  const Rect cells = painter.cells(grid);

  if (!world.plane(Layer::Resource).values().empty()) {
    const auto forEachResource = [&](auto draw) {
      forEachPoint(cells, [&](Point at) {
        const Resource kind = world.resource(grid.cell(at));
        if (kind != Resource::None) draw(at, kind, std::min(10, 6 + world.amount(grid.cell(at))));
      });
    };
    const auto grows = [&](Point at) { return !grid.contains(at) || world.resource(grid.cell(at)) != Resource::None; };
    forEachResource([&](Point at, Resource kind, int /*size*/) {
      if (view.scale < kStampScale)
        painter.tint(at, kind, 0.95F);
      else
        painter.tintRounded(at, kind, 0.5F, grows);
    });
    forEachResource([&](Point at, Resource kind, int size) { painter.stamp(at, kind, size, 10, 0.09); });
  }

  if (const Plane& arrows = world.plane(Layer::OneWay); !arrows.values().empty()) {
    forEachPoint(cells, [&](Point at) {
      const auto arrow = Arrow(arrows[grid.cell(at)]);
      if (arrow == Arrow::None) return;
      painter.tint(at, arrow, view.scale < kStampScale ? 0.9F : 0.5F);
      painter.stamp(at, arrow, 10, 10, 0);
    });
  }
  for (const Layer area : {Layer::Guard, Layer::Clear, Layer::Forbidden}) {
    if (world.plane(area).values().empty()) continue;
    forEachPoint(cells, [&](Point at) {
      if (world.plane(area)[grid.cell(at)] == 0) return;
      const bool own = world.inArea(area, team, grid.cell(at));
      painter.tint(at, area, own ? 0.26F : 0.1F);
      painter.stamp(at, area, 10, own ? 8 : 3, 0);
    });
  }
}

void paintCongestion(const Congestion& congestion, const Lattice& map, const Viewport& view, Image& image) {
  if (!congestion.enabled()) return;
  constexpr Colour kPassed = rgb(palette::kPassed.paint);
  constexpr Colour kWaited = rgb(palette::kWaited.paint);
  // Three recent passes give half the strength, and no number gives all of it.
  const auto strength = [&](std::span<const uint16_t> plane) {
    return [plane, &map](Point at) {
      return float(plane[map.cell(at)]) / float(plane[map.cell(at)] + 3 * Congestion::kPass);
    };
  };
  Sampling sampling(map, view, {0, 0, view.width, view.height}, Blend::Linear);
  Smoothed passes(sampling, strength(congestion.passes()));
  Smoothed waits(sampling, strength(congestion.waits()));
  for (size_t y = 0; y < size_t(view.height); ++y) {
    const float* passed = passes.row(y);
    const float* waited = waits.row(y);
    Pixel* line = image.pixels.data() + image.index(0, int(y));
    const size_t width = sampling.width();
    WAYFIELD_VECTORISE
    for (size_t x = 0; x < width; ++x)
      line[x] = pack(mix(mix(unpack(line[x]), kPassed, passed[x] * 0.75F), kWaited, waited[x] * 0.72F));
  }
}

}  // namespace wayfield
