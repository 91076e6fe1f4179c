// Where two teams would stand if the ball stayed in one place, as their own plans work it out.
#pragma once

#include <vector>

#include "game/setup.hpp"

namespace toepoke {

// Each side's anchors by slot, before anybody leaves one to mark, to press or to offer a pass. Home attacks +x.
BySide<std::vector<Vec2>> settled_shape(const GameSetup& setup, Vec2 ball, Side in_possession);

}  // namespace toepoke
