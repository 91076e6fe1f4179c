// Whether a man is through on goal, which decides a last man's card and whether a sending-off can wait.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// He is near goal and in front of it, and no defender but the keeper could stop his run or block his shot. The man who
// has just committed a foul does not count.
bool has_only_the_keeper_to_beat(const Match& match, const Player& man, PlayerIndex fouler);

}  // namespace toepoke
