// On the ball, or about to be: he weighs every dribble, dodge, pass, lob, cross, shot and clearance on one scale.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

inline constexpr std::string_view carrier_question = "what to do with the ball";
inline constexpr std::string_view opening_term = "opening";  // every shot's first

// What to do with the ball, which he will have there. He thinks afresh every so often, and sticks to it between.
const BallChoice& decide(Turn& turn, Vec3 ball);

// For a player who has it now.
Status play_the_ball(Turn& turn);

}  // namespace toepoke
