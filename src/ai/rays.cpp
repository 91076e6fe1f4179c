#include "ai/rays.hpp"

#include <array>

#include "core/scalar.hpp"
#include "core/trig.hpp"

namespace toepoke {

const std::array<Vec2, ray_count>& ray_directions() {
  static const auto directions = [] {
    std::array<Vec2, ray_count> all;
    for (int each = 0; each < ray_count; ++each) all[each] = direction_at(2 * pi * each / ray_count);
    return all;
  }();
  return directions;
}

Rays open_rays(Vec2 from, double length, double berth, std::span<const Vec2> opponents) {
  const auto& directions = ray_directions();
  Rays open;
  open.set();
  for (const Vec2 opponent : opponents) {
    if (!within(from, opponent, length + berth)) continue;
    // One who is right on top of the ball blocks only the rays that go at him.
    const double girth = at_most(berth, distance(from, opponent) * 0.8);
    for (int ray = 0; ray < ray_count; ++ray) {
      const Vec2 place = relative_to(opponent - from, directions[ray]);
      if (place.x > 0 && std::abs(place.y) < girth) open[ray] = false;
    }
  }
  return open;
}

}  // namespace toepoke
