// The moment's freeze on a great strike, live or in a replay.
#pragma once

#include "match/snapshot.hpp"
#include "widgets/pen.hpp"

namespace toepoke::screens {

constexpr Tick freeze_lasts = 20;

// Over a picture that stands still: a flash, unless it is to be calm, and how hard the ball was hit.
void draw_freeze(widgets::Pen& pen, const SeenStrike& strike, double age, bool calm);

}  // namespace toepoke::screens
