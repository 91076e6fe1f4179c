#include "skills/lanes.hpp"

#include "core/scalar.hpp"
#include "core/trig.hpp"

namespace toepoke {
namespace {

double room_from(std::span<const Vec2> others, Vec2 place, double most) {
  double least = squared(most);
  for (const Vec2 other : others) least = at_most(least, dot(other - place, other - place));
  return std::sqrt(least);
}

// How well a ball passes a man who stands that far from its line, and has that long to get to it.
inline double passing_by(const Viewpoint& now, double gap, double seconds) {
  const SenseTuning& tuning = now.skills.senses;
  const double misses_him = ramp(gap, tuning.their_reach / 2, tuning.their_reach);
  if (seconds < tuning.their_reaction) return misses_him;
  const double his_time = tuning.their_reaction + at_least(gap - tuning.their_reach, 0) / tuning.their_speed;
  return at_most(misses_him, race_rating(now, his_time - seconds));
}

struct Blocker {
  double safety = 1;
  Vec2 place;  // along the lane and to its left
};

Blocker worst_blocker(const Viewpoint& now, Vec2 from, Vec2 to, double seconds) {
  const double range = at_least(distance(from, to), 1);
  const Vec2 direction = (to - from) / range;
  const double out_of_it =
      now.skills.senses.their_speed * (seconds + now.skills.senses.won_race) + now.skills.senses.their_reach;
  Blocker worst;
  for (const Vec2 opponent : now.team.opposition.bodies) {
    const Vec2 place = relative_to(opponent - from, direction);
    if (place.x <= 0 || place.x > range || std::abs(place.y) > out_of_it) continue;
    const double safety = passing_by(now, std::abs(place.y), seconds * place.x / range);
    if (safety < worst.safety) worst = {safety, place};
    if (safety == 0) break;
  }
  return worst;
}

}  // namespace

double space_at(const Viewpoint& now, Vec2 place) {
  const double free_space = now.skills.senses.free_space;
  return at_most(room_from(now.team.opposition.bodies, place, free_space) / free_space, 1);
}

double their_time_to(const Viewpoint& now, Vec2 place) {
  const SenseTuning& tuning = now.skills.senses;
  const double run = room_from(now.team.opposition.runners, place, now.match.pitch().length) - tuning.their_reach;
  return tuning.their_reaction + at_least(run, 0) / tuning.their_speed;
}

double race_rating(const Viewpoint& now, double margin) {
  return ramp(margin, now.skills.senses.lost_race, now.skills.senses.won_race);
}

double race_to(const Viewpoint& now, Vec2 place, double seconds) {
  return race_rating(now, their_time_to(now, place) - seconds);
}

Lane look_along(const Viewpoint& now, Vec2 from, Vec2 to, double seconds) {
  const Blocker blocker = worst_blocker(now, from, to, seconds);
  return {blocker.safety, angle_of(blocker.place)};
}

double lane_safety(const Viewpoint& now, Vec2 from, Vec2 to, double seconds) {
  return worst_blocker(now, from, to, seconds).safety;
}

double gets_away(const Viewpoint& now, Vec2 from, Vec2 to) {
  double rating = lane_safety(now, from, to, 0);
  for (const Vec2 runner : now.team.opposition.runners) {
    const double along = closest_fraction(from, to, runner);
    if (along > 0) rating = at_most(rating, passing_by(now, distance(mix(from, to, along), runner), 0));
  }
  return rating;
}

}  // namespace toepoke
