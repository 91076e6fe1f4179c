#include "ai/team/bench.hpp"

#include <algorithm>

namespace toepoke {
namespace {

std::optional<Member> cover_for(const Match& match, const Player& player, std::span<const Substitution> made) {
  const std::vector<Footballer>& squad = match.setup->teams[player.side].squad;
  for (Member member{player.side}; member.slot < std::ssize(squad); ++member.slot) {
    const Footballer& footballer = squad[member.slot];
    if (footballer.invented || footballer.role.value_or(player.role) != player.role) continue;
    if (match.find(member) == nobody && std::ranges::count(made, member, &Substitution::off) == 0) return member;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Substitution> pick_substitution(const TeamSituation& now, std::span<const Substitution> made) {
  const Match& match = now.match;
  const Referee& referee = match.referee;
  const BenchTuning& tuning = now.tuning.bench;
  const auto ours = std::ranges::count_if(made, [&](const Substitution& change) { return change.on.side == now.side; });
  const bool stoppage = referee.set_piece && referee.phase() != Phase::Shootout;
  if (!stoppage || static_cast<double>(ours) >= tuning.most) return std::nullopt;

  std::optional<Substitution> change;
  double most_tired = tuning.tired;
  for (const PlayerIndex index : now.outfield_of(now.side)) {
    const Player& player = match.players[index];
    // One man turns into another where he stands, which must not be seen.
    const auto far_from = [&](Vec2 place) { return !within(player.pos, place, tuning.away_from_ball); };
    const bool unseen =
        referee.begins_with_a_cut() || (far_from(referee.set_piece->award.spot) && far_from(match.ball.now().pos.xy()));
    // A star is worth more tired than his understudy is fresh, and a card that is being shown needs its man.
    if (!unseen || player.booked || index == referee.taker() || player.trait != Trait::None ||
        player.fatigue <= most_tired)
      continue;
    if (const auto cover = cover_for(match, player, made)) {
      change = Substitution{player.member(), *cover};
      most_tired = player.fatigue;
    }
  }
  return change;
}

}  // namespace toepoke
