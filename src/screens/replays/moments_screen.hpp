// Replays that play by themselves, with the shot in slow motion: a goal just scored, or a match's highlights.
#pragma once

#include <functional>

#include "screens/replays/showing.hpp"

namespace toepoke {

// `then` is called once it has been watched or skipped.
OwnedScreen instant_replay_screen(const Showing& showing, const Moment& goal, std::function<void()> then);

// Needs at least one.
OwnedScreen highlights_screen(const Showing& showing, std::vector<Moment> highlights);

}  // namespace toepoke
