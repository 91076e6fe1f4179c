// The full stadium, and the terraces that the small ground has a little of.
#pragma once

#include <functional>

#include "view/stadium/setting.hpp"

namespace toepoke {

constexpr int row_depth = 9;

// How far a pixel is behind the nearest wall, board or goal's bay.
double depth_in_stand(Pixel pixel, const StadiumLayout& layout);

// Seats a crowd in staggered rows. `fullness` gives the share of the places near a pixel that are taken.
void seat_fans(Surroundings& surroundings, const StadiumLayout& layout, const std::function<double(Pixel)>& fullness);

// Hands out flags among the fans who are already there.
void raise_flags(Surroundings& surroundings, const StadiumLayout& layout);

Surroundings paint_stadium(Painter& painter, const Setting& setting);

}  // namespace toepoke
