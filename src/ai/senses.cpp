#include "ai/senses.hpp"

#include "core/scalar.hpp"
#include "core/trig.hpp"

namespace toepoke {
namespace {

constexpr double few_to_beat = 4;
constexpr double shot_pace = 28;  // m/s

double chance_from(const Situation& now, Vec2 from, Vec2 goal) {
  const SenseTuning& tuning = now.tuning.senses;
  if (!within(from, goal, tuning.shooting_range)) return 0;
  const double range = distance(from, goal);
  // From the side, the goal's mouth looks narrower.
  const double face_on =
      at_most((std::abs(goal.x - from.x) + now.match.pitch().goal_width / 4) / at_least(range, 1), 1);
  return squared(ramp(range, tuning.shooting_range, tuning.point_blank)) * face_on;
}

double threat_to(const Situation& now, Vec2 place, Vec2 goal) {
  // Ground gained down the wing is nearly as good as ground gained through the middle.
  const double progress = ramp(length(Vec2{place.x - goal.x, place.y / 2}), now.match.pitch().length, 0);
  return mix(progress, chance_from(now, place, goal), now.tuning.senses.chance_share);
}

double room_from(std::span<const Vec2> others, Vec2 place, double most) {
  double least = squared(most);
  for (const Vec2 other : others) least = at_most(least, dot(other - place, other - place));
  return std::sqrt(least);
}

// How well a ball passes a man who stands that far from its line, and has that long to get to it.
double passing_by(const Situation& now, double gap, double seconds) {
  const SenseTuning& tuning = now.tuning.senses;
  const double misses_him = ramp(gap, tuning.their_reach / 2, tuning.their_reach);
  if (seconds < tuning.their_reaction) return misses_him;
  const double his_time = tuning.their_reaction + at_least(gap - tuning.their_reach, 0) / tuning.their_speed;
  return at_most(misses_him, race_rating(now, his_time - seconds));
}

struct Blocker {
  double safety = 1;
  Vec2 place;  // along the lane and to its left
};

Blocker worst_blocker(const Situation& now, Vec2 from, Vec2 to, double seconds) {
  const double range = at_least(distance(from, to), 1);
  const Vec2 direction = (to - from) / range;
  const double out_of_it =
      now.tuning.senses.their_speed * (seconds + now.tuning.senses.won_race) + now.tuning.senses.their_reach;
  Blocker worst;
  for (const Vec2 opponent : now.plan.opposition.bodies) {
    const Vec2 place = relative_to(opponent - from, direction);
    if (place.x <= 0 || place.x > range || std::abs(place.y) > out_of_it) continue;
    const double safety = passing_by(now, std::abs(place.y), seconds * place.x / range);
    if (safety < worst.safety) worst = {safety, place};
  }
  return worst;
}

}  // namespace

double shooting_chance(const Situation& now, Vec2 from) { return chance_from(now, from, now.their_goal()); }

double their_chance(const Situation& now, Vec2 from) { return chance_from(now, from, now.our_goal()); }

double threat_at(const Situation& now, Vec2 place) { return threat_to(now, place, now.their_goal()); }

double danger_at(const Situation& now, Vec2 place) { return threat_to(now, place, now.our_goal()); }

double in_behind(const Situation& now, Vec2 place) {
  const Vec2 goal = now.their_goal();
  const double range = distance(place, goal);
  double to_beat = 0;
  for (const Vec2 opponent : now.plan.opposition.outfield) {
    // One who is level still counts for something.
    if (within(opponent, goal, range + 2)) to_beat += within(opponent, goal, at_least(range - 1, 0)) ? 1 : 0.5;
  }
  const double all_of_them = at_most(few_to_beat, now.plan.opposition.outfield.size());
  return ramp(to_beat, at_least(all_of_them, 1), 0) *
         ramp(range, now.match.pitch().length * 0.7, now.match.pitch().area_length);
}

double space_at(const Situation& now, Vec2 place) {
  const double free_space = now.tuning.senses.free_space;
  return at_most(room_from(now.plan.opposition.bodies, place, free_space) / free_space, 1);
}

double elbow_room(const Situation& now, Vec2 place, double range) {
  double least = squared(range);
  for (const Player& mate : now.match.players) {
    if (mate.side == now.us() && &mate != &now.me()) least = at_most(least, dot(mate.pos - place, mate.pos - place));
  }
  return at_most(std::sqrt(least) / range, 1);
}

double on_the_wing(const Situation& now, Vec2 place) {
  const Pitch& pitch = now.match.pitch();
  if (!now.match.setup->mode.keepers) return 0;
  return ramp(std::abs(place.y), pitch.area_width / 4, pitch.area_width * 0.4) *
         ramp(pitch.length / 2 - now.depth_of(place), 2 * pitch.area_length, 1.25 * pitch.area_length);
}

double sight_of_goal(const Situation& now, Vec2 from, Vec2 target) {
  const double range = distance(from, target);
  const Vec2 direction = unit(target - from);
  double rating = 1;
  for (const Vec2 opponent : now.plan.opposition.outfield) {
    const Vec2 place = relative_to(opponent - from, direction);
    if (place.x <= 0 || place.x > range + 1) continue;
    // A shot is too fast to trap, so he has to get his body behind it.
    const SenseTuning& tuning = now.tuning.senses;
    const double steps = at_least(place.x / shot_pace - tuning.their_reaction, 0) * tuning.their_speed / 2;
    rating *= ramp(std::abs(place.y), tuning.their_reach / 4, tuning.their_reach * 0.75 + steps);
  }
  return rating;
}

double their_time_to(const Situation& now, Vec2 place) {
  const SenseTuning& tuning = now.tuning.senses;
  const double run = room_from(now.plan.opposition.runners, place, now.match.pitch().length) - tuning.their_reach;
  return tuning.their_reaction + at_least(run, 0) / tuning.their_speed;
}

double race_rating(const Situation& now, double margin) {
  return ramp(margin, now.tuning.senses.lost_race, now.tuning.senses.won_race);
}

double race_to(const Situation& now, Vec2 place, double seconds) {
  return race_rating(now, their_time_to(now, place) - seconds);
}

Lane look_along(const Situation& now, Vec2 from, Vec2 to, double seconds) {
  const Blocker blocker = worst_blocker(now, from, to, seconds);
  return {blocker.safety, angle_of(blocker.place)};
}

double lane_safety(const Situation& now, Vec2 from, Vec2 to, double seconds) {
  return worst_blocker(now, from, to, seconds).safety;
}

double gets_away(const Situation& now, Vec2 from, Vec2 to) {
  double rating = lane_safety(now, from, to, 0);
  for (const Vec2 runner : now.plan.opposition.runners) {
    const double along = closest_fraction(from, to, runner);
    if (along > 0) rating = at_most(rating, passing_by(now, distance(mix(from, to, along), runner), 0));
  }
  return rating;
}

}  // namespace toepoke
