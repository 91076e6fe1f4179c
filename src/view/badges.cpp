#include "view/badges.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "files/letters.hpp"
#include "view/kits/vision.hpp"
#include "view/paint/colours.hpp"

namespace toepoke::view {
namespace {

struct Marker {
  std::string_view name;
  std::vector<Vec2> edge;  // of its right half, from top to bottom, within -1 to 1. The left half mirrors it
  int letter_drop = 0;     // pixels, to where it has the most room
};

const Marker& marker_at(int marker) {
  static const std::array<Marker, marker_count> markers{{
      {"Orange circle",
       {{0, -1},
        {0.36, -0.92},
        {0.65, -0.7},
        {0.84, -0.38},
        {0.9, 0},
        {0.84, 0.38},
        {0.65, 0.7},
        {0.36, 0.92},
        {0, 1}}},
      {"Teal square", {{0, -0.8}, {0.76, -0.8}, {0.76, 0.8}, {0, 0.8}}},
      {"Pink diamond", {{0, -1.1}, {1.1, 0}, {0, 1.1}}},
      {"Violet triangle", {{0, -0.9}, {1, -0.9}, {1, -0.7}, {0, 1.2}}, -2},
      {"Yellow star", {{0, -1.25}, {0.38, -0.48}, {1.1, -0.48}, {0.58, 0.2}, {0.82, 1.05}, {0, 0.62}}},
      {"Blue heart", {{0, -0.6}, {0.3, -1}, {0.7, -1}, {1, -0.6}, {0.95, -0.05}, {0, 1.1}}},
      {"White cross", {{0, -1}, {0.42, -1}, {0.42, -0.42}, {1, -0.42}, {1, 0.42}, {0.42, 0.42}, {0.42, 1}, {0, 1}}},
      {"Lime crown", {{0, -1.1}, {0.42, -0.4}, {1, -1.1}, {0.75, 0.9}, {0, 0.9}}, 1},
      {"Red peak", {{0, -1.2}, {1, 0.7}, {1, 0.9}, {0, 0.9}}, 2},
      {"Sky hourglass", {{0, -1}, {1, -1}, {0.4, 0}, {1, 1}, {0, 1}}},
      {"Green bow tie", {{0, -0.5}, {0.3, -0.5}, {1, -1.05}, {1, 1.05}, {0.3, 0.5}, {0, 0.5}}},
      {"Brown mushroom", {{0, -1}, {0.6, -0.85}, {1, -0.3}, {1, 0.1}, {0.42, 0.1}, {0.42, 1}, {0, 1}}},
      {"Black bat", {{0, -0.55}, {0.3, -0.55}, {1.05, -1.1}, {1, 0.1}, {0.5, 0.3}, {0.3, 0.9}, {0, 1}}},
      {"Peach hat", {{0, -1}, {0.52, -1}, {0.52, 0.5}, {1, 0.5}, {1, 1}, {0, 1}}},
      {"Claret shirt", {{0, -0.75}, {0.3, -1}, {1, -0.75}, {1, -0.2}, {0.55, -0.2}, {0.55, 1}, {0, 1}}},
      {"Grey ghost", {{0, -1}, {0.45, -0.85}, {0.7, -0.3}, {1, 1.1}, {0.4, 0.5}, {0, 0.8}}},
  }};
  return markers.at(marker);
}

// A bit for each pixel of each row.
constexpr int largest = 32;
using Mask = std::array<std::uint32_t, largest>;

Mask mask_of(int marker, Pixel size) {
  const std::vector<Vec2>& edge = marker_at(marker).edge;
  Mask mask{};
  for (int row = 0; row < size.y; ++row) {
    const double y = 2 * (row + 0.5) / size.y - 1;
    // Each crossing of the edge turns over all that lies between it and its mirror image.
    for (std::size_t corner = 1; corner < edge.size(); ++corner) {
      const Vec2 from = edge[corner - 1];
      const Vec2 to = edge[corner];
      if ((from.y <= y) == (to.y <= y)) continue;
      const double reach = at_most(mix(from.x, to.x, (y - from.y) / (to.y - from.y)), 1);
      const int inset = whole(size.x * (1 - reach) / 2);
      for (int x = inset; x < size.x - inset; ++x) mask.at(row) ^= 1U << static_cast<unsigned>(x);
    }
  }
  return mask;
}

Mask rim_of(const Mask& mask, Pixel thickness) {
  const auto row_at = [&](int row) { return row < 0 || row >= largest ? 0 : mask.at(row); };
  const auto across = static_cast<unsigned>(thickness.x);
  Mask rim{};
  for (int row = 0; row < largest; ++row) {
    const std::uint32_t all = mask.at(row);
    rim.at(row) = all & ~(all << across & all >> across & row_at(row - thickness.y) & row_at(row + thickness.y));
  }
  return rim;
}

void fill(Painter& painter, const Mask& mask, Box box, Paint paint) {
  for (int row = 0; row < box.height; ++row) {
    for (std::uint64_t bits = mask.at(row); bits != 0;) {
      const int first = std::countr_zero(bits);
      const int run = std::countr_one(bits >> static_cast<unsigned>(first));
      painter.fill({box.left + first, box.top + row, run, 1}, paint);
      bits &= ~std::uint64_t{0} << static_cast<unsigned>(first + run);
    }
  }
}

}  // namespace

std::string_view name_of_marker(int marker) { return marker_at(marker).name; }

void draw_marker_shape(Painter& painter, int marker, Box box, Paint paint) {
  fill(painter, mask_of(marker, {box.width, box.height}), box, paint);
}

void draw_marker_ring(Painter& painter, int marker, Box box, Pixel thickness, Paint paint) {
  fill(painter, rim_of(mask_of(marker, {box.width, box.height}), thickness), box, paint);
}

void draw_badge(Painter& painter, const Font& font, const Identity& who, Pixel centre) {
  constexpr double pale = 74;
  const Ramp colour = colours::of_marker(who.marker);
  const Box box = centred(centre, {17, 15});
  outlined(painter, colours::ink, [&](Painter& on) { draw_marker_shape(on, who.marker, box, colour.mid); });
  draw_marker_ring(painter, who.marker, box, {1, 1}, colour.light);

  const std::string sign =
      who.name.empty() ? std::to_string(who.marker + 1) : std::string{files::letters_of(who.name).front()};
  const Pixel top = centre + Pixel{0, marker_at(who.marker).letter_drop - Font::height / 2};
  if (seen_with(Vision::Greyscale, colour.mid).x > pale) {
    font.draw(painter, sign, top, {.colour = colours::ink, .align = Align::Centre});
    return;
  }
  font.draw(painter, sign, top + Pixel{0, 1}, {.colour = colour.dark, .align = Align::Centre});
  font.draw(painter, sign, top, {.align = Align::Centre});
}

}  // namespace toepoke::view
