// What a competition, its rounds and its results are called on screen.
#pragma once

#include "saves/campaign.hpp"

namespace toepoke::widgets {

std::string_view title_of(CompetitionKind kind);

// As in "Group match 2" or "Semi-finals".
std::string round_name(const Competition& competition, int round);

// The same, but all the rounds of the groups are one stage.
std::string stage_name(const Competition& competition, int round);

std::string group_name(int group);
std::string_view place_name(int place);  // in a group, from 0

// As in "Won 2-1 in extra time", of a tie that has a winner.
std::string result_for(Side side, const Result& result);

// "CPU", "Yours", a name, or how many people.
std::string whose(const saves::Entrant& entrant);

}  // namespace toepoke::widgets
