#include "skills/pressing.hpp"

#include "core/scalar.hpp"
#include "match/bodies/movement.hpp"
#include "match/clips/reach.hpp"

namespace toepoke {
namespace {

// A carrier who stands with his back to the tackle is gone round, on the nearer side unless a wall is there.
Vec2 round_the_carrier(const Viewpoint& now, Vec2 target) {
  if (!carrier_is_in_the_way(now, now.ball(), 0)) return target;
  const Player& carrier = now.match.players[now.match.outlook.designated[now.them()]];
  const double berth = now.skills.pressing.berth;
  if (!within(carrier.vel, {}, now.match.tuning(carrier).movement.run_speed / 2)) return target;
  const Vec2 across = left_of(unit(now.ball() - carrier.pos)) * berth;
  const Vec2 nearer = across * sign_of(dot(across, now.me().pos - carrier.pos));
  const auto place = [&](Vec2 side) { return now.match.pitch().kept_inside(now.ball() + side, berth / 4); };
  const auto cramped_by = [&](Vec2 side) { return distance(place(side), now.ball() + side); };
  return place(cramped_by(nearer) > cramped_by(-nearer) + berth / 4 ? -nearer : nearer);
}

}  // namespace

Vec2 close_down(const Viewpoint& now, double stand_off, bool sprint) {
  if (!now.match.outlook.control[now.them()])
    return limited(moved_towards(now.team.focus, now.our_goal(), stand_off) - now.me().pos, 1);

  // He cannot know when the next touch will come, so he runs to cut off a carrier who keeps going as he is.
  const PlayerIndex carrier = now.match.outlook.designated[now.them()];
  const Vec2 going = carrier == nobody ? Vec2{} : now.match.players[carrier].vel;
  const double speed = full_speed(now.match, now.me(), sprint);
  const double range = now.time_to_ball().range;
  const double closing = at_least(speed - dot(going, unit(now.ball() - now.me().pos)), speed / 2);
  const Vec2 ball = now.match.pitch().kept_inside(now.ball() + going * at_most(range / closing, 1), 0);
  return limited(round_the_carrier(now, moved_towards(ball, now.our_goal(), stand_off)) - now.me().pos, 1);
}

bool poke_is_on(const Viewpoint& now) {
  if (now.match.held_by != nobody || carrier_is_in_the_way(now, now.ball(), 0)) return false;
  return easiest_reach(now.match, now.me(), ClipUse::Poke, now.me().vel).has_value();
}

bool within_a_slide(const Viewpoint& now, Vec2 ball) {
  const double seconds = now.skills.pressing.slide_lead;
  const PlayerTuning& body = now.match.tuning(now.me());
  const double travel = (body.tackle.slide_speed - body.tackle.slide_drag * seconds / 2) * seconds;
  const double range = distance(now.me().pos, ball);
  return range > travel / 2 + body.outlook.reach && range < travel + body.outlook.reach;
}

bool carrier_is_in_the_way(const Viewpoint& now, Vec2 ball, double seconds) {
  const PlayerIndex index = now.match.outlook.designated[now.them()];
  if (index == nobody) return false;
  const Player& carrier = now.match.players[index];
  const Vec2 body = carrier.pos + carrier.vel * seconds;
  const double girth = now.match.tuning(carrier).movement.body_radius;
  // A ball under his feet can be got at from any side.
  return !within(ball, body, girth) && within(closest_on_segment(now.me().pos, ball, body), body, girth);
}

}  // namespace toepoke
