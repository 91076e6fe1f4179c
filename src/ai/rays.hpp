// Looking all round the ball: 36 rays, less those that an opponent blocks.
#pragma once

#include <array>
#include <bitset>
#include <span>

#include "core/vec.hpp"

namespace toepoke {

constexpr int ray_count = 36;
using Rays = std::bitset<ray_count>;

// Ray 0 points along +x, and the rest follow anticlockwise.
const std::array<Vec2, ray_count>& ray_directions();
inline Vec2 ray_direction(int ray) { return ray_directions()[ray]; }

// Those that pass no nearer than `berth` to any of the opponents, for that length.
Rays open_rays(Vec2 from, double length, double berth, std::span<const Vec2> opponents);

}  // namespace toepoke
