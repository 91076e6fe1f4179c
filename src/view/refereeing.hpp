// The Laws, drawn on the pitch: the offside line, the guide for a set piece, and cards.
#pragma once

#include "view/scene.hpp"

namespace toepoke::view {

// The line, the zone beyond it, and where he stood. `seconds` have passed since the whistle.
void draw_offside(Painter& painter, const Offside& offside, const Pitch& pitch, const Scene& scene, double seconds);

// Dots that march from the ball to a ring, in the colour of the taker's marker.
void draw_guide(Painter& painter, const SeenGuide& guide, const Ramp& colour, Vec3 ball, const Pitch& pitch,
                const Scene& scene, double seconds);

// Three by four pixels at a `size` of 1.
void draw_card(Painter& painter, Pixel middle, CardColour colour, double size);

// Beside the head of a player who has been booked or sent off.
void draw_record(Painter& painter, const SeenPlayer& player, Pixel feet);

}  // namespace toepoke::view
