#include "match/touches/carry.hpp"

#include "ball/flight.hpp"
#include "ball/launch.hpp"
#include "core/scalar.hpp"
#include "match/bodies/movement.hpp"

namespace toepoke {
namespace {

constexpr double walking_pace = 1;  // m/s; a carrier who wants less wants to stop
constexpr double running_pace = 4;

// The next touch starts this long before the ball is due at his boot, to allow for its wind-up.
constexpr Tick wind_up_allowance = 4;

bool stopping(Vec2 wanted) { return within(wanted, {}, walking_pace); }

double seconds_to_next_touch(const Match& match, const Player& player, bool turning) {
  const DribbleTuning& tuning = match.tuning(player).dribble;
  if (turning) return tuning.turn_interval;
  return rated(player.sprinting ? tuning.sprint_interval : tuning.interval, -player.ratings.control,
               tuning.closeness_spread);
}

// The ball's velocity along the ground that leaves it just ahead of him after that time.
Vec2 weighted_touch(const Match& match, const Player& player, const Ball& ball, Vec2 wanted, double seconds) {
  const double lead = match.tuning(player).dribble.lead;
  const Vec2 to_body = position_after(match, player, wanted, to_ticks(seconds)) - ball.pos.xy();
  if (stopping(wanted)) {
    // Ahead of where he pulls up, or else on the side that it is on now.
    const Vec2 ahead = unit(within(player.vel, {}, running_pace) ? -to_body : player.vel);
    const Vec2 to_rest = to_body + ahead * lead;
    return unit(to_rest) * roll_arriving_at(length(to_rest), 0, match.surface()).speed;
  }
  const double range = at_least(dot(to_body, unit(wanted)) + lead, 0);
  // Until it lands, the grass does not slow it.
  const double airborne = at_most(std::sqrt(2 * ball.pos.z / match.surface().gravity) / seconds, 1);
  return unit(wanted) * mix(roll_speed_covering(range, seconds, match.surface()), range / seconds, airborne);
}

Ball send_ahead(Match& match, PlayerIndex index, const Ball& ball, Vec2 wanted, double seconds) {
  const Player& player = match.players[index];
  const DribbleTuning& tuning = match.tuning(player).dribble;
  match.carry = {.player = index, .vel = wanted, .next_touch = match.tick + to_ticks(seconds) - wind_up_allowance};

  // The more speed a touch has to take off the ball, the less exact it is.
  const double deviation = rated(tuning.trap_error, -player.ratings.control, tuning.control_spread) *
                           distance(ball.vel, at_height(player.vel, 0));
  const double along = match.random.bell(deviation);
  const double across = match.random.bell(deviation);
  const Vec2 velocity = weighted_touch(match, player, ball, wanted, seconds) + Vec2{along, across};
  return {.pos = ball.pos, .vel = at_height(velocity, -ball.pos.z / tuning.cushion), .spin = rolling_spin(velocity)};
}

bool wants_a_turn(const Match& match, Vec2 wanted) {
  const Player& carrier = match.players[match.carry.player];
  return !within(wanted, match.carry.vel, match.tuning(carrier).dribble.turn_threshold) ||
         stopping(wanted) != stopping(match.carry.vel);
}

}  // namespace

Vec2 carrying_velocity(const Match& match, const Player& player, Vec2 stick) {
  const PlayerTuning& tuning = match.tuning(player);
  const Vec2 free = limited(stick, 1) * full_speed(match, player, player.sprinting) * tuning.movement.with_ball;
  const double look_ahead = tuning.dribble.turn_interval;
  const Vec2 ahead = player.pos + free * look_ahead;
  if (!match.pitch().walls || std::abs(ahead.y) < match.pitch().goal_width / 2) return free;
  const Vec2 allowed = match.pitch().kept_inside(ahead, tuning.dribble.wall_room);
  return allowed == ahead ? free : limited((allowed - player.pos) / look_ahead, length(free));
}

bool touch_is_due(const Match& match, Vec2 stick) {
  const Player& carrier = match.players[match.carry.player];
  const Vec2 wanted = carrying_velocity(match, carrier, stick);
  if (wants_a_turn(match, wanted)) return true;
  if (!stopping(wanted)) return match.tick >= match.carry.next_touch;
  const double lead = match.tuning(carrier).dribble.lead;
  const bool rolling_away = !within(match.ball.in(BallPath::horizon).pos.xy(), carrier.pos, 2 * lead);
  return rolling_away && match.tick >= match.carry.next_touch;
}

Vec2 chasing_velocity(const Match& match, Vec2 wanted) {
  const Player& carrier = match.players[match.carry.player];
  const DribbleTuning& tuning = match.tuning(carrier).dribble;
  const Ball& ball = match.ball.now();
  const Vec2 to_ball = ball.pos.xy() - carrier.pos;
  const Vec2 closing = unit(to_ball) * ((length(to_ball) - tuning.lead) * tuning.line_pull);
  // A sprint's heavy touch has to be chased flat out; and with the stick centred there is nothing else to obey.
  const bool heavy = !within(ball.vel.xy(), {}, full_speed(match, carrier, false));
  const Vec2 after_ball = limited(ball.vel.xy() + closing, full_speed(match, carrier, carrier.sprinting || heavy));
  return mix(wanted, after_ball, stopping(wanted) || heavy ? 1 : tuning.chase_share.value);
}

Vec2 velocity_between_touches(const Match& match, Vec2 wanted) {
  const Player& carrier = match.players[match.carry.player];
  const DribbleTuning& tuning = match.tuning(carrier).dribble;
  const Vec2 to_ball = match.ball.now().pos.xy() - carrier.pos;
  if (stopping(wanted) && stopping(match.carry.vel) && within(to_ball, {}, 2 * tuning.lead)) return {};
  if (stopping(wanted)) return chasing_velocity(match, wanted);
  // A touch that is wanted and has not started means that the ball is out of reach.
  const bool recovering = match.clip(carrier).use == ClipUse::Dribble;
  if (wants_a_turn(match, wanted) ? !recovering : match.tick > match.carry.next_touch)
    return chasing_velocity(match, wanted);
  const Vec2 across = left_of(unit(wanted));
  const Vec2 onto_line = across * (dot(to_ball, across) * tuning.line_pull);
  return limited(wanted + onto_line, full_speed(match, carrier, carrier.sprinting));
}

Ball take_touch(Match& match, PlayerIndex index, const Ball& ball, Vec2 stick) {
  const Player& player = match.players[index];
  const Vec2 wanted = carrying_velocity(match, player, stick);
  const bool turning = index != match.carry.player || wants_a_turn(match, wanted);
  return send_ahead(match, index, ball, wanted, seconds_to_next_touch(match, player, turning));
}

Ball take_dodge(Match& match, PlayerIndex index, const Ball& ball, Vec2 direction) {
  Player& player = match.players[index];
  const PlayerTuning& tuning = match.tuning(player);
  // The one change of velocity that ignores his acceleration, which is what makes it a dodge.
  player.vel = unit(direction) * at_most(tuning.dribble.dodge_speed, tuning.movement.top_speed);
  player.stamina = at_least(player.stamina - tuning.stamina.dodge_cost, 0);
  const Tick left = match.clip(player).duration() - player.action.age;
  return send_ahead(match, index, ball, player.vel, to_seconds(left + wind_up_allowance));
}

void check_carry(Match& match) {
  if (match.carry.player == nobody) return;
  const Player& carrier = match.players[match.carry.player];
  if (!within(carrier.pos, match.ball.now().pos.xy(), match.tuning(carrier).dribble.lost_beyond)) match.carry = {};
}

}  // namespace toepoke
