// The influence map. A player samples it at a dozen spots; here the same function is asked about the whole pitch.
#include <fmt/format.h>

#include "ai/attack/support.hpp"
#include "ai/defence/cover.hpp"
#include "overlay/pitch/heat_map.hpp"
#include "overlay/pitch/layers.hpp"

namespace toepoke::overlay {
namespace {

// A keeper has no map and a carrier does not use his, so for them it is that of the nearest who does.
PlayerIndex whose_map(const Inspection& seen) {
  const Match& match = seen.match();
  const auto range = [&](PlayerIndex index) {
    return distance(match.players[index].pos, match.players[seen.subject].pos);
  };
  PlayerIndex nearest = nobody;
  for (const PlayerIndex index : seen.game.team_situation_of(seen.side()).outfield_of(seen.side())) {
    if (!match.outlook.has_control(index) && (nearest == nobody || range(index) < range(nearest))) nearest = index;
  }
  return nearest;
}

struct Map {
  Situation now;
  bool attacking;

  [[nodiscard]] Score at(Vec2 spot) const { return attacking ? rate_support(now, spot) : rate_cover(now, spot); }
};

// Of his two maps, the one that he last looked at.
std::optional<Map> map_to_show(const Inspection& seen) {
  const PlayerIndex player = seen.subject == nobody ? nobody : whose_map(seen);
  if (player == nobody) return std::nullopt;
  const Situation now = seen.game.situation_of(player);
  for (const Decision& decision : seen.bench.notebook().decisions(player)) {
    const std::string_view question = decision.key.question;
    if (question == support_question || question == cover_question) return Map{now, question == support_question};
  }
  return Map{now, now.plan.ours};
}

std::optional<double> worth_of(std::string_view name, const Score& score) {
  const auto term = std::ranges::find(score.terms(), name, &Term::name);
  return term == score.terms().end() ? std::nullopt : std::optional{term->weight * term->rating};
}

}  // namespace

std::vector<std::string_view> influence_terms(const Inspection& seen) {
  std::vector<std::string_view> names;
  if (const std::optional<Map> map = map_to_show(seen)) {
    const Score score = map->at({});
    for (const Term& term : score.terms()) names.push_back(term.name);
  }
  return names;
}

void draw_influence(PitchPainter& painter, const Inspection& seen) {
  const std::optional<Map> map = map_to_show(seen);
  if (!map) return;
  std::string_view title = map->attacking ? support_question : cover_question;
  if (worth_of(seen.picks.heat_term, map->at({}))) title = seen.picks.heat_term;
  draw_heat_map(painter, seen.match().pitch(), fmt::format("{}, {}", id_of(seen.match(), map->now.index), title),
                [&](Vec2 spot) {
                  const Score score = map->at(spot);
                  return worth_of(seen.picks.heat_term, score).value_or(score.total());
                });
}

}  // namespace toepoke::overlay
