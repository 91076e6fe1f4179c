#include "core/random.hpp"
#include "view/stadium/facades.hpp"
#include "view/stadium/parts.hpp"

namespace toepoke::view {
namespace {

constexpr Colour terrace = rgb(0x2c2858);
constexpr int seat_size = 8;
constexpr int aisle_width = 14;

// Aisles climb the two long stands, and part the blocks of supporters.
int from_aisle(int x) { return std::abs(x - whole(static_cast<double>(x) / block_width) * block_width); }

void paint_aisles(Painter& painter, const Setting& setting) {
  constexpr int step = 4;
  const StadiumLayout& layout = setting.layout;
  const Ramp& steps = setting.stadium.walls;
  const int last = layout.half.x / block_width;
  for (int aisle = -last; aisle <= last; ++aisle) {
    for (int y = layout.painted.top; y < bottom_of(layout.painted); y += step) {
      const int left = aisle * block_width - aisle_width / 2;
      painter.fill({left, y, aisle_width, step}, steps.dark);
      painter.fill({left, y, aisle_width, 1}, steps.mid);
    }
  }
}

// In staggered rows, from the back of the picture to the front.
void for_each_seat(const StadiumLayout& layout, const std::function<void(Pixel seat, double depth)>& visit) {
  const Box seats = grown(layout.painted, seat_size);
  // The front row of the far stand just sees over the wall.
  const int top = seats.top + (far_rail(layout) - 4 - seats.top) % row_depth;
  for (int y = top, row = 0; y < bottom_of(seats); y += row_depth, ++row) {
    for (int x = seats.left + row % 2 * seat_size / 2; x < right_of(seats); x += seat_size) {
      if (const double depth = depth_in_stand({x, y}, layout); depth >= 3) visit({x, y}, depth);
    }
  }
}

double dusk_at(double depth) { return mix(0.04, 0.5, ramp(depth, 10, 60)); }

// Their two colours take turns, in wedges.
void paint_seats(Painter& painter, const Setting& setting) {
  constexpr int wedge = block_width / 4;
  for_each_seat(setting.layout, [&](Pixel at, double depth) {
    const Ramp& seat = setting.stadium.seats.at((std::abs(at.x) + std::abs(at.y)) / wedge % 3 / 2);
    const double dim = 0.2 + dusk_at(depth) / 2;
    painter.fill({at.x - 3, at.y - 2, 7, 6}, mix(seat.dark, terrace, dim));
    painter.fill({at.x - 3, at.y - 2, 7, 3}, mix(seat.mid, terrace, dim));
  });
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
  for_each_seat(layout, [&](Pixel seat, double depth) {
    if (!random.chance(fullness(seat))) return;
    const Pixel at = somewhere_in({seat.x, seat.y - 1, 2, 2}, random);
    surroundings.fans.push_back({at, side_followed_at(at, layout), dusk_at(depth)});
  });
}

void raise_flags(Surroundings& surroundings, const Setting& setting) {
  const StadiumLayout& layout = setting.layout;
  const double flags_a_fan = setting.is_final ? 0.16 : 0.04;
  const double elbow_room = setting.is_final ? 27 : 44;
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
  const Pixel flag_size{18, 12};
  Surroundings surroundings;
  painter.fill(layout.painted, terrace);
  paint_seats(painter, setting);
  paint_aisles(painter, setting);
  const Facade facade = paint_facade(painter, surroundings.lights, setting);
  seat_fans(surroundings, layout, [&](Pixel at) {
    const bool in_aisle = std::abs(at.x) < layout.half.x && from_aisle(at.x) < aisle_width / 2 + 3;
    const bool built_over = std::ranges::any_of(facade.built, [&](Box box) { return grown(box, 3).contains(at); });
    // A thin crowd gathers in the middle of each block.
    const double huddle = mix(2.0, 0.4, from_aisle(at.x) * 2.0 / block_width);
    return in_aisle || built_over ? 0 : 1 - (1 - setting.stadium.full) * huddle;
  });
  raise_flags(surroundings, setting);
  for (const Box sign : facade.signs) {
    std::erase_if(surroundings.flags, [&](const Perch& flag) { return sign.intersects({flag.at, flag_size}); });
  }
  return surroundings;
}

}  // namespace toepoke::view
