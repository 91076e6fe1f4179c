// A coach's board: the whole pitch from above, with counters for players. The camera shows only a part.
#pragma once

#include "overlay/pitch/chalk.hpp"
#include "overlay/study.hpp"

namespace toepoke {

// The layers go between these two, under the markings.
void draw_board(Chalk& chalk, const Pitch& pitch);
void draw_counters(Chalk& chalk, const Study& study);

}  // namespace toepoke
