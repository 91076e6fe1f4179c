// The end of a competition.
#pragma once

#include "saves/campaign.hpp"
#include "screens/screen.hpp"

namespace toepoke {

// It must be finished.
OwnedScreen trophy_screen(Console& console, const Campaign& campaign);

}  // namespace toepoke
