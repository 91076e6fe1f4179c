// The players' tunnel at the far end of the halfway line, and the dugout on each side of it. They take the place of
// the boards there, so only a pitch with no walls has them, and the street never does.
#pragma once

#include "view/stadium/setting.hpp"

namespace toepoke::view {

constexpr int tunnel_width = 40;  // px of its opening: room for two abreast
constexpr int bench_seats = 6;

inline bool has_dugouts(const Pitch& pitch, Venue venue) { return !pitch.walls && venue != Venue::Street; }

// All three, with their roofs. No advert or fan goes there.
Box dugouts_area(const StadiumLayout& layout);

// The hosts have the left-hand one. These are feet, in pixels from the centre spot.
Pixel seat_on_bench(const StadiumLayout& layout, Side side, int seat);
Box technical_area(const StadiumLayout& layout, Side side);

// What goes behind the substitutes, and what goes in front of them.
void paint_dugout_backs(Painter& painter, const Setting& setting);
void paint_dugout_fronts(Painter& painter, const Setting& setting);

}  // namespace toepoke::view
