#include "view/close_camera.hpp"

#include "core/scalar.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr double ease_seconds = 0.16;
constexpr Vec2 ball_within{110, 50};  // px of the middle, which at a zoom of 2 keeps it in the picture

Vec2 wanted_middle(const Snapshot& now) {
  constexpr Vec2 under_the_banner{0, 2.2};  // m
  if (const auto close_up = story::close_up_in(now))
    return middle_for(now.players[close_up->player].pos + (now.phase == Phase::FullTime ? under_the_banner : Vec2{}));
  return middle_for(mix(now.ball.pos.xy(), now.ball_ahead, 0.4));
}

}  // namespace

Vec2 corner_around(Vec2 middle, int zoom, const StadiumLayout& layout) {
  const Vec2 size = Vec2{screen_width, screen_height} / zoom;
  const Box bounds = layout.bounds;
  return {between(middle.x - size.x / 2, bounds.left, right_of(bounds) - size.x),
          between(middle.y - size.y / 2, bounds.top, bottom_of(bounds) - size.y)};
}

Vec2 middle_for(Vec2 feet) { return projected(feet) - Vec2{0, waist_height}; }

std::optional<story::Subject> subject_of(const Snapshot& now) {
  const std::optional<story::CloseUp> close_up = story::close_up_in(now);
  return close_up ? std::optional{close_up->subject} : std::nullopt;
}

void CloseCamera::cut_to(const Snapshot& now) {
  subject_ = subject_of(now);
  middle_ = middle_before_ = wanted_middle(now);
}

void CloseCamera::follow(const Snapshot& now) {
  if (subject_of(now) != subject_) {
    cut_to(now);
    return;
  }
  middle_before_ = middle_;
  middle_ = mix(middle_, wanted_middle(now), tick_seconds / ease_seconds);
  if (subject_) return;
  const Vec2 ball = projected(now.ball.pos);
  middle_ = {between(middle_.x, ball.x - ball_within.x, ball.x + ball_within.x),
             between(middle_.y, ball.y - ball_within.y, ball.y + ball_within.y)};
}

}  // namespace toepoke::view
