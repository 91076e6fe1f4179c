// Watching open play: for a goal, the ball going out, and each offence.
#pragma once

#include <variant>

#include "match/match.hpp"

namespace toepoke {

struct PlayOn {};
using Call = std::variant<PlayOn, Goal, RestartAwarded>;

// Call once a tick, after the ball has moved.
Call watch_the_play(Match& match);

// Remembers who is offside after this touch, and whether a keeper may handle the ball.
void note_touch(Match& match, const Touch& touch);

}  // namespace toepoke
