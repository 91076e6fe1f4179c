// The two rules that only modifiers bring in: long goals that count double, and a super shot that a side charges up.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// 1 or 2, if that side were to score with a touch at that place.
int worth_of_a_goal_from(const Match& match, Side side, Vec2 place);

// For each tick of open play. The side that played the ball last gains.
void charge_super_shots(Match& match);

// It goes where it is aimed, faster than any other, and uses up the charge.
bool is_super_shot(const Match& match, const Player& player, const Kick& kick);

}  // namespace toepoke
