// The rules of a new competition, and whose teams are in it.
#pragma once

#include "competition/competition.hpp"
#include "screens/screen.hpp"

namespace toepoke {

OwnedScreen new_cup_screen(Console& console, CompetitionKind kind);

}  // namespace toepoke
