#include <fmt/format.h>

#include "screens/console.hpp"
#include "screens/cups/cup_screens.hpp"
#include "screens/trophies/trophy_screens.hpp"
#include "widgets/cup_words.hpp"

namespace toepoke::screens {
namespace {

constexpr auto headlines = names_of<CompetitionKind>({{CompetitionKind::WorldCup, "World champions!"},
                                                      {CompetitionKind::Knockout, "Cup winners!"},
                                                      {CompetitionKind::League, "League champions!"}});

std::string top_scorer_line(const saves::Campaign& campaign) {
  const std::vector<Scorer> scorers = top_scorers(campaign.competition.fixtures());
  if (scorers.empty()) return "";
  const Scorer& best = scorers.front();
  const Team& team = campaign.entrants[best.team].team;
  const bool shared = scorers.size() > 1 && scorers[1].goals == best.goals;
  return fmt::format("{} scorer: {} ({}), with {}", shared ? "Joint top" : "Top",
                     std::ranges::find(team.squad, best.id, &Footballer::id)->name, team.short_name, best.goals);
}

}  // namespace

OwnedScreen trophy_screen(Console& console, const saves::Campaign& campaign) {
  const saves::Entrant& champion = campaign.entrants[campaign.competition.champion()];
  const CompetitionKind kind = campaign.rules.format.kind;
  const people::Trophy trophy{fmt::format("{} of {}", widgets::title_of(kind), campaign.entrants.size()),
                              champion.team.name, champion.names(), fmt::format("cup {}", campaign.seed)};
  return winners_screen(console,
                        {champion.team, champion.file.flag, std::string{name_of(kind, headlines)}, champion.names(),
                         top_scorer_line(campaign), champion.people ? std::optional{trophy} : std::nullopt});
}

}  // namespace toepoke::screens
