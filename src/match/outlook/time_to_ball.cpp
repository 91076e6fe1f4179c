#include "match/outlook/time_to_ball.hpp"

#include <algorithm>
#include <utility>

#include "core/scalar.hpp"
#include "match/bodies/movement.hpp"
#include "match/clips/playback.hpp"

namespace toepoke {
namespace {

// The ball is `range` from him now. Any `guess` gives the same answer, but one that is just short of it saves work.
Tick first_meeting(const Match& match, const Player& player, double speed, double range, Tick not_before, Tick guess) {
  const BallPath& path = match.ball;
  const ReachableGround ground{match, player, speed};
  const double stride = ground.longest_step();
  const auto gap_at = [&](Tick ticks) {
    const Circle circle = ground.after(ticks);
    return distance(circle.centre, path.in(ticks).pos.xy()) - circle.radius;
  };
  // Nothing can close a gap sooner, so the entries between need no look.
  const auto ticks_to_close = [&](double gap, Tick from) {
    return static_cast<Tick>(gap / (stride + path.longest_step(from)));
  };

  guess = std::min(guess, BallPath::horizon);
  Tick ticks = std::max({0, not_before, ticks_to_close(range - match.tuning(player).outlook.reach, 0)});
  while (ticks <= BallPath::horizon) {
    // Once he outpaces the ball the gap only shrinks, so if it is open at the guess it was open all the way there.
    const bool leaps = ticks < guess && ground.outpaces(path.longest_step(ticks), ticks);
    const Tick look_at = leaps ? std::exchange(guess, 0) : ticks;
    if (const double gap = gap_at(look_at); gap > 0) {
      ticks = look_at + 1 + ticks_to_close(gap, look_at);
    } else if (!leaps) {
      if (within_height(match, player, path.in(ticks).pos)) return ticks;
      ++ticks;
    }
  }
  return std::max(not_before, BallPath::horizon + to_ticks(at_least(gap_at(BallPath::horizon), 0) / speed));
}

}  // namespace

bool within_height(const Match& match, const Player& player, Vec3 ball) {
  const OutlookTuning& tuning = match.tuning(player).outlook;
  return ball.z <= (match.may_handle(player, ball.xy()) ? tuning.highest_in_hands : tuning.highest);
}

// Flattened, because it runs for every player on every tick.
[[gnu::flatten]] TimeToBall time_to_ball(const Match& match, PlayerIndex index, Tick last_time) {
  const Player& player = match.players[index];
  const double range = distance(player.pos, match.ball.now().pos.xy());
  if (index == match.taker()) return {.range = range};

  // Nobody else can have a dead ball yet, however near he stands.
  const Tick not_before = std::max(busy_for(match, player), match.taker() == nobody ? 0 : ticks_per_second);
  const Tick guess = last_time - 2;  // he is seldom more than a tick nearer than he was
  return {first_meeting(match, player, full_speed(match, player, true), range, not_before, guess), range};
}

Tick running_time_to_ball(const Match& match, PlayerIndex index) {
  const Player& player = match.players[index];
  if (index == match.taker()) return 0;
  const TimeToBall& soonest = match.outlook.time_to_ball[index];
  return first_meeting(match, player, full_speed(match, player, false), soonest.range, soonest.sprinting, 0);
}

}  // namespace toepoke
