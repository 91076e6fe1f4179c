// Going to the ball: how much he wants to, and where on its path he meets it.
#pragma once

#include "skills/viewpoint.hpp"

namespace toepoke {

// A team-mate's shot is left to go in.
bool our_shot_is_flying(const Viewpoint& now);

// From 0 to 1. It is full for the match's designated player, and only a tug for his rival.
double ball_desire(const Viewpoint& now);

inline constexpr std::string_view meeting_question = "where to meet the ball";

// In how many ticks he would best meet the ball. `carry` is where he wants to take it from there.
Tick choose_meeting(const Viewpoint& now, Vec2 carry, bool sprint);

// The stick that gets him there in time.
Vec2 run_to_meet(const Viewpoint& now, Tick ticks, bool sprint);

// The stick that takes him to a place and slows him as he arrives.
inline Vec2 run_to(const Viewpoint& now, Vec2 place, double ease_in) {
  return limited((place - now.me().pos) / ease_in, 1);
}

}  // namespace toepoke
