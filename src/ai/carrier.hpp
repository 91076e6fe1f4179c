// On the ball, or about to be: he weighs every dribble, dodge, pass, lob, shot and clearance on one scale.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

inline constexpr std::string_view carrier_question = "what to do with the ball";

BallChoice weigh_the_ball(const Situation& now, const Mind& mind);

// Decides every so often, and carries out what he decided.
Status play_the_ball(Turn& turn);

}  // namespace toepoke
