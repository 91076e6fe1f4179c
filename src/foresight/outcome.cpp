#include "foresight/outcome.hpp"

#include "ai/attack/carrier.hpp"

namespace toepoke::foresight {
namespace {

constexpr Tick kept_after = 90;
constexpr Tick path_every = 6;

// Whose ball it has become, once that is known.
std::optional<Side> next_owner(const Match& match, PlayerIndex player, Tick began) {
  const Referee& referee = match.referee;
  if (referee.phase() == Phase::Goal) return referee.last_goal->side;
  if (referee.set_piece && referee.phase_began > began) return referee.set_piece->award.side;
  const PastTouch& play = match.last_play;
  if (play.tick > began && play.player != player && play.player != nobody) return play.by.side;
  const Side his = match.players[player].side;
  const bool still_his = match.carry.player == player && match.tick - began >= kept_after;
  if (still_his || !referee.game_is_on()) return his;
  return match.tick - began >= whole_move ? std::optional{match.players[match.outlook.first].side} : std::nullopt;
}

}  // namespace

Outcome play_out(Game imagined, PlayerIndex player, Tick ticks) {
  const Match& match = imagined.match();
  const Side side = match.players[player].side;
  const Tick began = match.tick;
  Outcome outcome;
  std::optional<Side> owner;
  while (!owner || (match.tick - began < ticks && match.referee.game_is_on())) {
    if ((match.tick - began) % path_every == 0 && !owner) outcome.path.push_back(match.ball.now().pos.xy());
    const Vec2 ball = match.ball.now().pos.xy();
    play_a_tick(imagined);
    const PastTouch& touch = match.last_touch;
    outcome.shot = outcome.shot || (touch.tick == match.tick && touch.kind == TouchKind::Shot && touch.by.side == side);
    outcome.goal = match.referee.phase() == Phase::Goal && match.referee.last_goal->side == side;
    if (owner) continue;
    owner = next_owner(match, player, began);
    if (!owner) continue;
    outcome.kept = owner == side;
    outcome.direct = outcome.goal;
    outcome.path.push_back(ball);
  }
  outcome.worth = worth_of(imagined, side);
  return outcome;
}

bool is_a_shot(const Term& first_term) { return first_term.name == opening_term; }

}  // namespace toepoke::foresight
