#include "overlay/pitch/heat_map.hpp"

#include <fmt/format.h>

#include "core/scalar.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

constexpr int columns = 64;
constexpr int rows = 42;
constexpr double opacity = 0.9;

struct Sample {
  Vec2 spot;
  double warmth = 0;
};
using Cell = std::array<Sample, 4>;  // its corners, clockwise from the top left

ImU32 colour_of(double warmth) { return inks::faded(inks::heat(warmth), opacity); }

// On the board the map is one smooth sheet.
void draw_smooth(PitchPainter& painter, const Cell& cell, const Pitch& pitch) {
  painter.list().PrimReserve(6, 6);
  for (const int corner : {0, 1, 2, 0, 2, 3}) {
    const auto [spot, warmth] = cell.at(corner);
    painter.list().PrimVtx(painter.pixel(pitch.kept_inside(spot, 0)), ImGui::GetFontTexUvWhitePixel(),
                           colour_of(warmth));
  }
}

// Over the picture that would bury the players, so there it is tiles, and the better the spot the bigger its tile.
void draw_tile(PitchPainter& painter, const Cell& cell, const Pitch& pitch) {
  const Vec2 middle = mix(cell[0].spot, cell[2].spot, 0.5);
  const double warmth = (cell[0].warmth + cell[1].warmth + cell[2].warmth + cell[3].warmth) / 4;
  const Lens& lens = painter.lens();
  const Vec2 size =
      (lens.pixel(Place{cell[2].spot}) - lens.pixel(Place{cell[0].spot})) * mix(0.25, 0.85, squared(warmth));
  const Area tile{lens.pixel(Place{middle}) - size / 2, size};
  if (pitch.kept_inside(middle, 0) == middle && !painter.is_in_the_way(tile))
    painter.list().AddRectFilled(ui::im(tile.corner), ui::im(tile.far_corner()), colour_of(warmth));
}

}  // namespace

void draw_heat_map(PitchPainter& painter, const Pitch& pitch, const std::string& title,
                   const std::function<double(Vec2)>& value_at) {
  std::vector<Sample> samples;
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const Vec2 spot{pitch.length * (1.0 * column / columns - 0.5), pitch.width * (0.5 - 1.0 * row / rows)};
      samples.push_back({spot, value_at(spot)});
    }
  }
  const auto [worst, best] = std::ranges::minmax(samples, {}, &Sample::warmth);
  for (Sample& sample : samples)
    sample.warmth = worst.warmth < best.warmth ? ramp(sample.warmth, worst.warmth, best.warmth) : 0;

  for (int above = 0; above < (columns + 1) * rows; ++above) {
    if (above % (columns + 1) == columns) continue;
    const int below = above + columns + 1;
    const Cell cell{samples[above], samples[above + 1], samples[below + 1], samples[below]};
    (painter.from_above() ? draw_smooth : draw_tile)(painter, cell, pitch);
  }

  painter.label(painter.lens().ground_under({painter.area().centre().x, painter.area().corner.y + 1}),
                fmt::format("{}: {:.2f} to {:.2f}", title, worst.warmth + 0.0, best.warmth + 0.0), inks::orange, 6);
}

}  // namespace toepoke::overlay
