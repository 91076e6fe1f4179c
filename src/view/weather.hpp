// Rain and snow. Every drop's place is a function of the time, so weather needs no memory and runs backwards too.
#pragma once

#include "view/conditions.hpp"
#include "view/paint/painter.hpp"

namespace toepoke::view {

// `origin` is where the centre spot is on screen, so that what falls keeps its place as the camera moves.
void draw_weather(Painter& painter, const Conditions& conditions, Pixel origin, double seconds);

}  // namespace toepoke::view
