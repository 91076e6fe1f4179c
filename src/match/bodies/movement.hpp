// How a player runs. Physics sets the limits and clips follow, so the stick always acts on the next tick.
// What runs for every player on every tick is defined here, where it can be inlined.
#pragma once

#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "match/match.hpp"

namespace toepoke {

// With the stick right over and no ball.
inline double full_speed(const Match& match, const Player& player, bool sprint) {
  const PlayerTuning& tuning = match.tuning(player);
  const double effort = sprint ? ramp(player.stamina, 0, tuning.stamina.tired_below) : 0;
  const double speed = mix(tuning.movement.run_speed, tuning.movement.sprint_speed, effort) *
                       (1 - ramp(player.fatigue, tuning.stamina.fresh_until, 1) * tuning.stamina.fatigue_slows) *
                       (1 - player.handicap * match.setup->tuning.personal_slows);
  return at_most(rated(speed, player.ratings.pace, tuning.movement.pace_spread), tuning.movement.top_speed);
}

inline double acceleration_of(const Match& match, const Player& player) {
  const MovementTuning& tuning = match.tuning(player).movement;
  return rated(tuning.acceleration, player.ratings.agility, tuning.agility_spread);
}

// Where he will be if he wants this velocity all the while, and nobody is in his way.
Vec2 position_after(const Match& match, const Player& player, Vec2 wanted, Tick ticks);

// A stick that would run him into the netting of a goal, turned so that he goes round it.
Vec2 round_the_net(const Match& match, const Player& player, Vec2 move);

// One tick of each.
inline void accelerate(const Match& match, Player& player, Vec2 wanted) {
  player.vel = moved_towards(player.vel, wanted, acceleration_of(match, player) * tick_seconds);
}

inline void turn_to_face(const Match& match, Player& player, Vec2 direction) {
  const double step = radians(match.tuning(player).movement.turn_rate) * tick_seconds;
  const Vec2 wanted = unit(direction, player.facing);
  player.facing = surely_within(player.facing, wanted, step) ? wanted : turned_towards(player.facing, wanted, step);
}

inline void spend_stamina(const Match& match, Player& player, bool sprint) {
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
