// The screens of a competition, from the list of saves to the trophy.
#pragma once

#include <span>

#include "competition/verdicts.hpp"
#include "saves/campaign.hpp"
#include "screens/cups/cup.hpp"
#include "screens/screen.hpp"

namespace toepoke::screens {

// The saved competitions, and the way to a new one.
OwnedScreen cups_screen(Console& console);

// The rules of a new competition, and whose teams are in it.
OwnedScreen new_cup_screen(Console& console, CompetitionKind kind);

// A new competition's teams come out of the bowl. It leads to the chart.
OwnedScreen draw_screen(Console& console, Cup cup);

// A competition's home: its tables, bracket, results and scorers, and the way to its next match.
OwnedScreen chart_screen(Console& console, Cup cup);

// Before a tie that people play: the teams, their tactics, and who takes which side.
// The cup must outlive it, and the match that it opens.
OwnedScreen tie_screen(Console& console, Cup& cup, int fixture);

// The CPU plays some ties of one round, and the scores come in as it does.
// Each result is saved as it comes. The cup must outlive it.
OwnedScreen matchday_screen(Console& console, Cup& cup, const std::vector<int>& fixtures);

// "Through" or "knocked out", for one team after another. There must be one at least. The campaign must outlive it.
OwnedScreen verdict_screen(Console& console, const saves::Campaign& campaign, std::span<const Verdict> verdicts);

// The champions of a competition, which must be finished.
OwnedScreen trophy_screen(Console& console, const saves::Campaign& campaign);

}  // namespace toepoke::screens
