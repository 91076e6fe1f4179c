// A fairground wheel with a modifier's flag on each wedge.
#pragma once

#include <span>

#include "match/party.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

// `under_the_pointer` counts wedges from the middle of the first, and goes on round.
void draw_wheel(Pen& pen, std::span<const ModifierShow> wedges, double under_the_pointer, Pixel centre);

}  // namespace toepoke::widgets
