// Solving a kick: how the ball must leave to get somewhere. These ignore the walls.
#pragma once

#include "ball/ball.hpp"
#include "ball/surface.hpp"
#include "core/time.hpp"

namespace toepoke {

struct Roll {
  double speed = 0;    // as it leaves
  double seconds = 0;  // on the way
};

// The roll that still has `arrival_speed` after `range` metres.
Roll roll_arriving_at(double range, double arrival_speed, const Surface& surface);

// The speed of the roll that covers `range` metres in that time.
double roll_speed_covering(double range, double seconds, const Surface& surface);

// The velocity of the flat flight at this speed that passes through the target, or comes as near as it can.
Vec3 drive_through(Vec3 from, Vec3 target, double speed, const Surface& surface);

// The velocity of the flight that comes down on the target after that time.
// Longer steps are cheaper, and less exact.
Vec3 loft_onto(Vec3 from, Vec3 target, double seconds, const Surface& surface, double step = tick_seconds);

}  // namespace toepoke
