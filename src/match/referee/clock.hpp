// When a half ends. The clock runs only in open play.
#pragma once

#include "match/match.hpp"

namespace toepoke {

constexpr int last_half_of_extra_time = 4;

// On the referee's clock.
Tick half_ends_at(const MatchSetup& setup, int half);

bool time_is_up(const Match& match);

inline bool needs_a_winner(const MatchSetup& setup) { return setup.knockout || setup.party.next_goal_wins; }

// Whether the clock that people are shown will end the match, unless a knockout is level. A wait for the next goal has
// an end too, but nobody is shown it.
bool is_the_last_half(const MatchSetup& setup, int half);

// The last so many on the clock are counted down, in the picture and the sound.
constexpr int closing_seconds = 10;

// By a party rule, whatever the time.
bool goal_has_ended_it(const PartyRules& party, BySide<int> score, int half);

// A shot is in the air, or the ball is going in however it was played. The whistle waits for either.
bool goal_may_be_coming(const Match& match);

}  // namespace toepoke
