#include "match/match.hpp"

#include "match/clips/playback.hpp"

namespace toepoke {

PlayerIndex Match::find(Member member) const {
  for (PlayerIndex index = 0; index < players.size(); ++index) {
    if (players[index].member() == member) return index;
  }
  return nobody;
}

PlayerIndex Match::keeper_of(Side side) const {
  for (PlayerIndex index = 0; index < players.size(); ++index) {
    if (players[index].side == side && players[index].keeper() && !players[index].sent_off) return index;
  }
  return nobody;
}

PlayerIndex Match::nearest(Side side, Vec2 point) const {
  PlayerIndex best = nobody;
  double best_square = 0;
  for (PlayerIndex index = 0; index < players.size(); ++index) {
    if (players[index].side != side || players[index].sent_off) continue;
    const Vec2 offset = players[index].pos - point;
    if (best != nobody && dot(offset, offset) >= best_square) continue;
    best = index;
    best_square = dot(offset, offset);
  }
  return best;
}

double Match::room_from(Side side, Vec2 point) const {
  const PlayerIndex index = nearest(side, point);
  return index == nobody ? pitch().length : distance(players[index].pos, point);
}

Player& Match::add_player(Side side, int slot) {
  const Team& team = setup->teams[side];
  Player& player = players.push_back({.side = side,
                                      .slot = slot,
                                      .role = team.formation[slot].role,
                                      .place = team.formation[slot].place,
                                      .orders = team.formation[slot].orders,
                                      .ratings = team.squad[slot].ratings,
                                      .trait = team.squad[slot].trait,
                                      .facing = {attacks(side), 0},
                                      .aim = {attacks(side), 0},
                                      .fatigue = team.squad[slot].tiredness});
  play_clip(*this, player, ClipUse::Stand);
  return player;
}

}  // namespace toepoke
