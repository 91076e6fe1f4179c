#include "view/stadium/lighting.hpp"

#include "core/trig.hpp"
#include "view/paint/colours.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::view {
namespace {

constexpr Colour unlit = rgb(0x4c54a0);
constexpr Colour lit = rgb(0xfffff4);
constexpr int band_count = 9;
constexpr double dither = 0.3;  // of a band

// Across one axis, with `pools` of light between the walls.
std::vector<double> light_along(int first, int count, int wall, int pools) {
  constexpr double spill = 60;
  std::vector<double> light;
  for (int at = first; at < first + count; ++at) {
    const double pool = 0.92 - 0.07 * std::cos(pi * pools * (between(at, -wall, wall) + wall) / wall);
    light.push_back(pool * mix(0.3, 1.0, smooth_ramp(std::abs(at), wall + spill, wall)));
  }
  return light;
}

}  // namespace

Floodlights::Floodlights(const StadiumLayout& layout)
    : area_{layout.painted},
      columns_{light_along(area_.left, area_.width, layout.enclosure.x, std::max(layout.enclosure.x / 130, 1))},
      rows_{light_along(area_.top, area_.height, layout.enclosure.y, std::max(layout.enclosure.y / 130, 1))} {
  for (int band = 0; band <= band_count; ++band) bands_.push_back(mix(unlit, lit, ramp(band, 0, band_count - 1)));
}

Colour Floodlights::at(Pixel pixel) const {
  const double light = columns_[std::clamp(pixel.x - area_.left, 0, area_.width - 1)] *
                       rows_[std::clamp(pixel.y - area_.top, 0, area_.height - 1)];
  return bands_[static_cast<int>(light * band_count + wrapped(pixel.x + pixel.y, 2) * dither)];
}

void Floodlights::shine_on(Picture& picture) const {
  picture.recolour([&](Pixel pixel, Colour colour) { return lit_by(colour, at(pixel)); });
}

void paint_glare(Painter& painter, Pixel lamp, int radius, Colour colour) {
  constexpr int rings = 4;
  for (int ring = rings; ring > 0; --ring) {
    draw_ellipse(painter, centred(lamp, Pixel{5, 4} * (radius * ring) / (2 * rings)), {colour, 30});
  }
}

}  // namespace toepoke::view
