// The game's name, as the title screen shows it.
#pragma once

#include "widgets/pen.hpp"

namespace toepoke::widgets {

// Centred on the screen, and about 70 pixels tall.
void draw_logo(Pen& pen, int top);

}  // namespace toepoke::widgets
