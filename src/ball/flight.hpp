// The ball's physics: flight with drag and swerve, bounces, skid and roll.
#pragma once

#include "ball/ball.hpp"
#include "ball/pitch.hpp"
#include "ball/surface.hpp"
#include "core/time.hpp"

namespace toepoke {

// The ball a tick later, or part of one.
Ball advanced(const Ball& ball, const Pitch& pitch, const Surface& surface, double seconds = tick_seconds);

// The same on an endless field, with nothing to hit but the grass.
Ball advanced_in_the_open(const Ball& before, const Surface& surface, double seconds = tick_seconds);

// The spin of a ball that rolls at this velocity without slipping.
Vec3 rolling_spin(Vec2 velocity);

// How quickly grass and air together slow a rolling ball, in m/s2.
double rolling_resistance(double speed, const Surface& surface);

}  // namespace toepoke
