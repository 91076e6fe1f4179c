#include "match/outlook/outlook.hpp"

#include <algorithm>

#include "core/scalar.hpp"
#include "match/clips/playback.hpp"
#include "match/match.hpp"
#include "match/outlook/time_to_ball.hpp"

namespace toepoke {
namespace {

bool has_ball_at_his_feet(const Match& match, PlayerIndex index) {
  if (index == match.carry.player || index == match.taker()) return true;
  const Player& player = match.players[index];
  const OutlookTuning& tuning = match.tuning(player).outlook;
  const Ball& ball = match.ball.now();
  return match.taker() == nobody && busy_for(match, player) == 0 &&
         within(player.pos, ball.pos.xy(), tuning.control_range) && ball.pos.z <= tuning.control_height &&
         within(player.vel, ball.vel.xy(), tuning.control_speed);
}

// A side with nobody to send is as late as anyone can be predicted to be.
double team_seconds(const Outlook& outlook, Side side) {
  const PlayerIndex designated = outlook.designated[side];
  return designated == nobody ? to_seconds(BallPath::horizon) : outlook.time_to_ball[designated].seconds();
}

void designate(Match& match) {
  Outlook& outlook = match.outlook;
  auto& times = outlook.time_to_ball;
  if (times.size() != match.players.size()) times = PerPlayer<TimeToBall>{match.players.size()};
  outlook.designated = {nobody, nobody};
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    times[index] = time_to_ball(match, index, times[index].sprinting);
    PlayerIndex& best = outlook.designated[player.side];
    if (!player.still && (best == nobody || times[index].beats(times[best]))) best = index;
  }

  // In a dead heat it is the earlier in the list. `nobody` is earlier than anyone.
  const auto [earlier, later] = std::minmax(outlook.designated.home, outlook.designated.away);
  outlook.first = earlier == nobody || times[later].beats(times[earlier]) ? later : earlier;
}

// `catch_up` is the share of the way to the raw balance that the laggy one moves.
void look_ahead(Match& match, double catch_up) {
  designate(match);
  Outlook& outlook = match.outlook;
  outlook.neighbours = {};
  for (PlayerIndex index = 0; index < match.players.size(); ++index)
    outlook.neighbours.add(index, match.players[index].pos);

  const double limit = match.setup->tuning.balance_limit;
  for (const Side side : both_sides) {
    const PlayerIndex designated = outlook.designated[side];
    outlook.control[side] = designated != nobody && has_ball_at_his_feet(match, designated);
    outlook.balance[side] = team_seconds(outlook, other(side)) - team_seconds(outlook, side);
    outlook.laggy_balance[side] =
        mix(outlook.laggy_balance[side], between(outlook.balance[side], -limit, limit), catch_up);
  }
}

}  // namespace

void update_outlook(Match& match) {
  look_ahead(match, tick_seconds / (tick_seconds + match.setup->tuning.balance_lag));
}

void reset_outlook(Match& match) { look_ahead(match, 1); }

double balance_of(const Match& match, PlayerIndex index) {
  return team_seconds(match.outlook, other(match.players[index].side)) - match.outlook.time_to_ball[index].seconds();
}

}  // namespace toepoke
