#include "content/campaign.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "content/file_error.hpp"
#include "content/formation_file.hpp"
#include "content/match_options.hpp"

namespace toepoke {
namespace {

void shuffle(std::span<Entrant> entrants, Random& random) {
  for (int left = static_cast<int>(entrants.size()); left > 1; --left) {
    std::swap(entrants[left - 1], entrants[random.below(left)]);
  }
}

}  // namespace

BySide<bool> Campaign::people_in(int fixture) const {
  const auto people = [&](int team) { return team != no_team && entrants[team].people; };
  const BySide<int> teams = this->fixture(fixture).team;
  return {people(teams.home), people(teams.away)};
}

Campaign begin_campaign(const CampaignRules& rules, std::vector<Entrant> entrants, std::uint64_t seed) {
  Random random{seed};
  std::size_t pot = entrants.size();
  if (rules.format.kind == CompetitionKind::WorldCup) {
    std::ranges::stable_sort(entrants, std::greater{}, [](const Entrant& entrant) { return overall(entrant.team); });
    pot /= group_size;
  }
  for (std::size_t first = 0; first < entrants.size(); first += pot) {
    shuffle(std::span{entrants}.subspan(first, pot), random);
  }
  return {rules, seed, std::move(entrants)};
}

GameSetup setup_for(const Campaign& campaign, int fixture, const DataFiles& files) {
  const CampaignRules& rules = campaign.rules;
  const Fixture& tie = campaign.fixture(fixture);
  const BySide<bool> people = campaign.people_in(fixture);
  MatchOptions options{.mode = rules.mode, .minutes = static_cast<double>(rules.minutes), .knockout = !tie.group};
  options.night = !tie.group && tie.round == campaign.competition.rounds() - 1;
  for (const Side side : both_sides) {
    if (!people[side] && people[other(side)]) options.level[side] = rules.level;
  }
  GameSetup setup = load_setup(options, files);
  for (const Side side : both_sides) {
    setup.match.teams[side] = campaign.entrants[tie.team[side]].team;
    if (suits(setup.match.teams[side].formation, setup.match.mode)) continue;
    throw FileError{fmt::format(
        "the sides of '{}' have changed since this competition began; put its file back as it was", rules.mode)};
  }
  return setup;
}

std::uint64_t seed_for(const Campaign& campaign, int fixture) { return Random{campaign.seed + fixture}.next() >> 32U; }

void Scorekeeper::watch(const Game& game) {
  const Match& match = game.match();
  for (const Event& event : match.events) {
    const auto* goal = std::get_if<Goal>(&event);
    if (!goal || goal->own || !match.plays_for(goal->scorer, goal->side)) continue;
    scorers_[goal->side].push_back(match.setup->teams[goal->side].squad[match.players[goal->scorer].slot].number);
  }
}

Result Scorekeeper::result(const Game& game) const {
  constexpr int awarded_goals = 3;
  const Referee& referee = game.match().referee;
  Result result{.goals = referee.score, .extra_time = referee.half > 2, .scorers = scorers_};
  if (referee.shootout) {
    result.penalties = referee.shootout->goals;
    // A cup knows its winners by their scores, so the lot counts as one more kick.
    if (const auto lucky = referee.shootout->won_by_lot) ++(*result.penalties)[*lucky];
  }
  if (const auto loser = referee.abandoned_by) {
    if (result.goals[other(*loser)] - result.goals[*loser] >= awarded_goals) return result;
    result = {};
    result.goals[other(*loser)] = awarded_goals;
  }
  return result;
}

}  // namespace toepoke
