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

Intent think_at_set_piece(const Situation& now, Mind& mind, Random& random) {
  const Referee& referee = now.match.referee;
  if (now.index == referee.taker()) {
    const bool time =
        referee.set_piece->ready() && now.match.dead_ball_age() >= pause_before(now, referee.set_piece->award);
    return time ? take_set_piece(now, mind, random) : Intent{};
  }
  if (referee.phase() == Phase::Shootout && now.index != keeper_facing_a_penalty(now.match))
    return watch_the_shootout(now);
  if (referee.phase() == Phase::KickOff) return {.look = now.ball() - now.me().pos};
  return think(now, mind, random);
}

Intent take_set_piece(const Situation& now, Mind& mind, Random& random) {
  Turn turn{now, mind, random, {}};
  play_the_ball(turn);
  return turn.intent;
}

}  // namespace toepoke
