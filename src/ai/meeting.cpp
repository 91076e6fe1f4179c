#include "ai/meeting.hpp"

#include "ai/weighing.hpp"
#include "core/scalar.hpp"
#include "match/bodies/movement.hpp"
#include "match/outlook/time_to_ball.hpp"

namespace toepoke {
namespace {

constexpr Tick option_spacing = 6;

// 1 for the same direction and 0 for opposite ones.
double agreement(Vec2 a, Vec2 b) { return ramp(dot(unit(a), unit(b)), -1, 1); }

Score rate_meeting(const Situation& now, Tick ticks, Tick earliest, Vec2 carry) {
  const MeetingTuning& weights = now.tuning.meeting;
  const Ball& ball = now.match.ball.in(ticks);
  // A run of less than his reach has no direction worth rating.
  const Vec2 run = limited((ball.pos.xy() - now.me().pos) / now.match.tuning(now.me()).outlook.reach, 1);
  const double ahead_of_them = balance_of(now.match, now.index) - to_seconds(ticks - now.time_to_ball().sprinting);
  return Score{}
      .add("soon", weights.soon, ramp(to_seconds(ticks - earliest), weights.latest, 0))
      .add("stick", weights.stick, ramp(dot(run, limited(carry, 1)), -1, 1))
      .add("momentum", weights.momentum, mix(0.5, agreement(run, now.me().vel), at_most(length(run), 1)))
      .add("square", weights.square, ramp(std::abs(dot(run, unit(ball.vel.xy()))), 1, 0))
      .add("unchallenged", weights.unchallenged, ramp(ahead_of_them, 0, weights.latest))
      .add("low", weights.low, ramp(ball.pos.z, now.match.tuning(now.me()).outlook.highest, 0));
}

Tick best_meeting(const Situation& now, Vec2 carry, bool sprint) {
  const Tick earliest = sprint ? now.time_to_ball().sprinting : now.time_to_ball().running;
  if (now.has_control()) return earliest;

  const ReachableGround ground{now.match, now.me(), full_speed(now.match, now.me(), sprint)};
  const Tick latest = std::min(earliest + now.tuning.meeting.latest.ticks(), BallPath::horizon);
  Weighing<Tick> options{"where to meet the ball", now.index, now.observer, earliest};
  for (Tick ticks = earliest; ticks <= latest; ticks += option_spacing) {
    const Vec3 ball = now.match.ball.in(ticks).pos;
    const Circle circle = ground.after(ticks);
    if (!within(circle.centre, ball.xy(), circle.radius) || !within_height(now.match, now.me(), ball)) continue;
    options.consider(ticks, "meet it", ball.xy(), rate_meeting(now, ticks, earliest, carry));
  }
  return options.best();
}

}  // namespace

double ball_desire(const Situation& now) {
  const MeetingTuning& tuning = now.tuning.meeting;
  const Outlook& outlook = now.match.outlook;
  const bool meant_for_him = now.index == now.match.last_touch.receiver && now.index == now.plan.chaser;
  if (now.match.taker() != nobody) return 0;
  if (meant_for_him) return 1;
  if (now.index == outlook.first)
    return ramp(now.time_to_ball().seconds(), tuning.no_desire_beyond, tuning.full_desire_within);
  if (now.index != outlook.designated[now.us()]) return 0;
  return tuning.tug * ramp(outlook.balance[now.us()], -tuning.tug_fades, 0);
}

Vec2 run_to_meet(const Situation& now, Vec2 carry, bool sprint) {
  const Tick ticks = best_meeting(now, carry, sprint);
  const Ball& ball = now.match.ball.in(ticks);
  const Vec2 run = ball.pos.xy() - now.me().pos;
  const double speed = full_speed(now.match, now.me(), sprint);
  // He wants the ball in front of him, not under him; and if it is running away, he must keep up with it.
  const double short_by = length(run) - now.match.tuning(now.me()).dribble.lead;
  const double in_time = now.tuning.meeting.haste * short_by / to_seconds(ticks + 1);
  return unit(run) * between(at_least(in_time, dot(ball.vel.xy(), unit(run))) / speed, 0, 1);
}

Vec2 run_to(const Situation& now, Vec2 place, double ease_in) { return limited((place - now.me().pos) / ease_in, 1); }

}  // namespace toepoke
