// The solid things round the pitch: walls, posts, bars and nets.
#pragma once

#include "ball/ball.hpp"
#include "ball/pitch.hpp"
#include "ball/surface.hpp"

namespace toepoke {

// Corrects a ball that has just moved from `from` as though nothing were in its way.
void rebound(Ball& ball, Vec3 from, const Pitch& pitch, const Surface& surface);

}  // namespace toepoke
