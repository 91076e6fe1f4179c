#include "match/referee/clear_chance.hpp"

#include "match/bodies/movement.hpp"
#include "match/outlook/time_to_ball.hpp"

namespace toepoke {
namespace {

constexpr Tick quickest_shot = ticks_per_second / 4;
constexpr Tick longest_run = 5 * ticks_per_second;

// A race: the man sprints at goal with the ball, and the defender for anywhere between him and it.
bool could_get_there(const Match& match, const Player& defender, const Player& man) {
  const Vec2 goal = match.goal_attacked_by(man.side);
  const Vec2 run = unit(goal - man.pos) * (full_speed(match, man, true) * match.tuning(man).movement.with_ball);
  const ReachableGround ground{match, defender, full_speed(match, defender, true)};
  for (Tick ticks = 0; ticks < longest_run; ++ticks) {
    const Vec2 carrier = position_after(match, man, run, ticks);
    const auto [centre, radius] = ground.after(ticks);
    if (within(closest_on_segment(carrier, goal, centre), centre, radius)) return true;
    const bool in_range = dot(goal - carrier, unit(run)) <= match.setup->tuning.referee.shoots_from;
    if (in_range && ticks >= quickest_shot) break;
  }
  return false;
}

}  // namespace

bool has_only_the_keeper_to_beat(const Match& match, const Player& man, PlayerIndex fouler) {
  const bool near_enough =
      within(man.pos, match.goal_attacked_by(man.side), match.setup->tuning.referee.clear_chance_within);
  const bool central = std::abs(man.pos.y) <= match.pitch().area_width / 3;
  if (!near_enough || !central) return false;
  return std::ranges::none_of(match.players, [&](const Player& cover) {
    return cover.side != man.side && !cover.keeper() && !cover.sent_off && &cover != &match.players[fouler] &&
           could_get_there(match, cover, man);
  });
}

}  // namespace toepoke
