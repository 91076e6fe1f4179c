#include "match/referee/line_up.hpp"

#include "core/scalar.hpp"
#include "match/clips/playback.hpp"

namespace toepoke {
namespace {

// Shares of the half's length and of the half-width.
constexpr double keeper_depth = 0.92;
constexpr double back_line_depth = 0.6;
constexpr double front_line_depth = 0.08;
constexpr double line_up_width = 0.6;

constexpr double taker_stands_off = 0.9;  // m

Vec2 formation_place(const Match& match, const Player& player) {
  return match.setup->teams[player.side].formation[player.slot].place;
}

Vec2 starting_place(const Match& match, const Player& player) {
  const Pitch& pitch = match.pitch();
  const Vec2 place = formation_place(match, player);
  const double depth = player.keeper() ? keeper_depth : mix(back_line_depth, front_line_depth, ramp(place.x, -1, 1));
  const Vec2 spot =
      Vec2{-depth * pitch.length / 2, place.y * line_up_width * pitch.width / 2} * match.attacks(player.side);
  return unit(spot) * at_least(length(spot), pitch.circle_radius + taker_stands_off);
}

PlayerIndex furthest_forward(const Match& match, Side side) {
  PlayerIndex best = nobody;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    if (player.side != side || player.still) continue;
    if (best == nobody || formation_place(match, player).x >= formation_place(match, match.players[best]).x)
      best = index;
  }
  return best;
}

}  // namespace

PlayerIndex line_up_for_kick_off(Match& match, Side kicking) {
  for (Player& player : match.players) {
    player.pos = starting_place(match, player);
    player.vel = {};
    player.facing = player.aim = {match.attacks(player.side), 0};
    play_clip(match, player, ClipUse::Stand);
  }
  match.ball.pin({});
  match.held_by = nobody;
  match.carry = {};
  match.last_touch = match.last_play = {};

  const PlayerIndex taker = furthest_forward(match, kicking);
  if (taker == nobody) return nobody;
  // He faces his own side, so that a plain press of the button finds one of them.
  Player& player = match.players[taker];
  player.facing = player.aim = -player.facing;
  player.pos = player.facing * -taker_stands_off;
  return taker;
}

}  // namespace toepoke
