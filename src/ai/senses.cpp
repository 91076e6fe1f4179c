#include "ai/senses.hpp"

#include "core/scalar.hpp"

namespace toepoke {
namespace {

double chance_from(const Situation& now, Vec2 from, Vec2 goal) {
  const SenseTuning& tuning = now.tuning.senses;
  const double range = distance(from, goal);
  // From the side, the goal's mouth looks narrower.
  const double face_on =
      at_most((std::abs(goal.x - from.x) + now.match.pitch().goal_width / 4) / at_least(range, 1), 1);
  return squared(ramp(range, tuning.shooting_range, tuning.point_blank)) * face_on;
}

double threat_to(const Situation& now, Vec2 place, Vec2 goal) {
  const double progress = ramp(distance(place, goal), now.match.pitch().length, 0);
  return mix(progress, chance_from(now, place, goal), now.tuning.senses.chance_share);
}

double opponent_seconds(const Situation& now, const Player& opponent, Vec2 place) {
  const SenseTuning& tuning = now.tuning.senses;
  const Vec2 reacts_from = opponent.pos + opponent.vel * tuning.their_reaction;
  const double run = at_least(distance(reacts_from, place) - tuning.their_reach, 0);
  return tuning.their_reaction + run / now.match.tuning(opponent).movement.run_speed;
}

double race_rating(const Situation& now, double margin) {
  return ramp(margin, now.tuning.senses.lost_race, now.tuning.senses.won_race);
}

// 0 if he stands on the line between the two, rising to 1 once he is out of reach of it.
double clear_of(const Situation& now, const Player& opponent, Vec2 from, Vec2 to) {
  const double along = closest_fraction(from, to, opponent.pos);
  if (along == 0) return 1;
  const double reach = now.tuning.senses.their_reach;
  return ramp(distance(mix(from, to, along), opponent.pos), reach / 2, reach);
}

}  // namespace

double shooting_chance(const Situation& now, Vec2 from) { return chance_from(now, from, now.their_goal()); }

double threat_at(const Situation& now, Vec2 place) { return threat_to(now, place, now.their_goal()); }

double danger_at(const Situation& now, Vec2 place) { return threat_to(now, place, now.our_goal()); }

double space_at(const Situation& now, Vec2 place) {
  return ramp(now.match.room_from(now.them(), place), 0, now.tuning.senses.free_space);
}

double race_to(const Situation& now, Vec2 place, double seconds) {
  double rating = 1;
  for (const Player& opponent : now.match.players) {
    if (opponent.side == now.us() || opponent.still) continue;
    rating = at_most(rating, race_rating(now, opponent_seconds(now, opponent, place) - seconds));
  }
  return rating;
}

double lane_safety(const Situation& now, Vec2 from, Vec2 to, double seconds) {
  double rating = 1;
  for (const Player& opponent : now.match.players) {
    if (opponent.side == now.us()) continue;
    rating = at_most(rating, clear_of(now, opponent, from, to));
    const double along = closest_fraction(from, to, opponent.pos);
    // A ball that is past him before he can react needs only to miss him.
    if (opponent.still || seconds * along < now.tuning.senses.their_reaction) continue;
    rating = at_most(rating, race_rating(now, opponent_seconds(now, opponent, mix(from, to, along)) - seconds * along));
  }
  return rating;
}

double sight_of_goal(const Situation& now, Vec2 from, Vec2 target) {
  double rating = 1;
  for (const Player& opponent : now.match.players) {
    if (opponent.side == now.them() && !opponent.keeper()) rating *= clear_of(now, opponent, from, target);
  }
  return rating;
}

double seconds_to_reach(const Situation& now, const Player& player, Vec2 place) {
  return distance(player.pos, place) / now.match.tuning(player).movement.sprint_speed;
}

}  // namespace toepoke
