#include "story/close_ups.hpp"

#include <limits>

namespace toepoke::story {
namespace {

constexpr Tick closes_in_after = 9;  // at the first zoom, before the second

// The keeper, or with none whoever is furthest back.
PlayerIndex last_defender_of(Side side, const Snapshot& now) {
  PlayerIndex found = nobody;
  double deepest = std::numeric_limits<double>::max();
  for (PlayerIndex index = 0; index < now.players.size(); ++index) {
    const SeenPlayer& player = now.players[index];
    if (player.side != side || player.sent_off) continue;
    if (player.keeper) return index;
    if (const double depth = player.pos.x * now.attacks(side); depth < deepest) {
      deepest = depth;
      found = index;
    }
  }
  return found;
}

// Its last scorer, or else the last of its line-up.
PlayerIndex face_of(Side side, const Snapshot& now) {
  const PlayerIndex scorer = now.last_goal && !now.last_goal->own ? now.last_goal->scorer : nobody;
  PlayerIndex found = nobody;
  for (PlayerIndex index = 0; index < now.players.size(); ++index) {
    if (now.players[index].side != side || now.players[index].sent_off) continue;
    if (index == scorer) return index;
    found = index;
  }
  return found;
}

CloseUp after_a_goal(const Goal& goal, const Snapshot& now) {
  if (now.phase_age >= beaten_seen_from)
    return {Subject::Beaten, last_defender_of(other(goal.side), now), now.phase_age - beaten_seen_from, 3};
  const Tick age = now.phase_age - scorer_seen_from;
  return {Subject::Scorer, goal.scorer, age, age < closes_in_after ? 2 : 3};
}

CloseUp after_the_whistle(Side winner, const Snapshot& now) {
  if (now.phase_age >= losers_seen_from)
    return {Subject::Losers, face_of(other(winner), now), now.phase_age - losers_seen_from, 3};
  return {Subject::Winners, face_of(winner, now), now.phase_age - winners_seen_from, 3};
}

}  // namespace

std::optional<CloseUp> close_up_in(const Snapshot& now) {
  CloseUp close_up;
  if (now.phase == Phase::Goal && now.last_goal) close_up = after_a_goal(*now.last_goal, now);
  if (now.phase == Phase::FullTime && now.winner()) close_up = after_the_whistle(*now.winner(), now);
  const bool on = close_up.age >= 0 && close_up.player != nobody && close_up.player < now.players.size();
  return on ? std::optional{close_up} : std::nullopt;
}

double pace_for_showing(const Snapshot& now) {
  constexpr double celebrating = 0.65;
  constexpr double at_the_end = 0.55;
  // The first second is left alone, since a pad that was playing has to rest that long before it can skip.
  if (now.phase == Phase::Goal && now.phase_age >= ticks_per_second) return celebrating;
  return now.phase == Phase::FullTime ? at_the_end : 1;
}

}  // namespace toepoke::story
