#include "game/scenario.hpp"

#include "core/scalar.hpp"
#include "match/clips/playback.hpp"
#include "match/referee/calls.hpp"
#include "match/referee/clock.hpp"

namespace toepoke {
namespace {

// A body that starts astride a wall could be pushed out on either side.
Vec2 clear_of_the_walls(const Pitch& pitch, Vec2 pos, double radius) {
  const Vec2 room{pitch.length / 2 + pitch.goal_depth - radius, pitch.goal_width / 2 - radius};
  if (std::abs(pos.y) >= pitch.goal_width / 2 || std::abs(pos.x) > room.x + radius)
    return pitch.kept_in_the_ground(pos, radius);
  if (std::abs(pos.x) < pitch.length / 2 - radius) return pos;
  return {between(pos.x, -room.x, room.x), between(pos.y, -room.y, room.y)};
}

}  // namespace

void stage(Match& match, const Scenario& scenario) {
  Referee& referee = match.referee;
  referee.score = scenario.score;
  referee.clock = scenario.clock;
  const int halves = needs_a_winner(*match.setup) ? last_half_of_extra_time : 2;
  while (referee.half < halves && time_is_up(match)) ++referee.half;

  for (const PlacedPlayer& placed : scenario.players) {
    Player& player = match.add_player(placed.side, placed.slot);
    player.pos = clear_of_the_walls(match.pitch(), placed.pos, match.tuning(player).movement.body_radius);
    player.vel = limited(placed.vel, match.tuning(player).movement.top_speed);
    player.facing = player.aim = placed.facing.value_or(unit(placed.vel, player.facing));
    player.stamina = placed.stamina;
    player.still = placed.still;
    player.booked = placed.booked;
  }

  if (const auto& award = scenario.restart) {
    begin_with(match, award->kind == RestartKind::KickOff ? phases::State{phases::KickOff{award->side}}
                                                          : phases::Restart{*award});
    return;
  }
  match.held_by = scenario.held_by;
  if (scenario.held_by != nobody) {
    const Vec3 hands = body_point(match.players[scenario.held_by], match.setup->sheet.hold);
    match.ball.pin({.pos = hands - Vec3{0, 0, match.pitch().ball_radius}});
  } else {
    match.ball.restart(scenario.ball, match.pitch(), match.surface());
  }
  if (scenario.last_touch != nobody) {
    match.last_touch = {.player = scenario.last_touch, .kind = TouchKind::Pass, .tick = 0, .vel = scenario.ball.vel};
    match.scorer_if_in = match.last_touch.by = match.players[scenario.last_touch].member();
    match.scored_from = scenario.ball.pos.xy();
    match.last_play = match.last_touch;
    note_touch(match, {.player = scenario.last_touch, .kind = TouchKind::Pass, .ball = scenario.ball.pos});
  }
  begin_with(match, phases::OpenPlay{});
}

}  // namespace toepoke
