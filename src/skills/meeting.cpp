#include "skills/meeting.hpp"

#include "core/scalar.hpp"
#include "core/weighing.hpp"
#include "match/bodies/movement.hpp"
#include "match/outlook/time_to_ball.hpp"

namespace toepoke {
namespace {

// Options are this many ticks apart at first, and further apart the later they are.
constexpr Tick option_spacing = 3;
constexpr Tick spacing_grows_every = 6;

Score rate_meeting(const Viewpoint& now, Tick ticks, Tick earliest, Vec2 carry) {
  const MeetingTuning& weights = now.skills.meeting;
  const PlayerTuning& body = now.match.tuning(now.me());
  const Ball& ball = now.match.ball.in(ticks);
  const PastTouch& pass = now.match.last_touch;
  // The run that it takes, as a stick. A short one has little direction to rate.
  const Vec2 run = limited((ball.pos.xy() - now.me().pos) / (body.movement.run_speed * to_seconds(ticks + 1)), 1);
  const double ahead_of_them = balance_of(now.match, now.index) - to_seconds(ticks - now.time_to_ball().sprinting);
  const double off_target = pass.receiver == now.index ? distance(ball.pos.xy(), pass.target) : weights.target_range;
  // A comfortable place is worth nothing if an opponent has had the ball first.
  const double his = ramp(ahead_of_them, 0, weights.challenged_within);
  return Score{}
      .add("soon", weights.soon, ramp(to_seconds(ticks - earliest), weights.latest, 0))
      .add("stick", weights.stick, ramp(dot(run, limited(carry, 1)), -1, 1))
      .add("momentum", weights.momentum, ramp(distance(run, now.me().vel / body.movement.run_speed), 2, 0))
      .add("square", weights.square, ramp(std::abs(dot(run, unit(ball.vel.xy()))), 1, 0))
      .add("unchallenged", weights.unchallenged, his)
      .add("low", weights.low, his * ramp(ball.pos.z, body.outlook.highest, weights.highest_trap))
      .add("where it was sent", weights.as_sent, his * ramp(off_target, weights.target_range, 0));
}

}  // namespace

Tick choose_meeting(const Viewpoint& now, Vec2 carry, bool sprint) {
  const TimeToBall& time = now.time_to_ball();
  // A ball that is nearly on him is worth a stretch, even if only a sprint would be sure of it.
  const bool stretching = time.seconds() < now.skills.meeting.stretches_within;
  const Tick earliest = sprint || stretching ? time.sprinting : running_time_to_ball(now.match, now.index);
  if (now.has_control()) return earliest;

  const ReachableGround ground{now.match, now.me(), full_speed(now.match, now.me(), sprint)};
  const Tick latest = std::min(earliest + now.skills.meeting.latest.ticks(), BallPath::horizon);
  Weighing<Tick> options{meeting_question, now.index, now.observer, earliest};
  for (Tick ticks = earliest; ticks <= latest; ticks += option_spacing + (ticks - earliest) / spacing_grows_every) {
    const Vec3 ball = now.match.ball.in(ticks).pos;
    const Circle circle = ground.after(ticks);
    if (!within(circle.centre, ball.xy(), circle.radius) || !within_height(now.match, now.me(), ball)) continue;
    options.consider(ticks, "meet it", ball.xy(), rate_meeting(now, ticks, earliest, carry));
  }
  return options.best();
}

bool our_shot_is_flying(const Viewpoint& now) {
  const PastTouch& touch = now.match.last_touch;
  return touch.kind == TouchKind::Shot && now.match.plays_for(touch.player, now.us()) &&
         now.match.ball.now().vel.x * now.match.attacks(now.us()) > now.skills.craft.softest_shot / 2;
}

double ball_desire(const Viewpoint& now) {
  const MeetingTuning& tuning = now.skills.meeting;
  const Outlook& outlook = now.match.outlook;
  const bool meant_for_him = now.index == now.match.last_touch.receiver && now.index == now.team.chaser;
  if (now.match.taker() != nobody || our_shot_is_flying(now)) return 0;
  if (meant_for_him) return 1;
  if (now.index == outlook.first)
    return ramp(now.time_to_ball().seconds(), tuning.no_desire_beyond, tuning.full_desire_within);
  if (now.index != outlook.designated[now.us()]) return 0;
  return tuning.tug * ramp(outlook.balance[now.us()], -tuning.tug_fades, 0);
}

Vec2 run_to_meet(const Viewpoint& now, Tick ticks, bool sprint) {
  const Ball& ball = now.match.ball.in(ticks);
  const Vec2 run = ball.pos.xy() - now.me().pos;
  const double speed = full_speed(now.match, now.me(), sprint);
  // He wants the ball in front of him, not under him; and if it is running away, he must keep up with it.
  const bool running_away = dot(now.ball() - now.me().pos, ball.vel.xy()) > 0;
  const double keeping_up = running_away ? dot(ball.vel.xy(), unit(run)) : 0;
  const double short_by = length(run) - now.match.tuning(now.me()).dribble.lead;
  const double in_time = now.skills.meeting.haste * short_by / to_seconds(ticks + 1);
  return unit(run) * between(at_least(in_time, keeping_up) / speed, 0, 1);
}

}  // namespace toepoke
