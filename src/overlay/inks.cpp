#include "overlay/inks.hpp"

#include <algorithm>
#include <array>

#include "core/vec.hpp"

namespace toepoke::inks {

// It brightens all the way, so it reads without colour vision; and none of it is the green of the grass.
ImU32 heat(double warmth) {
  constexpr std::array<Vec3, 5> stops{{{14, 10, 60}, {84, 22, 128}, {190, 56, 110}, {250, 142, 40}, {255, 250, 160}}};
  const double place = std::clamp(warmth, 0.0, 1.0) * (stops.size() - 1);
  const auto below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  const Vec3 colour = mix(stops.at(below), stops.at(below + 1), place - static_cast<double>(below));
  return IM_COL32(static_cast<int>(colour.x), static_cast<int>(colour.y), static_cast<int>(colour.z), 255);
}

}  // namespace toepoke::inks
