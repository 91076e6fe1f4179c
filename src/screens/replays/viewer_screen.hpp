// A replay in the person's own hands: scrubbing, slow motion, single ticks, and jumps from one moment to the next.
#pragma once

#include "screens/replays/showing.hpp"

namespace toepoke {

OwnedScreen viewer_screen(const Showing& showing, Tick start);

// For a replay that is not of the match in play. It makes a view of its own, so it throws FileError for bad art.
OwnedScreen viewer_screen(Console& console, Replay replay, Tick start = 0);

}  // namespace toepoke
