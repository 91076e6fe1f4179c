#include "core/random.hpp"
#include "view/paint/shapes.hpp"
#include "view/stadium/lighting.hpp"
#include "view/stadium/parts.hpp"

namespace toepoke::view {
namespace {

constexpr Colour terrace = rgb(0x2c2858);
constexpr int seat_size = 8;
constexpr int aisle_width = 14;
constexpr double seats_taken = 0.96;
constexpr int lower_tier = 66;  // px from the far boards to the balcony
constexpr int balcony_height = 13;

// Aisles climb the two long stands, and part the blocks of supporters.
int from_aisle(int x) { return std::abs(x - whole(static_cast<double>(x) / block_width) * block_width); }

void paint_aisles(Painter& painter, const StadiumLayout& layout) {
  constexpr int step = 4;
  const int last = layout.half.x / block_width;
  for (int aisle = -last; aisle <= last; ++aisle) {
    for (int y = layout.painted.top; y < bottom_of(layout.painted); y += step) {
      const int left = aisle * block_width - aisle_width / 2;
      painter.fill({left, y, aisle_width, step}, colours::concrete.mid);
      painter.fill({left, y, aisle_width, 1}, mix(colours::concrete.mid, colours::concrete.light, 0.7));
    }
  }
}

Box balcony_of(const StadiumLayout& layout) {
  const int foot = -layout.enclosure.y - wall_width - lower_tier;
  return {layout.painted.left, foot - balcony_height, layout.painted.width, balcony_height};
}

// The front of the upper tier, with a banner for each block and lamps between them.
void paint_balcony(Painter& painter, Painter& lights, const Setting& setting) {
  const Box balcony = balcony_of(setting.layout);
  const Font& font = setting.art.font;
  draw_raised_plate(painter, balcony, colours::concrete);
  for (int x = balcony.left / block_width * block_width - block_width; x < right_of(balcony); x += block_width) {
    const Pixel middle{x + block_width / 2, balcony.top + balcony.height / 2};
    const Team& team = setting.teams[side_followed_at(middle, setting.layout)];
    draw_raised_plate(painter, centred(middle, {font.width(team.name) + 24, balcony.height - 2}), team.kit.shirt);
    font.draw(painter, team.name, middle - Pixel{0, 3}, {.align = Align::Centre, .outline = true});

    const Pixel lamp{x, middle.y};
    draw_plate(painter, centred(lamp, {22, 5}), colours::steel.dark);
    paint_glare(lights, lamp, 30, colours::white);
    lights.fill(centred(lamp, {22, 5}), colours::white);
  }
}

}  // namespace

double depth_in_stand(Pixel pixel, const StadiumLayout& layout) {
  const double behind_wall = layout.from_wall(pixel).beyond;
  if (!layout.walled) return behind_wall - wall_width;
  const Box& bay = layout.bay;
  const double behind_bay = std::max({std::abs(pixel.x) - right_of(bay), bay.top + wall_width / 2 - pixel.y,
                                      pixel.y - bottom_of(bay) + wall_width / 2});
  return at_most(behind_wall, behind_bay) - wall_width;
}

void seat_fans(Surroundings& surroundings, const StadiumLayout& layout, const std::function<double(Pixel)>& fullness) {
  Random random;
  const Box seats = grown(layout.painted, seat_size);
  // The front row of the far stand just sees over the wall.
  const int top = seats.top + (-layout.enclosure.y - wall_width - 4 - seats.top) % row_depth;
  for (int y = top, row = 0; y < bottom_of(seats); y += row_depth, ++row) {
    for (int x = seats.left + row % 2 * seat_size / 2; x < right_of(seats); x += seat_size) {
      const double depth = depth_in_stand({x, y}, layout);
      if (depth < 3 || !random.chance(fullness({x, y}))) continue;
      const Pixel at = somewhere_in({x, y - 1, 2, 2}, random);
      surroundings.fans.push_back({at, side_followed_at(at, layout), mix(0.04, 0.5, ramp(depth, 10, 60))});
    }
  }
}

void raise_flags(Surroundings& surroundings, const StadiumLayout& layout) {
  constexpr double flags_a_fan = 0.04;
  constexpr double elbow_room = 44;
  const Pixel hand_to_top{3, -17};
  Random random;
  for (const Perch& fan : surroundings.fans) {
    const Perch flag{fan.at + hand_to_top, fan.follows, fan.dusk / 2};
    const auto is_in_the_way = [&](const Perch& other) { return within(exact(other.at), exact(flag.at), elbow_room); };
    if (!random.chance(flags_a_fan) || depth_in_stand(flag.at + Pixel{8, 6}, layout) < 9) continue;
    if (std::ranges::none_of(surroundings.flags, is_in_the_way)) surroundings.flags.push_back(flag);
  }
}

Surroundings paint_stadium(Painter& painter, const Setting& setting) {
  const StadiumLayout& layout = setting.layout;
  Surroundings surroundings;
  painter.fill(layout.painted, terrace);
  paint_aisles(painter, layout);
  paint_balcony(painter, surroundings.lights, setting);
  const Box balcony = grown(balcony_of(layout), 4);
  seat_fans(surroundings, layout, [&](Pixel at) {
    const bool in_aisle = std::abs(at.x) < layout.half.x && from_aisle(at.x) < aisle_width / 2 + 3;
    return in_aisle || balcony.contains(at) ? 0 : seats_taken;
  });
  raise_flags(surroundings, layout);
  return surroundings;
}

}  // namespace toepoke::view
