#include "match/bodies/movement.hpp"

#include "core/scalar.hpp"
#include "core/trig.hpp"

namespace toepoke {

double full_speed(const Match& match, const Player& player, bool sprint) {
  const PlayerTuning& tuning = match.tuning(player);
  const double effort = sprint ? ramp(player.stamina, 0, tuning.stamina.tired_below) : 0;
  const double speed = mix(tuning.movement.run_speed, tuning.movement.sprint_speed, effort) *
                       (1 - ramp(player.fatigue, tuning.stamina.fresh_until, 1) * tuning.stamina.fatigue_slows) *
                       (1 - player.handicap * match.setup->tuning.personal_slows);
  return at_most(rated(speed, player.ratings.pace, tuning.movement.pace_spread), tuning.movement.top_speed);
}

double acceleration_of(const Match& match, const Player& player) {
  const MovementTuning& tuning = match.tuning(player).movement;
  return rated(tuning.acceleration, player.ratings.agility, tuning.agility_spread);
}

Vec2 position_after(const Match& match, const Player& player, Vec2 wanted, Tick ticks) {
  // The sum of what accelerate() does tick by tick: so many whole steps towards the wanted velocity, then that.
  const double step = acceleration_of(match, player) * tick_seconds;
  const Vec2 change = wanted - player.vel;
  const double steps = at_most(std::floor(length(change) / step), ticks);
  const Vec2 changing = player.vel * steps + unit(change) * (step * steps * (steps + 1) / 2);
  return player.pos + (changing + wanted * (ticks - steps)) * tick_seconds;
}

Vec2 round_the_net(const Match& match, const Player& player, Vec2 move) {
  const Pitch& pitch = match.pitch();
  const double girth = match.tuning(player).movement.body_radius;
  // From the nearer post: past the goal line, and out towards the touchline.
  const auto from_the_post = [&](Vec2 v) {
    return Vec2{std::abs(v.x) - pitch.length / 2, std::abs(v.y) - pitch.goal_width / 2};
  };
  const Vec2 here = from_the_post(player.pos);
  if (here.x < -girth / 2) return move;

  const Vec2 ahead = from_the_post(player.pos + unit(move) * (2 * girth));
  const bool behind = here.x > pitch.goal_depth;
  const bool inside = here.y < 0 && !behind;
  const bool blocked = inside ? ahead.y > -girth : ahead.y < girth && ahead.x < pitch.goal_depth + girth;
  if (!blocked) return move;
  return (behind && here.y < girth ? Vec2{0, sign_of(player.pos.y)} : Vec2{-sign_of(player.pos.x), 0}) * length(move);
}

void accelerate(const Match& match, Player& player, Vec2 wanted) {
  player.vel = moved_towards(player.vel, wanted, acceleration_of(match, player) * tick_seconds);
}

void turn_to_face(const Match& match, Player& player, Vec2 direction) {
  const double step = radians(match.tuning(player).movement.turn_rate) * tick_seconds;
  player.facing = turned_towards(player.facing, unit(direction, player.facing), step);
}

void spend_stamina(const Match& match, Player& player, bool sprint) {
  const StaminaTuning& tuning = match.tuning(player).stamina;
  player.sprinting = sprint;
  const double gain = sprint ? -1 / tuning.lasts : (1 - player.fatigue * tuning.fatigue_winds) / tuning.refills;
  player.stamina = between(player.stamina + gain * tick_seconds, 0, 1);
  if (match.referee.phase() != Phase::Play) return;
  // It goes by the share of the match that is played, so that a short match has tired legs too.
  const double effort = dot(player.vel, player.vel) / squared(match.tuning(player).movement.run_speed);
  const Tick whole_match = std::max(2 * match.setup->half_length, ticks_per_second * 60);
  player.fatigue = at_most(player.fatigue + effort * tuning.tires / whole_match, 1);
}

}  // namespace toepoke
