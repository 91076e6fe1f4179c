#include "overlay/inks.hpp"

#include <algorithm>
#include <array>

#include "core/vec.hpp"

namespace toepoke::overlay::inks {
namespace {

ImU32 packed(Vec3 colour) {
  return IM_COL32(static_cast<int>(colour.x), static_cast<int>(colour.y), static_cast<int>(colour.z), 255);
}

Vec3 lightened(Colour shirt) {
  constexpr Vec3 brightness_of{0.3, 0.59, 0.11};
  constexpr double readable = 165;
  const Vec3 colour{1.0 * shirt.red, 1.0 * shirt.green, 1.0 * shirt.blue};
  const double brightness = dot(colour, brightness_of);
  return brightness >= readable ? colour : mix(colour, {255, 255, 255}, (readable - brightness) / (255 - brightness));
}

}  // namespace

BySide<ImU32> for_teams(const BySide<Team>& dressed) {
  constexpr double alike_within = 80;
  const Vec3 home = lightened(dressed.home.kit.shirt.light);
  const Vec3 away = lightened(dressed.away.kit.shirt.light);
  if (within(home, away, alike_within)) return {IM_COL32(255, 146, 128, 255), IM_COL32(132, 196, 255, 255)};
  return {packed(home), packed(away)};
}

// It brightens all the way, so it reads without colour vision; and none of it is the green of the grass.
ImU32 heat(double warmth) {
  constexpr std::array<Vec3, 5> stops{{{14, 10, 60}, {84, 22, 128}, {190, 56, 110}, {250, 142, 40}, {255, 250, 160}}};
  const double place = std::clamp(warmth, 0.0, 1.0) * (stops.size() - 1);
  const auto below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  return packed(mix(stops.at(below), stops.at(below + 1), place - static_cast<double>(below)));
}

}  // namespace toepoke::overlay::inks
