// The parts of a ground, which `Scenery` paints once and puts together.
#pragma once

#include <functional>

#include "view/stadium/setting.hpp"

namespace toepoke::view {

// What the game is played on: mown grass or a street's asphalt, worn and weathered.
// All that lies within the walls or boards, markings included.
void paint_turf(Painter& painter, const Setting& setting);
// The surface's grass, in the stadium's own tone.
Shades grass_of(const Setting& setting);
void paint_mowing(Painter& painter, const Setting& setting);
// A stadium's track or carpet, if it has one.
void paint_surround(Painter& painter, const Setting& setting);
// Only by day. It is fainter under rain or snow.
void paint_stands_shadow(Painter& painter, const Setting& setting);
Paint stands_shade(const Conditions& conditions);
// Blades of grass, or grit, in the two outer shades.
void paint_tufts(Painter& painter, Box area, const Shades& shades);

// The lines on the pitch, where the rules have them, and the corner flags.
void paint_markings(Painter& painter, const Setting& setting);
// The two on one touchline, fluttering: `side` is -1 for the far one and 1 for the near. A walled pitch has none.
void draw_corner_flags(Painter& painter, const StadiumLayout& layout, Pixel origin, int side, double seconds);

// The walls, or the boards of a pitch that has none.
// All that goes under the players, and the area that it needs.
void paint_walls(Painter& painter, const Setting& setting);
Box walls_area(const StadiumLayout& layout);
// The near wall's screen, which goes over them.
void paint_near_screen(Painter& painter, const Setting& setting);
Box near_screen_area(const StadiumLayout& layout);

// What is written on the walls and boards: sponsors' names, or in the street, graffiti.
void paint_adverts(Painter& painter, const Setting& setting);

// The full stadium, and the terraces that the small ground has a little of.
constexpr int row_depth = 9;
// How far a pixel is behind the nearest wall, board or goal's bay.
double depth_in_stand(Pixel pixel, const StadiumLayout& layout);
// Seats a crowd in staggered rows. `fullness` gives the share of the places near a pixel that are taken.
void seat_fans(Surroundings& surroundings, const StadiumLayout& layout, const std::function<double(Pixel)>& fullness);
// Hands out flags among the fans who are already there, and more of them at a final.
void raise_flags(Surroundings& surroundings, const Setting& setting);
Surroundings paint_stadium(Painter& painter, const Setting& setting);

// A small town's ground: one covered stand, people at the rail all round, a pie hut, trees and the backs of houses.
Surroundings paint_small_ground(Painter& painter, const Setting& setting);

// The street round the cage: shops under flats, pavement, a road, and whoever has stopped to watch.
Surroundings paint_street(Painter& painter, const Setting& setting);

}  // namespace toepoke::view
