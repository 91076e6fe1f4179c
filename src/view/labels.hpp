// What hangs over the players, and goes where they go: names, badges, bars, cards and the guide for a set piece.
#pragma once

#include "view/world.hpp"

namespace toepoke::view {

// `scale` is that of names and badges.
void draw_labels(Batch& batch, const World& world, const Sheet& sheet, const Instant& instant, int scale);

}  // namespace toepoke::view
