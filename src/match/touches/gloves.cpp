#include "match/touches/gloves.hpp"

#include "core/scalar.hpp"
#include "match/clips/playback.hpp"
#include "match/clips/reach.hpp"

namespace toepoke {
namespace {

// Directions, as (up the pitch, away from the middle of the goal, up).
constexpr Vec3 tipped_over{-0.25, 0.1, 1};
constexpr Vec3 round_the_post{-0.45, 1, 0.25};
constexpr Vec3 pushed_wide{0.6, 1, 0.3};
constexpr Vec3 spilled{1, 0.5, 0.3};
constexpr Vec3 punched{1, 0.5, 0.6};

Vec3 hands_of(const Match& match, const Player& keeper) {
  const Clip& clip = match.clip(keeper);
  const int frame = frame_of(match, keeper);
  if (keeper.action.is<Kick>()) return *clip.frames[clip.main_frame].touch;
  if (clip.use != ClipUse::Dive) return clip.frames[frame].touch.value_or(match.setup->sheet.hold);
  const Vec3 on_the_grass = at_height(clip.frames[clip.main_frame].touch->xy(), 0);
  return clip.frames[frame].touch.value_or(on_the_grass);
}

}  // namespace

std::optional<Ball> handle(const Match& match, const Player& keeper, const Ball& ball, Vec3 glove) {
  const GloveTuning& tuning = match.tuning(keeper).gloves;
  const Clip& clip = match.clip(keeper);
  const double speed = length(ball.vel);
  const double holds = clip.use == ClipUse::Dive ? tuning.holds_diving : tuning.holds_standing;
  const auto towards = [&](Vec3 way) {
    return unit(Vec3{way.x * match.attacks(keeper.side), way.y * sign_of(ball.pos.y), way.z});
  };
  const bool crowded = match.room_from(other(keeper.side), keeper.pos) < tuning.punches_within;
  if (crowded && ball.pos.z > tuning.tips_above && match.last_touch.kind == TouchKind::Lob)
    return Ball{.pos = ball.pos, .vel = towards(punched) * tuning.punch};
  if (speed <= rated(holds, keeper.ratings.keeping, tuning.keeping_spread)) return std::nullopt;

  const Vec3 from_glove = ball.pos + Vec3{0, 0, match.pitch().ball_radius} - glove;
  const Vec3 passes_by = from_glove - ball.vel * (dot(from_glove, ball.vel) / squared(speed));
  const bool brushed = length(passes_by) > tuning.fingertips * touch_range(match, keeper, clip);
  if (clip.use == ClipUse::Dive && brushed) {
    return Ball{.pos = ball.pos, .vel = limited(ball.vel + unit(passes_by) * tuning.brush, speed)};
  }

  const Pitch& pitch = match.pitch();
  const double off_the_line = pitch.length / 2 - std::abs(ball.pos.x);
  const double crosses_at = std::abs(ball.pos.y) + off_the_line * round_the_post.y / -round_the_post.x;
  const bool by_the_post = std::abs(ball.pos.y) > pitch.goal_width / 4 && crosses_at > pitch.goal_width * 0.6;
  const Vec3 diving = by_the_post ? round_the_post : pushed_wide;
  const Vec3 low = clip.use == ClipUse::Dive ? diving : spilled;
  return Ball{.pos = ball.pos,
              .vel = towards(ball.pos.z > tuning.tips_above ? tipped_over : low) * (speed * tuning.parry)};
}

Ball carried_in_hands(const Match& match) {
  const Player& keeper = match.players[match.held_by];
  const Vec3 centre = body_point(keeper, hands_of(match, keeper));
  const Vec3 wanted = at_height(match.pitch().kept_inside(centre.xy(), match.pitch().ball_radius),
                                at_least(centre.z - match.pitch().ball_radius, 0));
  const Vec3 from = match.ball.now().pos;
  const Vec3 to = moved_towards(from, wanted, match.tuning(keeper).gloves.gather_speed * tick_seconds);
  return {.pos = to, .vel = (to - from) / tick_seconds};
}

}  // namespace toepoke
