// Defending, for everyone but the man at the ball. He samples the lines that a pass or shot would take, and weighs them
// against his man and his place.
#pragma once

#include "ai/mind.hpp"
#include "core/weighing.hpp"

namespace toepoke {

inline constexpr std::string_view cover_question = "what to cover";

// What it is worth for him to stand there.
Score rate_cover(const Situation& now, Vec2 spot);

Status mark_and_cover(Turn& turn);
// Stays in his place.
Status hold_the_zone(Turn& turn);

// Their man has a clear sight of goal, and this player could get in the way.
bool could_block_the_shot(const Turn& turn);
Status block_the_shot(Turn& turn);

bool is_near_the_ball_and_wrong_side(const Turn& turn);
Status get_goal_side(Turn& turn);

// While the ball is fought over.
Status keep_away(Turn& turn);
Status guard_the_goal(Turn& turn);

}  // namespace toepoke
