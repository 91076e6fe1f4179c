// The overlay's window: possession, the carrier's options, and what every player is doing.
#pragma once

#include "overlay/layers.hpp"

namespace toepoke {

void draw_panel(Layers& layers, const Game& game, const Notebook& notebook);

}  // namespace toepoke
