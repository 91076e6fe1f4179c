// Competitions to open on screen, made without the menus.
#pragma once

#include "saves/campaign_file.hpp"
#include "screens/console.hpp"
#include "screens/cups/cup_screens.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

// Of one-minute matches in the cage. People play every team, or none.
inline screens::Cup new_cup(screens::Console& console, const Format& format, bool people) {
  std::vector<saves::Entrant> entrants;
  const Mode cage = catalogue::load_setup({.mode = "cage"}, console.files()).match.mode;
  for (const catalogue::TeamFile& file : all_teams()) {
    if (std::ssize(entrants) == format.teams) break;
    entrants.push_back({file, catalogue::fielded(file, cage, console.files()), people});
  }
  return {saves::begin_campaign({format, "cage", "normal", 1}, entrants, 1),
          files::SharedSave{saves::new_campaign_path(format.kind)}};
}

// The hosts win every tie on the way: a group's 2-1, and a knockout's on penalties.
inline screens::Cup with_ties_to_go(int ties, screens::Cup cup) {
  Competition& competition = cup.campaign.competition;
  while (competition.due().front() + ties < std::ssize(competition.fixtures())) {
    const int next = competition.due().front();
    competition.record(next, cup.campaign.fixture(next).group ? Result{{2, 1}} : Result{{1, 1}, BySide<int>{5, 4}});
  }
  return cup;
}

}  // namespace toepoke::testing
