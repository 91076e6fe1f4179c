#include "match/referee/line_up.hpp"

#include "core/scalar.hpp"
#include "match/clips/playback.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

// Shares of the half's length and of the half-width.
constexpr double keeper_depth = 0.92;
constexpr double back_line_depth = 0.6;
constexpr double front_line_depth = 0.08;
constexpr double line_up_width = 0.6;

// With no keeper, those who wait for it stand deep and close together, in the way of their goal.
constexpr double drops_back = 0.45;  // of the way to the back line
constexpr double narrows_by = 5;

constexpr double elbow_room = 1.2;  // m

void put(const Match& match, Player& player, Vec2 pos, Vec2 facing) {
  if (player.sent_off) return;
  player.pos = pos;
  player.vel = {};
  player.facing = player.aim = facing;
  play_clip(match, player, ClipUse::Stand);
}

Vec2 starting_place(const Match& match, const Player& player, Side kicking) {
  const Pitch& pitch = match.pitch();
  const bool shuts_the_middle = !match.setup->mode.keepers && player.side != kicking;
  const Vec2 place =
      shuts_the_middle ? Vec2{mix(player.place.x, -1, drops_back), player.place.y / narrows_by} : player.place;
  const double depth = player.keeper() ? keeper_depth : mix(back_line_depth, front_line_depth, ramp(place.x, -1, 1));
  const Vec2 spot =
      Vec2{-depth * pitch.length / 2, place.y * line_up_width * pitch.width / 2} * match.attacks(player.side);
  return unit(spot) * at_least(length(spot), pitch.circle_radius + elbow_room);
}

PlayerIndex furthest_forward(const Match& match, Side side) {
  PlayerIndex best = nobody;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    if (player.side != side || player.still) continue;
    if (best == nobody || player.place.x >= match.players[best].place.x) best = index;
  }
  return best;
}

}  // namespace

PlayerIndex line_up_for_kick_off(Match& match, Side kicking) {
  for (Player& player : match.players)
    put(match, player, starting_place(match, player, kicking), {match.attacks(player.side), 0});
  const PlayerIndex taker = furthest_forward(match, kicking);
  const RestartAwarded award{.side = kicking};
  if (taker != nobody) put(match, match.players[taker], takers_place(match, award), natural_aim(match, award));
  return taker;
}

void line_up_for_shootout_kick(Match& match) {
  const SetPiece& kick = *match.referee.set_piece;
  const Vec2 aim = natural_aim(match, kick.award);
  // The rest watch from the halfway line, a side either side of the spot.
  BySide<int> in_line;
  for (Player& player : match.players) {
    put(match, player, {0, ++in_line[player.side] * (player.side == Side::Home ? elbow_room : -elbow_room)}, aim);
  }
  put(match, match.players[kick.taker], takers_place(match, kick.award), aim);
  if (const PlayerIndex keeper = keeper_facing_a_penalty(match); keeper != nobody) {
    put(match, match.players[keeper], match.goal_attacked_by(kick.award.side), -aim);
  }
}

}  // namespace toepoke
