// How a keeper deals with a ball that is going in. He reads the predicted path, whichever button sent it, after a
// delay and with some error; whether his glove then gets there is up to his body.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

// In how many ticks they might play it. He allows for a better leap than the outlook does, since a header over a keeper
// who has come out is a goal.
Tick their_first_touch(const Situation& now);

// Call on every tick, before his tree.
void read_the_shot(Turn& turn);

bool has_not_reacted(const Turn& turn);
bool shot_is_coming(const Turn& turn);
bool only_a_dive_will_do(const Turn& turn);

Status stay_set(Turn& turn);
Status get_behind_it(Turn& turn);
Status dive(Turn& turn);

}  // namespace toepoke
