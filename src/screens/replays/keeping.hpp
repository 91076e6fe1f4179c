// Keeping a replay, or a GIF of one, in the person's folder. Each says where it went.
#pragma once

#include "screens/replays/showing.hpp"

namespace toepoke::screens {

// Throws FileError.
void keep_replay(Console& console, const replay::Replay& replay);

// Films it while the person watches, saves it and closes.
OwnedScreen gif_screen(const Showing& showing, replay::Stretch stretch);

// Asks whether to keep that stretch or the whole replay. `what` names the stretch, as in "this goal".
OwnedScreen save_screen(const Showing& showing, replay::Stretch stretch, std::string what);

}  // namespace toepoke::screens
