#include "view/flags.hpp"

#include "view/paint/colours.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::view {
namespace {

Colour colour_at(const Flag& flag, Pixel at, Pixel size) {
  const std::vector<Colour>& row = flag.rows[at.y * flag.rows.size() / size.y];
  return row[at.x * row.size() / size.x];
}

}  // namespace

void draw_flag(Painter& painter, const Flag& flag, Pixel top_left) {
  painter.fill(grown({top_left, {flag_width, flag_height}}, 1), colours::ink);
  draw_flag_unbordered(painter, flag, top_left);
}

void draw_flag_unbordered(Painter& painter, const Flag& flag, Pixel top_left) {
  for (int y = 0; y < flag_height; ++y) {
    for (int x = 0; x < flag_width;) {
      const Colour colour = colour_at(flag, {x, y}, {flag_width, flag_height});
      const int start = x;
      while (x < flag_width && colour_at(flag, {x, y}, {flag_width, flag_height}) == colour) ++x;
      painter.fill({top_left + Pixel{start, y}, {x - start, 1}}, colour);
    }
  }
}

void draw_flying_flag(Painter& painter, const Flag& flag, Pixel top_left, int scale, Tick now) {
  draw_plate(painter, {top_left - Pixel{3, 4}, {2, 3 * flag_height * scale}}, colours::steel.mid);
  for (int x = 0; x < flag_width; ++x) {
    const double wave = 0.55 * x - 0.11 * now;
    const int lift = whole(std::sin(wave) * scale * x / flag_width * 1.2);
    const double shade = 0.12 * (1 + std::cos(wave));
    const Pixel top = top_left + Pixel{x * scale, lift};
    painter.fill({top - Pixel{0, 1}, {scale + 1, flag_height * scale + 2}}, colours::ink);
    for (int y = 0; y < flag_height; ++y) {
      painter.fill({top + Pixel{0, y * scale}, {scale, scale}},
                   mix(colour_at(flag, {x, y}, {flag_width, flag_height}), colours::ink, shade));
    }
  }
}

}  // namespace toepoke::view
