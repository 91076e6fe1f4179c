// From metres to pixels. The pitch is seen from the near stand, so distances across it are foreshortened.
#pragma once

#include "core/vec.hpp"

namespace toepoke::view {

constexpr int screen_width = 640;
constexpr int screen_height = 360;
constexpr int footer_height = 18;  // of the row of prompts that a screen may put along the bottom

constexpr double pixels_along = 12;  // for each metre of x, to the right
constexpr double pixels_across = 7;  // for each metre of y, up the screen
constexpr double pixels_up = 12;     // for each metre of height

constexpr int waist_height = 12;  // px above the feet, where a picture of somebody is centred

// Pixels right of and below the centre spot, not yet rounded.
constexpr Vec2 projected(Vec3 point) {
  return {point.x * pixels_along, -point.y * pixels_across - point.z * pixels_up};
}
constexpr Vec2 projected(Vec2 point) { return projected(at_height(point, 0)); }

// The point on the grass that is drawn there.
constexpr Vec2 ground_under(Vec2 pixels) { return {pixels.x / pixels_along, -pixels.y / pixels_across}; }

}  // namespace toepoke::view
