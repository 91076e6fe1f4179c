#include "view/scene.hpp"

#include "core/scalar.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr double lean_zone = 2;  // m from the goal line, or a post

// Rounding a runner and the camera separately makes him shimmer by a pixel while it follows him. Rounding their
// difference makes a man who stands still shimmer against the grass. So each is rounded against whichever of the two,
// camera or grass, he is more nearly keeping pace with.
int steady_pixel(double from, double to, double camera_from, double camera_to, double blend) {
  const double place = mix(from, to, blend);
  const double camera = mix(camera_from, camera_to, blend);
  const bool followed = std::abs((to - from) - (camera_to - camera_from)) < std::abs(to - from);
  return followed ? whole(place - camera) : whole(place) - whole(camera);
}

}  // namespace

Pixel Scene::place(Vec3 point) const { return origin + whole(projected(point)); }

void Scene::move(Pixel by) {
  for (Pixel* const place : {&origin, &official, &ball, &ball_shadow}) *place += by;
  for (Pixel& place : feet) place += by;
}

bool is_cut(const Snapshot& before, const Snapshot& now) {
  const bool kick_off = now.phase == Phase::KickOff && now.phase_age == 0;
  return now.cut || kick_off || now.tick != before.tick + 1 || now.players.size() != before.players.size();
}

Vec2 ball_pixels(Vec3 ball, const Pitch& pitch) {
  const double touches_the_frame = pitch.length / 2 - pitch.ball_radius - pitch.post_radius;
  const double share = ramp(std::abs(ball.x), pitch.length / 2 - lean_zone, touches_the_frame) *
                       ramp(std::abs(ball.y) - pitch.goal_width / 2, 2 * lean_zone, lean_zone);
  const double lean = sign_of(ball.x) * share * at_most(ball.z, pitch.goal_height) * pixels_up * goal_lean;
  return projected(ball) + Vec2{lean, -std::round(pitch.ball_radius * pixels_up)};
}

Scene stage(const Snapshot& before, const Snapshot& now, double blend, Pan pan, const Pitch& pitch) {
  const auto moving = [&](Vec2 from, Vec2 to) {
    return Pixel{steady_pixel(from.x, to.x, pan.from.x, pan.to.x, blend),
                 steady_pixel(from.y, to.y, pan.from.y, pan.to.y, blend)};
  };
  Scene scene{.origin = -whole(mix(pan.from, pan.to, blend)),
              .ball = moving(ball_pixels(before.ball.pos, pitch), ball_pixels(now.ball.pos, pitch)),
              .ball_shadow = moving(projected(before.ball.pos.xy()), projected(now.ball.pos.xy())),
              .ball_height = mix(before.ball.pos.z, now.ball.pos.z, blend)};
  for (PlayerIndex player = 0; player < now.players.size(); ++player) {
    scene.feet.push_back(moving(projected(before.players[player].pos), projected(now.players[player].pos)));
  }
  if (now.official) {
    const Vec2 from = before.official.value_or(*now.official).pos;
    scene.official = moving(projected(from), projected(now.official->pos));
  }
  return scene;
}

}  // namespace toepoke::view
