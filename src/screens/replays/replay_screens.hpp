// The screens that list and show replays.
#pragma once

#include <functional>

#include "screens/replays/showing.hpp"
#include "screens/screen.hpp"

namespace toepoke::screens {

// The list of saved replays, from the title menu.
OwnedScreen library_screen(Console& console);

// Replays that play by themselves, with the shot in slow motion: a goal just scored, or a match's highlights.
// `then` is called once it has been watched or skipped.
OwnedScreen instant_replay_screen(const Showing& showing, const replay::Moment& goal, std::function<void()> then);
// Needs at least one.
OwnedScreen highlights_screen(const Showing& showing, std::vector<replay::Moment> highlights);

// A replay in the person's own hands: scrubbing, slow motion, single ticks, and jumps from one moment to the next.
OwnedScreen viewer_screen(const Showing& showing, Tick start);
// For a replay that is not of the match in play. It makes a view of its own, so it throws FileError for bad art.
OwnedScreen viewer_screen(Console& console, replay::Replay replay, Tick start = 0);

}  // namespace toepoke::screens
