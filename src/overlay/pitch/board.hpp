// A coach's board: the whole pitch from above, with counters for players. The camera shows only a part.
#pragma once

#include "overlay/inspection.hpp"
#include "overlay/pitch/pitch_painter.hpp"

namespace toepoke::overlay {

// The layers go between these two, under the markings.
void draw_board(PitchPainter& painter, const Pitch& pitch);
void draw_counters(PitchPainter& painter, const Inspection& seen);

}  // namespace toepoke::overlay
