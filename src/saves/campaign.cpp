#include "saves/campaign.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include <fmt/format.h>

#include "catalogue/formation_file.hpp"
#include "catalogue/match_options.hpp"
#include "competition/selection.hpp"
#include "core/file_error.hpp"

namespace toepoke::saves {
std::string Entrant::names() const { return titles_of(owners); }

BySide<bool> Campaign::people_in(int fixture) const {
  const auto people = [&](int team) { return team != no_team && entrants[team].people; };
  const BySide<int> teams = this->fixture(fixture).team;
  return {people(teams.home), people(teams.away)};
}

void Campaign::record(int fixture, const MatchReport& report) {
  Random random{~seed_for(*this, fixture)};
  for (const Side side : both_sides) {
    Entrant& entrant = entrants[this->fixture(fixture).team[side]];
    for (const Footballer& player : entrant.team.squad)
      entrant.fitness[player.id] = after_a_match(entrant.fitness[player.id], report.of(side, player.id), random);
    std::erase_if(entrant.fitness, [](const auto& entry) { return entry.second == Fitness{}; });
    if (!entrant.people) pick_fit_side(entrant.team, entrant.fitness);
  }
  competition.record(fixture, report.result);
}

void give_ids(Team& team, int place) {
  constexpr int ids_each = 100;
  for (Footballer& footballer : team.squad) footballer.id = (place + 1) * ids_each + footballer.id % ids_each;
}

Campaign begin_campaign(const CampaignRules& rules, std::vector<Entrant> entrants, std::uint64_t seed) {
  Random random{seed};
  std::size_t pot = entrants.size();
  if (rules.format.kind == CompetitionKind::WorldCup) {
    std::ranges::stable_sort(entrants, std::greater{}, [](const Entrant& entrant) { return overall(entrant.team); });
    pot /= group_size;
  }
  for (std::size_t first = 0; first < entrants.size(); first += pot) {
    random.shuffle(std::span{entrants}.subspan(first, pot));
  }
  for (int place = 0; place < std::ssize(entrants); ++place) give_ids(entrants[place].team, place);
  return {rules, seed, std::move(entrants)};
}

GameSetup setup_for(const Campaign& campaign, int fixture, const catalogue::DataFiles& files) {
  const CampaignRules& rules = campaign.rules;
  const Fixture& tie = campaign.fixture(fixture);
  const BySide<bool> people = campaign.people_in(fixture);
  catalogue::MatchOptions options{
      .mode = rules.mode, .minutes = static_cast<double>(rules.minutes), .knockout = !tie.group};
  options.night = rules.night || campaign.competition.is_final(fixture);
  if (!rules.surface.empty()) options.surface = rules.surface;
  for (const Side side : both_sides) {
    if (!people[side] && people[other(side)]) options.level[side] = rules.level;
    options.handicap[side] = campaign.entrants[tie.team[side]].handicap;
  }
  GameSetup setup = catalogue::load_setup(options, files);
  setup.match.is_final = campaign.competition.is_final(fixture);
  for (const Side side : both_sides) {
    const Entrant& entrant = campaign.entrants[tie.team[side]];
    setup.match.teams[side] = ready_to_play(entrant.team, entrant.fitness);
    if (rules.level_teams) make_ordinary(setup.match.teams[side]);
    if (catalogue::suits(setup.match.teams[side].formation, setup.match.mode)) continue;
    throw FileError{fmt::format(
        "the sides of '{}' have changed since this competition began; put its file back as it was", rules.mode)};
  }
  return setup;
}

std::uint64_t seed_for(const Campaign& campaign, int fixture) { return Random{campaign.seed + fixture}.next() >> 32U; }

Result result_of(const Game& game) {
  constexpr int awarded_goals = 3;
  const Referee& referee = game.match().referee;
  Result result{.goals = referee.score, .extra_time = referee.half > 2};
  for (const Side side : both_sides) {
    for (Member member{side}; member.slot < std::ssize(game.setup().match.teams[side].squad); ++member.slot) {
      std::fill_n(std::back_inserter(result.scorers[side]), game.statistics()[member].goals,
                  game.setup().match.footballer(member).id);
    }
  }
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

MatchReport report_of(const Game& game) {
  MatchReport report{result_of(game)};
  const Tick whole = std::max(game.statistics()[Side::Home].possession + game.statistics()[Side::Away].possession, 1);
  for (const Side side : both_sides) {
    const Team& team = game.setup().match.teams[side];
    for (Member member{side}; member.slot < std::ssize(team.squad); ++member.slot) {
      const FootballerStatistics& did = game.statistics()[member];
      if (did.played == 0) continue;
      const PlayerIndex index = game.match().find(member);
      const bool in_goal = game.setup().match.mode.keepers && index != nobody && game.match().players[index].keeper();
      report.performances[side].push_back({.id = team.squad[member.slot].id,
                                           .share = std::max(100 * did.played / whole, 1),
                                           .in_goal = in_goal,
                                           .goals = did.goals,
                                           .shots = did.shots,
                                           .passes = did.passes,
                                           .tackles = did.tackles,
                                           .saves = did.saves,
                                           .yellows = did.yellows,
                                           .reds = did.reds});
    }
  }
  return report;
}

}  // namespace toepoke::saves
