#include "match/twists.hpp"

#include "core/scalar.hpp"

namespace toepoke {

int worth_of_a_goal_from(const Match& match, Side side, Vec2 place) {
  const double range = match.setup->twists.long_goal;
  return range > 0 && !within(place, match.goal_attacked_by(side), range) ? 2 : 1;
}

void charge_super_shots(Match& match) {
  const double seconds = match.setup->twists.charges_in;
  if (seconds == 0 || match.last_play.player == nobody) return;
  double& charge = match.charge[match.last_play.by.side];
  charge = at_most(charge + tick_seconds / seconds, 1);
}

bool is_super_shot(const Match& match, const Player& player, const Kick& kick) {
  return match.charge[player.side] == 1 && kick.kind == TouchKind::Shot && kick.flight == Flight::Driven &&
         match.clip(player).part == BodyPart::Foot && !match.referee.shootout;
}

}  // namespace toepoke
