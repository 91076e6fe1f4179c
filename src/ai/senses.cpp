#include "ai/senses.hpp"

#include "core/scalar.hpp"

namespace toepoke {
namespace {

double chance_from(const Situation& now, Vec2 from, Vec2 goal) {
  const SenseTuning& tuning = now.skills.senses;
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
  return mix(progress, chance_from(now, place, goal), now.skills.senses.chance_share);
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
  const double all_of_them = at_most(now.skills.senses.few_to_beat, now.plan.opposition.outfield.size());
  return ramp(to_beat, at_least(all_of_them, 1), 0) *
         ramp(range, now.match.pitch().length * 0.7, now.match.pitch().area_length);
}

double elbow_room(const Situation& now, Vec2 place, double range) {
  double least = squared(range);
  now.match.outlook.neighbours.for_each_near(place, range, [&](PlayerIndex index) {
    const Player& mate = now.match.players[index];
    if (mate.side == now.us() && index != now.index) least = at_most(least, dot(mate.pos - place, mate.pos - place));
  });
  return at_most(std::sqrt(least) / range, 1);
}

double on_the_wing(const Situation& now, Vec2 place) {
  const Pitch& pitch = now.match.pitch();
  if (!now.match.setup->mode.made_for_keepers()) return 0;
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
    const SenseTuning& tuning = now.skills.senses;
    const double steps = at_least(place.x / tuning.shot_pace - tuning.their_reaction, 0) * tuning.their_speed / 2;
    rating *= ramp(std::abs(place.y), tuning.their_reach / 4, tuning.their_reach * 0.75 + steps);
  }
  return rating;
}

}  // namespace toepoke
