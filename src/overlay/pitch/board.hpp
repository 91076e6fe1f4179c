// A coach's board: the whole pitch from above, with counters for players. The camera shows only a part.
#pragma once

#include "overlay/pitch/pitch_painter.hpp"
#include "overlay/study.hpp"

namespace toepoke {

// The layers go between these two, under the markings.
void draw_board(PitchPainter& painter, const Pitch& pitch);
void draw_counters(PitchPainter& painter, const Study& study);

}  // namespace toepoke
