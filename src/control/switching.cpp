#include "control/switching.hpp"

#include <utility>

#include "core/scalar.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

bool is_seated(const PerSeat<Seat>& seats, PlayerIndex index) {
  return std::ranges::count(seats, index, &Seat::player) > 0;
}

// The first to the ball of those whom no seat has. A keeper only if there is nobody else at all.
PlayerIndex best_free_player(const PerSeat<Seat>& seats, const Match& match, Side side, bool keeper) {
  const auto& times = match.outlook.time_to_ball;
  PlayerIndex best = nobody;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    if (player.side != side || player.still || player.keeper() != keeper || is_seated(seats, index)) continue;
    if (best == nobody || times[index].beats(times[best])) best = index;
  }
  return best;
}

// Who has the ball for this side, is being passed it, or must save it from the spot.
PlayerIndex man_on_the_ball(const Match& match, const TeamReading& team, Side side) {
  if (const PlayerIndex keeper = keeper_facing_a_penalty(match); match.plays_for(keeper, side)) return keeper;
  if (match.taker() != nobody) return match.plays_for(match.taker(), side) ? match.taker() : nobody;
  if (match.plays_for(match.carry.player, side))
    return match.players[match.carry.player].keeper() ? nobody : match.carry.player;
  const bool passing = match.last_touch.receiver == team.chaser && match.last_touch.tick == match.tick;
  return passing ? team.chaser : nobody;
}

// Of the side's seats that follow the ball, the passer's goes with it; failing that, the one who is nearest.
const Seat* seat_to_follow(const PerSeat<Seat>& seats, const Match& match, Side side, Assist least) {
  const auto claim = [&](const Seat& seat) {
    return seat.player == match.last_touch.player ? -1 : match.outlook.time_to_ball[seat.player].sprinting;
  };
  const Seat* best = nullptr;
  for (const Seat& seat : seats) {
    const Assist switching = seat.stays_with_him ? Assist::Off : seat.setup.assists.switching;
    if (seat.setup.side != side || seat.player == nobody || switching < least) continue;
    if (seat.presses.calling && least != Assist::Off) continue;  // he wants the ball to come to him
    if (!best || claim(seat) < claim(*best)) best = &seat;
  }
  return best;
}

// How soon he could do something about the ball, in seconds.
double time_to_act(const Match& match, PlayerIndex index, const SwitchTuning& tuning) {
  const Player& player = match.players[index];
  const TimeToBall& time = match.outlook.time_to_ball[index];
  const Vec2 goal = match.goal_defended_by(player.side);
  const bool beaten =
      match.plays_for(match.outlook.first, other(player.side)) &&
      !within(player.pos, goal,
              distance(match.ball.in(time.sprinting).pos.xy(), goal) + match.tuning(player).outlook.reach);
  return time.seconds() + (beaten ? tuning.wrong_side.value : 0);
}

// Seldom twice for one kick; and during a dribble, only when his own man is out of it.
bool proved_better_placed(Seat& seat, PlayerIndex rival, const Match& match, const SwitchTuning& tuning) {
  const bool dribbled = match.carry.player != nobody;
  const double margin =
      at_least(seat.presses.pressing ? tuning.pressing_margin : tuning.margin, dribbled ? tuning.beaten_by.value : 0);
  const bool better = time_to_act(match, rival, tuning) + margin < time_to_act(match, seat.player, tuning);
  seat.better_placed_for = better ? seat.better_placed_for + 1 : 0;
  const bool his_second = !dribbled && seat.switched_at >= match.last_touch.tick && match.last_touch.player != nobody;
  return seat.better_placed_for > tuning.proves_for.ticks() &&
         match.tick - seat.switched_at >= tuning.settles_for.ticks() * (his_second ? 2 : 1);
}

}  // namespace

PlayerIndex player_for(int seat_number, PerSeat<Seat>& seats, const Match& match, const TeamReading& team,
                       const SwitchTuning& tuning) {
  Seat& seat = seats[seat_number];
  const Side side = seat.setup.side;
  const bool asked = std::exchange(seat.presses.wants_switch, false);
  const PlayerIndex best = best_free_player(seats, match, side, false);
  if (seat.player == nobody || match.players[seat.player].sent_off)
    return best != nobody ? best : best_free_player(seats, match, side, true);

  // Somebody has to take a dead ball, whatever the assists.
  const PlayerIndex on_the_ball = man_on_the_ball(match, team, side);
  const Assist least = match.taker() == nobody ? Assist::Light : Assist::Off;
  if (on_the_ball == seat.player) return seat.player;
  if (on_the_ball != nobody && !is_seated(seats, on_the_ball) && seat_to_follow(seats, match, side, least) == &seat)
    return on_the_ball;

  if (best == nobody || match.referee.phase() == Phase::Shootout) return seat.player;
  if (asked || match.players[seat.player].keeper()) return best;
  const bool busy = seat.presses.kick || seat.player == team.chaser;
  const bool follows_the_race =
      best == team.chaser && !busy && seat_to_follow(seats, match, side, Assist::Full) == &seat;
  if (!follows_the_race) seat.better_placed_for = 0;
  return follows_the_race && proved_better_placed(seat, best, match, tuning) ? best : seat.player;
}

}  // namespace toepoke
