#pragma once

#include <cstdint>

#include "core/vec.hpp"

namespace toepoke {

enum class Obstacle : std::uint8_t { None, Ground, Wall, Frame, Net };

// The ball at one instant.
struct Ball {
  Vec3 pos;   // z is the height of its underside, so 0 is on the grass
  Vec3 vel;   // m/s
  Vec3 spin;  // an axis, in rad/s, right-handed

  Obstacle hit = Obstacle::None;  // what it rebounded from on the way here
  double impact = 0;              // and how hard, in m/s

  [[nodiscard]] constexpr bool on_ground() const { return pos.z <= 0 && vel.z <= 0; }
};

}  // namespace toepoke
