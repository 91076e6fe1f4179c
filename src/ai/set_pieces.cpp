#include "ai/set_pieces.hpp"

#include "ai/attack/carrier.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

// Long enough for his side to get into place.
Tick pause_before(const Situation& now, const RestartAwarded& award) {
  const SetPieceTuning& tuning = now.tuning.set_piece;
  if (now.match.referee.begins_with_a_cut()) return tuning.kick_off_pause.ticks();
  const bool chance =
      award.kind != RestartKind::ThrowIn && within(award.spot, now.their_goal(), tuning.dangerous_within);
  return (chance ? tuning.long_pause : tuning.short_pause).ticks();
}

Intent watch_the_shootout(const Situation& now) {
  const auto& result = std::get<phases::Shootout>(now.match.referee.state.current()).result;
  Intent intent{.look = now.ball() - now.me().pos};
  if (result)
    intent.mood = result->scored == now.match.plays_for(result->player, now.us()) ? Mood::Celebrating : Mood::Dejected;
  return intent;
}

}  // namespace

void think_at_set_piece(Turn& turn) {
  const Match& match = turn.match;
  const Referee& referee = match.referee;
  if (turn.index == referee.taker()) {
    if (referee.set_piece->ready() && match.dead_ball_age() >= pause_before(turn, referee.set_piece->award))
      play_the_ball(turn);
  } else if (referee.phase() == Phase::Shootout && turn.index != keeper_facing_a_penalty(match)) {
    turn.intent = watch_the_shootout(turn);
  } else if (referee.phase() == Phase::KickOff) {
    turn.intent.look = turn.ball() - turn.me().pos;
  } else {
    think(turn);
  }
}

}  // namespace toepoke
