#include "match/outlook/time_to_ball.hpp"

#include "core/scalar.hpp"
#include "match/bodies/movement.hpp"
#include "match/clips/playback.hpp"

namespace toepoke {
namespace {

Tick first_meeting(const Match& match, const Player& player, double speed, Tick not_before) {
  const ReachableGround ground{match, player, speed};
  const double stride = ground.longest_step();
  for (Tick ticks = not_before; ticks <= BallPath::horizon;) {
    const Circle circle = ground.after(ticks);
    const Vec3 ball = match.ball.in(ticks).pos;
    const double gap = distance(circle.centre, ball.xy()) - circle.radius;
    if (gap <= 0 && within_height(match, player, ball)) return ticks;
    // Nothing can close the gap sooner, so the entries between need no look.
    ticks += 1 + static_cast<Tick>(at_least(gap, 0) / (stride + match.ball.longest_step(ticks)));
  }
  const Circle last = ground.after(BallPath::horizon);
  const double gap = distance(last.centre, match.ball.in(BallPath::horizon).pos.xy()) - last.radius;
  return std::max(not_before, BallPath::horizon + to_ticks(at_least(gap, 0) / speed));
}

}  // namespace

ReachableGround::ReachableGround(const Match& match, const Player& player, double speed)
    : pos_{player.pos},
      vel_{player.vel},
      speed_{speed},
      reach_{match.tuning(player).outlook.reach},
      blend_time_{(speed + length(player.vel)) / acceleration_of(match, player)},
      busy_{busy_for(match, player)} {}

double ReachableGround::longest_step() const { return at_least(speed_, length(vel_)) * tick_seconds; }

bool within_height(const Match& match, const Player& player, Vec3 ball) {
  const OutlookTuning& tuning = match.tuning(player).outlook;
  return ball.z <= (match.may_handle(player, ball.xy()) ? tuning.highest_in_hands : tuning.highest);
}

TimeToBall time_to_ball(const Match& match, PlayerIndex index) {
  const Player& player = match.players[index];
  const double range = distance(player.pos, match.ball.now().pos.xy());
  if (index == match.taker()) return {.range = range};

  // Nobody else can have a dead ball yet, however near he stands.
  const Tick not_before = std::max(busy_for(match, player), match.taker() == nobody ? 0 : ticks_per_second);
  return {first_meeting(match, player, full_speed(match, player, true), not_before), range};
}

Tick running_time_to_ball(const Match& match, PlayerIndex index) {
  const Player& player = match.players[index];
  if (index == match.taker()) return 0;
  return first_meeting(match, player, full_speed(match, player, false), match.outlook.time_to_ball[index].sprinting);
}

}  // namespace toepoke
