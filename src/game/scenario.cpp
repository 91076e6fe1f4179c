#include "game/scenario.hpp"

namespace toepoke {

void stage(Match& match, const Scenario& scenario) {
  Referee& referee = match.referee;
  referee.score = scenario.score;
  referee.clock = scenario.clock;
  referee.half = scenario.clock < match.setup->half_length ? 1 : 2;

  for (const PlacedPlayer& placed : scenario.players) {
    Player& player = match.add_player(placed.side, placed.slot);
    player.pos = placed.pos;
    player.vel = limited(placed.vel, match.tuning(player).movement.top_speed);
    player.facing = player.aim = placed.facing.value_or(unit(placed.vel, player.facing));
    player.stamina = placed.stamina;
    player.still = placed.still;
  }

  if (scenario.kick_off) {
    begin_with(match, phases::KickOff{*scenario.kick_off});
    return;
  }
  match.held_by = scenario.held_by;
  if (scenario.held_by != nobody) {
    match.ball.pin({.pos = scenario.ball.pos});
  } else {
    match.ball.restart(scenario.ball, match.pitch(), match.surface());
  }
  if (scenario.last_touch != nobody) {
    match.last_touch = {.player = scenario.last_touch,
                        .kind = TouchKind::Pass,
                        .tick = 0,

                        .vel = scenario.ball.vel};
    match.last_play = match.last_touch;
  }
  begin_with(match, phases::OpenPlay{});
}

}  // namespace toepoke
