#include "view/stadium/layout.hpp"

#include "core/scalar.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr int far_stand = 72;  // room for the scoreboard and the radar above the heads of players at the far wall
constexpr int near_stand = 44;
constexpr int end_stand = 38;  // behind the bay
constexpr int headroom = 110;  // more of the far stand, for a high ball

constexpr int behind_net = 18;
constexpr int above_net = 22;
constexpr int below_net = 30;

// A small pitch gets more stand, so that the stadium always fills the screen.
Box at_least_a_screen(Box box) {
  const Pixel lacking{std::max(screen_width - box.width + 1, 0) / 2, std::max(screen_height - box.height + 1, 0) / 2};
  return {Pixel{box.left, box.top} - lacking, Pixel{box.width, box.height} + lacking * 2};
}

}  // namespace

StadiumLayout::StadiumLayout(const Pitch& pitch)
    : walled{pitch.walls},
      half{whole(projected(Vec2{pitch.length, -pitch.width} / 2))},
      enclosure{walled ? half : half + whole(projected(Vec2{1, -1} * pitch.run_off))},
      corner{whole(projected(Vec2{1, -1} * at_least(walled ? pitch.corner_radius : 0, 0.2)))},
      half_goal{whole(pitch.goal_width / 2 * pixels_across)},
      bar{whole(pitch.goal_height * pixels_up)},
      net_depth{whole(pitch.goal_depth * pixels_along)},
      goal_floor{half.x, -half_goal, net_depth + 2, 2 * half_goal},
      bay{half.x, -half_goal - bar - above_net, net_depth + behind_net, 2 * half_goal + bar + above_net + below_net},
      fits_the_screen{2 * std::max(right_of(bay), enclosure.x + wall_width) <= screen_width &&
                      2 * enclosure.y + far_stand + near_stand <= screen_height} {
  if (fits_the_screen) {
    const int below = (screen_height - 2 * enclosure.y) * near_stand / (far_stand + near_stand + far_stand / 4);
    usual_view = bounds = {-screen_width / 2, enclosure.y + below - screen_height, screen_width, screen_height};
  } else {
    const int reach = std::max(right_of(bay), enclosure.x) + wall_width + end_stand;
    usual_view =
        at_least_a_screen({-reach, -enclosure.y - far_stand, 2 * reach, 2 * enclosure.y + far_stand + near_stand});
    bounds = {usual_view.left, usual_view.top - headroom, usual_view.width, usual_view.height + headroom};
  }
  painted = grown(bounds, furthest_shake);
}

FromWall StadiumLayout::from_wall(Pixel pixel) const {
  const Vec2 centre = exact(pixel) + Vec2{0.5, 0.5};
  const Vec2 side{sign_of(centre.x), sign_of(centre.y)};
  const Vec2 past{std::abs(centre.x) - enclosure.x, std::abs(centre.y) - enclosure.y};
  const Vec2 in_corner = past + exact(corner);
  if (in_corner.x <= 0 || in_corner.y <= 0) {
    return past.x > past.y ? FromWall{past.x, {side.x, 0}} : FromWall{past.y, {0, side.y}};
  }
  // A corner is an ellipse on screen. Its equation over its slope is close to the distance from it.
  const Vec2 round{in_corner.x / corner.x, in_corner.y / corner.y};
  const Vec2 slope{round.x / corner.x * side.x, round.y / corner.y * side.y};
  return {length(round) * (length(round) - 1) / length(slope), unit(slope)};
}

}  // namespace toepoke::view
